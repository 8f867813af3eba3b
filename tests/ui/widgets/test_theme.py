import shutil

import pytest
from PySide6.QtWidgets import QCheckBox

from puzzle_explorer.ui.widgets.theme import data_path, style_sheet


@pytest.mark.parametrize("name", ["José O'Brien", "R&D (old)", "me@text; 100%"])
def test_icons_show_wherever_the_app_is_installed(prepared, qtbot, tmp_path, name):
    def picture(folder):
        box = QCheckBox(checked=True)
        qtbot.addWidget(box)
        box.setStyleSheet(style_sheet(True, folder))
        return box.grab().toImage()

    moved = shutil.copytree(data_path("icons"), tmp_path / name)
    assert picture(moved.as_posix()) == picture(data_path("icons"))
    (blank := tmp_path / "blank").mkdir()
    (blank / "tick-dark.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>')
    assert picture(moved.as_posix()) != picture(blank.as_posix())
