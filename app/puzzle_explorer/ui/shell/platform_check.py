"""What Qt needs from a Linux system, checked before Qt starts.

Qt aborts when a library or the display is missing, and blames xcb-cursor0 whatever the cause. This module uses only
the standard library, so that `packaging/run.py` can share it before anything is installed.
"""

import ctypes
import os
import shlex
import shutil
import sys
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple


class Need(NamedTuple):
    """A library or font, and the package that has it. RPM systems find a library's package by its file name."""

    name: str
    debian: str
    arch: str
    rpm: str = ""


FONT = Need("a font", "fonts-dejavu-core", "ttf-dejavu", "font(dejavusans)")
FONTCONFIG = Need("libfontconfig.so.1", "libfontconfig1", "fontconfig")
XCB = Need("libxcb.so.1", "libxcb1", "libxcb")

FOR_DRAWING = (
    FONTCONFIG,
    Need("libfreetype.so.6", "libfreetype6", "freetype2"),
    Need("libEGL.so.1", "libegl1", "libglvnd"),
    Need("libGL.so.1", "libgl1", "libglvnd"),
    Need("libX11.so.6", "libx11-6", "libx11"),
    Need("libdbus-1.so.3", "libdbus-1-3", "dbus"),
    Need("libglib-2.0.so.0", "libglib2.0-0", "glib2"),
    Need("libxkbcommon.so.0", "libxkbcommon0", "libxkbcommon"),
    Need("libzstd.so.1", "libzstd1", "zstd"),
)

FOR_A_WINDOW = (
    XCB,
    Need("libX11-xcb.so.1", "libx11-xcb1", "libx11"),
    Need("libxkbcommon-x11.so.0", "libxkbcommon-x11-0", "libxkbcommon-x11"),
    Need("libxcb-cursor.so.0", "libxcb-cursor0", "xcb-util-cursor"),
    Need("libxcb-icccm.so.4", "libxcb-icccm4", "xcb-util-wm"),
    Need("libxcb-image.so.0", "libxcb-image0", "xcb-util-image"),
    Need("libxcb-keysyms.so.1", "libxcb-keysyms1", "xcb-util-keysyms"),
    Need("libxcb-render-util.so.0", "libxcb-render-util0", "xcb-util-renderutil"),
    Need("libxcb-util.so.1", "libxcb-util1", "xcb-util"),
    Need("libxcb-randr.so.0", "libxcb-randr0", "libxcb"),
    Need("libxcb-render.so.0", "libxcb-render0", "libxcb"),
    Need("libxcb-shape.so.0", "libxcb-shape0", "libxcb"),
    Need("libxcb-shm.so.0", "libxcb-shm0", "libxcb"),
    Need("libxcb-sync.so.1", "libxcb-sync1", "libxcb"),
    Need("libxcb-xfixes.so.0", "libxcb-xfixes0", "libxcb"),
    Need("libxcb-xkb.so.1", "libxcb-xkb1", "libxcb"),
)

NO_DISPLAY = (
    "Puzzle Explorer found no display to open its window on. Start it from a desktop, or use a subcommand, "
    "which needs none: puzzle-explorer --help"
)


def _load_error(library: str) -> str | None:
    """The loader's complaint, which starts with the name of the library that is really missing."""
    try:
        ctypes.CDLL(library)
    except OSError as error:
        return str(error)
    return None


def _has_a_font() -> bool:
    if _load_error(FONTCONFIG.name):
        return False
    fonts = ctypes.CDLL(FONTCONFIG.name).FcConfigGetFonts
    # A font set starts with the number of its fonts.
    fonts.argtypes, fonts.restype = [ctypes.c_void_p, ctypes.c_int], ctypes.POINTER(ctypes.c_int)
    installed = fonts(None, 0)
    return bool(installed and installed[0])


def missing(window: bool = True) -> list[Need]:
    """What this system lacks for drawing and, with `window`, for a window on X11."""
    if sys.platform != "linux":
        return []
    libraries = FOR_DRAWING + FOR_A_WINDOW if window else FOR_DRAWING
    return [need for need in libraries if _load_error(need.name)] + ([] if _has_a_font() else [FONT])


def install_commands(needs: Sequence[Need]) -> list[list[str]]:
    """The commands that install them, to be run as root; none if the package manager is not a known one."""
    if shutil.which("apt-get"):
        return [["apt-get", "update"], ["apt-get", "install", "-y", *sorted({need.debian for need in needs})]]
    if shutil.which("pacman"):
        return [["pacman", "-S", "--needed", "--noconfirm", *sorted({need.arch for need in needs})]]
    provides = [need.rpm or f"{need.name}()(64bit)" for need in needs]
    return [[tool, "install", "-y", *provides] for tool in ("dnf", "zypper") if shutil.which(tool)][:1]


def advice(needs: Sequence[Need]) -> str:
    """What is missing, and how to install it."""
    commands = "".join(f"\n    sudo {shlex.join(command)}" for command in install_commands(needs))
    remedy = f"To install that:{commands}" if commands else "Install that with the system's package manager."
    return f"Puzzle Explorer needs {', '.join(need.name for need in needs)}, which this system lacks. {remedy}"


def _plugin_error(platform: str) -> str | None:
    spec = find_spec("PySide6")
    folders = (spec.submodule_search_locations if spec else None) or ()
    plugins = [path for folder in folders for path in Path(folder).glob(f"Qt/plugins/platforms/libq{platform}*.so")]
    return _load_error(str(plugins[0])) if plugins else None


def _x_server_answers() -> bool:
    # The connection stays open, because a bare X server resets when its last client leaves.
    xcb = ctypes.CDLL(XCB.name)
    xcb.xcb_connect.restype = ctypes.c_void_p
    return not xcb.xcb_connection_has_error(ctypes.c_void_p(xcb.xcb_connect(None, None)))


def _problem_with(platform: str) -> str | None:
    if needs := missing(window=platform == "xcb"):
        return advice(needs)
    if error := _plugin_error(platform):
        return f"Puzzle Explorer cannot start, because a system library is missing or too old: {error}"
    return NO_DISPLAY if platform == "xcb" and not _x_server_answers() else None


def _platforms() -> list[str]:
    """Qt's platform plugins that could serve, in the order in which it tries them."""
    if chosen := os.environ.get("QT_QPA_PLATFORM"):
        return [name.partition(":")[0] for name in chosen.split(";")]
    return [name for name, key in (("wayland", "WAYLAND_DISPLAY"), ("xcb", "DISPLAY")) if os.environ.get(key)]


def problem() -> str | None:
    """Why Qt could not start here, in plain words; None if it can."""
    if sys.platform != "linux":
        return None
    found: str | None = NO_DISPLAY
    for platform in _platforms():
        if not (found := _problem_with(platform)):
            break
    return found
