import subprocess
import sys

import pytest

from puzzle_explorer.ui.shell import platform_check as check

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux lacks Qt's libraries.")

ABSENT = check.Need("libabsent.so.7", "libabsent7", "absent")


@pytest.fixture
def no_desktop(monkeypatch):
    for name in ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)


def only_tool(monkeypatch, tool):
    monkeypatch.setattr(check.shutil, "which", lambda name: name if name == tool else None)


def test_a_working_system_has_no_problem(monkeypatch):
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")
    assert check.problem() is None


def test_no_display_is_said(no_desktop):
    assert "no display" in check.problem()


def test_a_display_that_does_not_answer_is_no_display(no_desktop, monkeypatch):
    monkeypatch.setenv("DISPLAY", "not a display")
    monkeypatch.setattr(check, "FOR_A_WINDOW", ())
    monkeypatch.setattr(check, "_plugin_error", lambda platform: None)
    assert check.problem() == check.NO_DISPLAY


@pytest.mark.parametrize(
    ("tool", "remedy"),
    [
        ("apt-get", "sudo apt-get install -y libabsent7"),
        ("pacman", "--noconfirm absent"),
        ("dnf", "sudo dnf install -y 'libabsent.so.7()(64bit)'"),
        ("other", "the system's package manager"),
    ],
)
def test_the_missing_library_is_named_with_its_package(no_desktop, monkeypatch, tool, remedy):
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    monkeypatch.setattr(check, "FOR_A_WINDOW", (ABSENT,))
    only_tool(monkeypatch, tool)
    assert "needs libabsent.so.7, which" in check.problem()
    assert remedy in check.problem()
    assert check.missing(window=False) == []


def test_a_library_outside_the_list_is_named_by_the_loader(monkeypatch):
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")
    monkeypatch.setattr(check, "_load_error", lambda name: "libnew.so.2: not found" if "libq" in name else None)
    assert "libnew.so.2" in check.problem()


def test_a_system_without_fonts_is_told_so_and_qt_is_not_imported(tmp_path):
    (tmp_path / "fonts.conf").write_text(f"<fontconfig><cachedir>{tmp_path}</cachedir></fontconfig>")
    code = f"import sys, {check.__name__} as check; print(check.problem(), 'PySide6' in sys.modules)"
    environment = {"FONTCONFIG_FILE": str(tmp_path / "fonts.conf"), "QT_QPA_PLATFORM": "offscreen"}
    said = subprocess.run([sys.executable, "-c", code], env=environment, capture_output=True, text=True).stdout
    assert "needs a font" in said
    assert said.endswith("False\n")
