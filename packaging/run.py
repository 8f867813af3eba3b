"""Runs Puzzle Explorer from a clone, after setting up whatever that needs in .venv.

    python packaging/run.py [FILE]        open the window
    python packaging/run.py solve FILE    or any other subcommand of puzzle-explorer
    python packaging/run.py test          run the tests; further arguments go to pytest
    python packaging/run.py benchmark     measure speed and memory beside other solvers
    python packaging/run.py bundle        build a self-contained app in dist/
    python packaging/run.py setup         only install the app, the test tools and the linters

With --yes as the first argument, missing system libraries are installed without asking.
"""

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from importlib.util import find_spec
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036 (this script is what an older Python runs first)
    sys.exit(f"Puzzle Explorer needs Python 3.11 or newer, and this is Python {sys.version.split()[0]}.")

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT / "app"))

from puzzle_explorer.ui.shell import platform_check  # noqa: E402

VENV = ROOT / ".venv"
SOURCES = (ROOT / "app", ROOT / "resources")
VENV_MODULE = platform_check.Need("Python's venv module", f"python3.{sys.version_info.minor}-venv", "python", "python3")

# Each task's extras in pyproject.toml, and its arguments to Python.
TASKS = {
    "test": (["test"], ["-m", "pytest", "--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal"]),
    "benchmark": (["test", "benchmark"], ["-m", "tests.benchmarks"]),
    "bundle": (["bundle"], ["packaging/bundle.py"]),
    "setup": (["test", "lint"], ["-m", "puzzle_explorer", "--version"]),
}


def python() -> Path:
    return VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def environment() -> dict[str, str]:
    """Names the source folders outright, since Python skips a .pth file that iCloud has marked as hidden."""
    return {**os.environ, "PYTHONPATH": os.pathsep.join(map(str, SOURCES))}


def make_pth_files_relative() -> None:
    """Python 3.11 on Windows misreads a .pth file that holds a non-ASCII path. These relative ones are ASCII."""
    for file in VENV.glob("**/site-packages/*puzzle_explorer.pth"):
        lines = [os.path.relpath(source, file.parent) for source in SOURCES]
        file.write_text("\n".join(lines), "ascii")


def consents() -> bool:
    return sys.stdin.isatty() and input("Run those commands now? [y/N] ").strip().lower() in ("y", "yes")


def install_from_system(needs: list[platform_check.Need], agreed: bool) -> None:
    """Name what is missing, and install it as root or with the user's consent. Otherwise exit."""
    if not needs:
        return
    print(platform_check.advice(needs), file=sys.stderr, flush=True)
    commands = platform_check.install_commands(needs)
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    if not commands or (sudo and not (shutil.which("sudo") and (agreed or consents()))):
        sys.exit("Nothing was installed. Run this script again once that is done.")
    # A package list that fails to refresh need not stop the installation, so only the last command counts.
    quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    statuses = [subprocess.call([*sudo, *command], stdout=sys.stderr, env=quiet) for command in commands]
    if statuses[-1]:
        sys.exit("The system's package manager failed; its message is above.")


def install_project(extras: list[str], agreed: bool) -> None:
    """Bring .venv up to date. That is instant until pyproject.toml, the folder or the Python changes."""
    origin = (ROOT / "pyproject.toml").read_bytes() + os.fsencode(f"{ROOT} {sys.version}")
    digest = hashlib.sha256(origin).hexdigest()[:16]
    stamps = [VENV / f"installed-{part}" for part in ("app", *extras)]
    if python().exists() and all(stamp.exists() and stamp.read_text() == digest for stamp in stamps):
        return
    print(f"Setting up {VENV}. The first time, this takes a minute or two.", file=sys.stderr, flush=True)
    if not python().exists() or subprocess.run([python(), "-c", "import pip"], capture_output=True).returncode:
        # Debian and Ubuntu ship this part of Python as a package of its own.
        install_from_system([VENV_MODULE] if sys.platform == "linux" and not find_spec("ensurepip") else [], agreed)
        venv.create(VENV, clear=True, with_pip=True, symlinks=os.name != "nt")
    project = f".[{','.join(extras)}]" if extras else "."
    pip = [str(python()), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", project]
    if subprocess.call(pip, cwd=ROOT, stdout=sys.stderr):
        sys.exit("The Python packages could not be installed; pip's message is above.")
    make_pth_files_relative()
    for stamp in stamps:
        stamp.write_text(digest)


def system_needs(arguments: list[str]) -> list[platform_check.Need]:
    """What is missing for these arguments. Most subcommands use no Qt at all."""
    word = arguments[0] if arguments else ""
    if word in ("test", "benchmark", "export"):
        return platform_check.missing(window=False)
    return platform_check.missing() if word in TASKS or len(arguments) < 2 else []


def main(arguments: list[str]) -> int:
    if arguments in (["-h"], ["--help"]):
        print(__doc__)
        return 0
    agreed = arguments[:1] == ["--yes"]
    arguments = arguments[agreed:]
    task = TASKS.get(arguments[0]) if arguments else None
    install_from_system(system_needs(arguments), agreed)
    install_project(task[0] if task else [], agreed)
    if task:
        return subprocess.call([python(), *task[1], *arguments[1:]], cwd=ROOT, env=environment())
    return subprocess.call([python(), "-m", "puzzle_explorer", *arguments], env=environment())


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
