from pathlib import Path

import pytest

from puzzle_explorer.ui.widgets.theme import data_path


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "fish.toml"
    path.write_text("# Mine.\n" + Path(data_path("examples", "grid-fish.toml")).read_text("utf-8"), "utf-8")
    return path
