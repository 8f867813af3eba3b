"""The colours, each with one meaning on every tab, and the style of the stock widgets."""

import re
from dataclasses import asdict, dataclass, replace
from importlib.resources import files
from typing import ClassVar

from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication, QWidget


@dataclass(frozen=True)
class Colours:
    """Each meaning has an ink, and a tint to put behind that ink."""

    window: str
    card: str
    well: str
    line: str
    text: str
    muted: str
    faint: str
    accent: str
    accent_tint: str
    on_accent: str
    settled: str
    settled_tint: str
    rests_on: str
    rests_on_tint: str
    ruled_out: str
    ruled_out_tint: str
    conflict: str
    conflict_tint: str
    ghost: str
    ghost_tint: str
    is_paper: ClassVar[bool] = False


class _PaperColours(Colours):
    """A board that is drawn in these adds no colour or picture of its own."""

    is_paper = True


LIGHT = Colours(
    window="#f2f4f7", card="#ffffff", well="#f8f9fb", line="#d5dae3",
    text="#1c2130", muted="#586379", faint="#b4bbc8",
    accent="#2b59d0", accent_tint="#e5ecfe", on_accent="#ffffff",
    settled="#13703f", settled_tint="#dcf3e5", rests_on="#855800", rests_on_tint="#fff1c4",
    ruled_out="#b23a0a", ruled_out_tint="#ffe7da", conflict="#b8123c", conflict_tint="#ffe0e6",
    ghost="#6b3fc4", ghost_tint="#efe8fd",
)  # fmt: skip
DARK = Colours(
    window="#14171e", card="#1e222b", well="#252a35", line="#3b4252",
    text="#e8ebf2", muted="#a3adc2", faint="#596275",
    accent="#8fb0ff", accent_tint="#27345a", on_accent="#10162a",
    settled="#78dba3", settled_tint="#1b3d2c", rests_on="#f2cb66", rests_on_tint="#453a17",
    ruled_out="#ffa377", ruled_out_tint="#4a2a1b", conflict="#ff94ab", conflict_tint="#50202d",
    ghost="#c8adff", ghost_tint="#362a55",
)  # fmt: skip
PAPER = replace(
    _PaperColours(**{name: "#ffffff" if name.endswith("_tint") else "#000000" for name in asdict(LIGHT)}),
    window="#ffffff", card="#ffffff", well="#ffffff", on_accent="#ffffff", line="#777777", faint="#aaaaaa",
)  # fmt: skip

TONES = ("accent", "settled", "rests_on", "ruled_out", "conflict", "ghost")


def colours_of(widget: QWidget) -> Colours:
    """The colours that the widget is shown in."""
    return DARK if QApplication.palette(widget).window().color().lightness() < 128 else LIGHT


def data_path(*parts: str) -> str:
    return str(files("puzzle_explorer_data").joinpath(*parts)).replace("\\", "/")


def apply_theme(dark: bool) -> None:
    """Sets a palette, because asking Qt for a dark scheme does nothing on a bare X server."""
    application, colours = QApplication.instance(), DARK if dark else LIGHT
    if not isinstance(application, QApplication) or application.property("dark") is dark:
        return
    application.setProperty("dark", dark)
    role = QPalette.ColorRole
    palette = QPalette(QColor(colours.card), QColor(colours.window))
    inks = (role.WindowText, role.Text, role.ButtonText)
    for roles, colour in (
        ((*inks, role.ToolTipText), colours.text),
        ((role.Base, role.Button, role.ToolTipBase), colours.card),
        ((role.AlternateBase,), colours.well),
        ((role.Highlight, role.Link, role.Accent), colours.accent),
        ((role.HighlightedText,), colours.on_accent),
        ((role.PlaceholderText,), colours.muted),
        ((role.Mid,), colours.line),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in inks:
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(colours.faint))
    application.setPalette(palette)
    application.setStyleSheet(style_sheet(dark, data_path("icons")))


def style_sheet(dark: bool, icon_folder: str) -> str:
    sheet = files("puzzle_explorer_data").joinpath("window.qss").read_text("utf-8")
    for tone in TONES:
        sheet += f'QFrame[tone="{tone}"] {{ background: @{tone}_tint; }} QLabel[ink="{tone}"] {{ color: @{tone}; }}\n'
    names = asdict(DARK if dark else LIGHT)
    names |= {"icons": icon_folder.replace('"', '\\"'), "shade": "dark" if dark else "light"}
    # In one pass, because the folder's name may have an @ in it too.
    return re.sub(r"@(\w+)", lambda found: names.get(found[1], found[0]), sheet)
