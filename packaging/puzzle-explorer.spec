# PyInstaller's recipe for the bundle. bundle.py draws the icons and then runs this.

import os
import shutil
import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_dynamic_libs, collect_submodules, copy_metadata

HERE = Path(SPECPATH)
ROOT = HERE.parent
sys.path.insert(0, SPECPATH)

from notices import notices

NOTICES = "THIRD-PARTY-NOTICES.txt"
WORK = Path(os.environ["PUZZLE_EXPLORER_ICONS"])
ICON = {"win32": str(WORK / "app.ico"), "darwin": str(WORK / "app.icns")}.get(sys.platform)

# Plugins for embedded screens, networks and formats that the app never uses. Some would bring in all of GTK.
UNUSED_PLUGINS = ("eglfs", "egldevice", "linuxfb", "minimal", "vkkhr", "vnc", "gtk3", "generic", "qpdf", "virtualkeyboard")


def is_unused(destination):
    parts = Path(destination).parts
    return "translations" in parts or ("plugins" in parts and any(word in destination for word in UNUSED_PLUGINS))


analysis = Analysis(
    [str(ROOT / "app" / "puzzle_explorer" / "__main__.py")],
    pathex=[str(ROOT / "app"), str(ROOT / "resources")],
    # z3 loads its library by path, so nothing would find it.
    binaries=collect_dynamic_libs("z3"),
    datas=collect_data_files("puzzle_explorer_data") + collect_data_files("lemminflect") + copy_metadata("puzzle-explorer"),
    # rich picks its table of character widths by name, and lemminflect is only looked for, to read its table.
    hiddenimports=["puzzle_explorer_data", "lemminflect", *collect_submodules("rich._unicode_data")],
    excludes=["tkinter", "readline", "setuptools", "pkg_resources", "PySide6.QtNetwork"],
)
datas = [entry for entry in analysis.datas if not is_unused(entry[0]) and "direct_url" not in entry[0]]
binaries = [entry for entry in analysis.binaries if not is_unused(entry[0])]

# Drop the libraries that only those plugins needed.
if sys.platform == "linux":
    from PyInstaller.depend.bindepend import get_imports

    roots = [source for name, source, kind in binaries if kind == "EXTENSION" or "plugins" in name or "z3" in name]
    needed = {Path(name).name for source in roots for name, _ in get_imports(source)}
    kept = [entry for entry in binaries if entry[1] in roots or Path(entry[0]).name in needed or "libpython" in entry[0]]
    dropped = {Path(entry[0]).name for entry in binaries} - {Path(entry[0]).name for entry in kept}
    binaries, datas = kept, [entry for entry in datas if Path(entry[0]).name not in dropped]

own_folders = (sys.prefix, sys.base_prefix)
from_system = [Path(source) for _, source, _ in binaries if "-packages" not in source and not source.startswith(own_folders)]
(WORK / NOTICES).write_text(notices(from_system), "utf-8")
datas.append((NOTICES, str(WORK / NOTICES), "DATA"))

archive = PYZ(analysis.pure)


def program(name, console):
    return EXE(archive, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=ICON)


# Windows and macOS open a terminal for a console program, so there the window has a launcher of its own.
programs = [program("puzzle-explorer", console=True)]
if sys.platform != "linux":
    programs.append(program("puzzle-explorer-gui", console=False))
folder = COLLECT(*reversed(programs), binaries, datas, name="puzzle-explorer")

extras = [WORK / NOTICES]
if sys.platform == "linux":
    extras += [HERE / "puzzle-explorer.desktop", HERE / "add-to-menu.sh"]
    shutil.copy(ROOT / "resources" / "puzzle_explorer_data" / "icons" / "app.svg", Path(folder.name, "puzzle-explorer.svg"))
for extra in extras:
    shutil.copy(extra, folder.name)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Puzzle Explorer.app",
        icon=ICON,
        version=version("puzzle-explorer"),
        info_plist={
            "CFBundleExecutable": "puzzle-explorer-gui",
            "LSBackgroundOnly": False,
            # As an alternative only, so that Finder lists the app under Open With and takes over no one's files.
            "CFBundleDocumentTypes": [
                {"CFBundleTypeName": name, "CFBundleTypeExtensions": [suffix], "CFBundleTypeRole": role, "LSHandlerRank": "Alternate"}
                for name, suffix, role in (("Puzzle", "toml", "Editor"), ("Puzzle in plain text", "txt", "Viewer"))
            ],
        },
    )
