"""The licence notices of everything in a bundle, gathered from the installed packages themselves."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from contextlib import suppress
from importlib.metadata import Distribution, PackageNotFoundError, distribution
from pathlib import Path

_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_FULL_TEXTS = ("LGPL-3.0", "GPL-3.0", "LGPL-2.1", "GPL-2.0", "Apache-2.0")
"""Licences that the notices refer to by name. Their texts come from the SPDX list."""

# These packages ship no licence file, or, as Qt's wheels for Windows do, only that of another licence.
_QT = (
    "Qt and Qt for Python are copyright The Qt Company Ltd. and other contributors. They are used here, unchanged, "
    "under the GNU Lesser General Public License, version 3 (https://www.gnu.org/licenses/lgpl-3.0.txt). They are "
    "separate libraries in this folder, and you may replace them with your own builds. Their source, with the "
    "notices of the code that Qt itself includes, is at https://download.qt.io/official_releases/."
)
_STATEMENTS = {
    "pyside6-essentials": _QT,
    "shiboken6": _QT,
    "z3-solver": "Z3 is copyright Microsoft Corporation, under the MIT License, whose terms are printed in this file "
    "under “rich”. Its source is at https://github.com/Z3Prover/z3.",
}


def _normal(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name).lower()


def dependencies(name: str) -> dict[str, Distribution]:
    """Every installed package that this one needs, directly or not. Extras do not count."""
    found: dict[str, Distribution] = {}
    for requirement in distribution(name).requires or ():
        needed = _normal(re.split(r"[^\w.-]", requirement)[0])
        # One that is meant for another system or Python is not installed.
        with suppress(PackageNotFoundError):
            if not re.search(r"\bextra\s*==", requirement):
                found |= {needed: distribution(needed), **dependencies(needed)}
    return found


def _section(title: str, texts: Iterable[str]) -> str:
    return "\n\n".join(["=" * 79 + f"\n{title}\n" + "=" * 79, *(text.strip() for text in texts)])


def _read(path: Path) -> str:
    return path.read_text("utf-8", "replace")


def _package(name: str, package: Distribution) -> str:
    title = f"{name} {package.version}"
    if name in _STATEMENTS:
        return _section(title, [_STATEMENTS[name]])
    files = [file for file in package.files or () if ".dist-info" in file.parts[0] and _LICENCE_FILE.search(str(file))]
    if not files:
        sys.exit(f"{name} has no licence file. Add a statement for it to {Path(__file__).name}.")
    return _section(title, [_read(Path(file.locate())) for file in files])


def _full_text(licence: str) -> str:
    return _section(licence, [_read(Path(str(distribution("spdx").locate_file(f"spdx/data/{licence}.txt"))))])


def _python() -> str:
    places = (Path(folder, "LICENSE.txt") for folder in (sysconfig.get_path("stdlib"), sys.base_prefix))
    texts = [_read(path) for path in places if path.exists()] or ["See https://docs.python.org/3/license.html."]
    return _section(f"Python {sys.version.split()[0]}", texts[:1])


def _system(libraries: Iterable[Path]) -> Iterator[str]:
    """Libraries that came from the system. Debian and Ubuntu can say whose they are."""
    names = sorted({library.name for library in libraries})
    if names:
        yield _section("Libraries from the system that built this bundle", ["\n".join(names)])
    if names and shutil.which("dpkg"):
        owners = subprocess.run(["dpkg", "-S", *(f"*/{name}" for name in names)], capture_output=True, text=True)
        for owner in sorted({line.partition(":")[0] for line in owners.stdout.splitlines()}):
            if (path := Path("/usr/share/doc", owner, "copyright")).exists():
                yield _section(owner, [_read(path)])


def notices(system_libraries: Iterable[Path] = ()) -> str:
    packages = dependencies("puzzle-explorer")
    with suppress(PackageNotFoundError):
        packages["pyinstaller"] = distribution("pyinstaller")
    sections = [
        "Puzzle Explorer includes the following software, each part under its own licence.",
        _python(),
        *(_package(name, packages[name]) for name in sorted(packages)),
        *_system(system_libraries),
        *map(_full_text, _FULL_TEXTS),
    ]
    return "\n\n\n".join(sections) + "\n"
