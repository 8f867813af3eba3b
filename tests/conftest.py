import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

# A screen of 1280×720. A colon would end the option, so a Windows path loses its drive.
_, SCREEN = os.path.splitdrive(Path(__file__).parent / "ui" / "screen.json")
os.environ.setdefault("QT_QPA_PLATFORM", f"offscreen:configfile={SCREEN}")

settings.register_profile(
    "quick", max_examples=40, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def qapp_cls():
    from puzzle_explorer.ui.shell.application import Application

    return Application
