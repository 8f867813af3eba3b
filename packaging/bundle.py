"""Builds the self-contained app for the system that it runs on: python packaging/run.py bundle [FOLDER]"""

import os
import subprocess
import sys
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

HERE = Path(__file__).resolve().parent


def draw_icons(folder: Path) -> None:
    """The app's icon, in the formats of Windows and macOS."""
    for name, side in (("app.ico", 256), ("app.icns", 512)):
        image = QImage(side, side, QImage.Format.Format_ARGB32)
        image.fill(Qt.GlobalColor.transparent)
        with QPainter(image) as painter:
            QSvgRenderer(str(files("puzzle_explorer_data") / "icons" / "app.svg")).render(painter)
        if not image.save(str(folder / name)):
            sys.exit(f"Qt could not write {name}.")


def main(destination: Path) -> int:
    with TemporaryDirectory() as work:
        draw_icons(Path(work))
        options = ["--noconfirm", "--log-level", "WARN", "--workpath", work, "--distpath", str(destination)]
        command = [sys.executable, "-m", "PyInstaller", *options, str(HERE / "puzzle-explorer.spec")]
        status = subprocess.call(command, env={**os.environ, "PUZZLE_EXPLORER_ICONS": work})
    if not status:
        print(f"The app is in {destination}.")
    return status


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve() if sys.argv[1:] else HERE.parent / "dist"))
