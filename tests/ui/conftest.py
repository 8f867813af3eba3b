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
def first_tab():
    """A kind's own tests start on its tab, which spares them the making of another."""
    return


@pytest.fixture
def user(start, first_tab, tmp_path):
    if first_tab:
        (tmp_path / "home").mkdir()
        (tmp_path / "home" / "settings.ini").write_text(f"[General]\ntab={first_tab}\n", "utf-8")
    return start()
