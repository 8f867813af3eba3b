import gc
import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

# A screen of 1280×720. A colon would end the option, so a Windows path loses its drive.
_, SCREEN = os.path.splitdrive(Path(__file__).parent / "ui" / "screen.json")
os.environ.setdefault("QT_QPA_PLATFORM", f"offscreen:configfile={SCREEN}")

# Or each test that starts the command would compile the whole app again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

settings.register_profile(
    "quick", max_examples=25, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")


def pytest_collection_finish():
    """As the app does at its start, so that the collector does not wade through every module and test."""
    gc.freeze()


@pytest.fixture(scope="module", autouse=True)
def _freeze_what_is_left():
    """What a file's tests leave behind is in caches, which later collections need not wade through either."""
    yield
    gc.collect()
    gc.freeze()


@pytest.fixture(scope="session")
def qapp_cls():
    from puzzle_explorer.ui.shell.application import Application

    return Application
