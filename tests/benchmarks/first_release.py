"""The first release's figures on this computer: its own benchmark, run from the repository's history."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

COMMIT = "8526fef"
PARTS = ("window", "quiz", "queens", "sizes")
"""Those in which it measures the same things under the same names."""


def measured(part):
    """Each figure's text, by its name. Nothing if this copy of the project has no history."""
    archive = subprocess.run(["git", "archive", COMMIT], cwd=Path(__file__).parents[2], capture_output=True)
    if part not in PARTS or archive.returncode:
        return {}
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["tar", "-x"], input=archive.stdout, cwd=folder, check=True)
        sources = [os.path.join(folder, name) for name in ("app", "resources")]
        subprocess.run([sys.executable, "-m", "compileall", "-q", *sources], check=True)
        environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sources), "PYTHONUTF8": "1"}
        command = [sys.executable, "-m", "tests.benchmarks", part]
        table = subprocess.run(command, cwd=folder, env=environment, stdout=subprocess.PIPE, encoding="utf-8").stdout
    rows = (line.split(" | ") for line in table.splitlines() if line.startswith("| "))
    return {name.removeprefix("| "): figure for name, figure, *_ in rows}
