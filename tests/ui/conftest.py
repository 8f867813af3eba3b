import pytest

from puzzle_explorer.ui.shell.start import prepare
from tests.ui.user import User


@pytest.fixture(scope="session")
def prepared(qapp):
    prepare(qapp)


@pytest.fixture
def start(prepared, tmp_path):
    """Starts a window as often as it is called, each with the same folder for settings and unsaved work."""
    users = []

    def start_one():
        users.append(User(tmp_path / "home"))
        return users[-1]

    yield start_one
    for each in users:
        each.leave()
        assert not each.crashes, each.crashes[0]


@pytest.fixture
def user(start):
    return start()
