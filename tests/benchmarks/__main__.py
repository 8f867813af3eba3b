"""Measure everything, or the named parts, and print each figure beside its target as a Markdown table.

python -m tests.benchmarks [PART …]
"""

import gc
import importlib
import os
import subprocess
import sys

from rich.console import Console

from tests.benchmarks import first_release

PARTS = (
    "window",
    "search",
    "solving",
    "counting",
    "explaining",
    "quiz",
    "queens",
    "pictures",
    "library",
    "fuzzing",
    "english",
    "quiz_english",
    "generating",
    "sizes",
    "endurance",
)


def _number(value):
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def _row(figure, earlier):
    target, is_met = "", True
    if figure.at_most is not None:
        target, is_met = f"≤ {_number(figure.at_most)}", figure.value <= figure.at_most
    elif figure.at_least is not None:
        target, is_met = f"≥ {_number(figure.at_least)}", figure.value >= figure.at_least
    measured = f"{_number(figure.value)} {figure.unit}".strip()
    before = f"first release {earlier[figure.name]}" if figure.name in earlier else ""
    note = "; ".join(filter(None, (figure.note, before)))
    return f"| {figure.name} | {measured} | {target}{'' if is_met else ' **missed**'} | {note} |"


def _measure(part):
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed app does not compile itself at each start.
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    module, console = importlib.import_module(f"tests.benchmarks.{part}"), Console(soft_wrap=True, markup=False)
    console.print(f"\n### {part.capitalize()}\n\n| Figure | Measured | Target | Beside it |\n|:--|--:|:--|:--|")
    earlier = first_release.measured(part)
    # As the app does at its start, so that the collector does not wade through the imported libraries.
    gc.freeze()
    for figure in module.figures():
        console.print(_row(figure, earlier), highlight=False)


def main(parts):
    if unknown := set(parts).difference(PARTS):
        sys.exit(f"There is no part {unknown.pop()}. The parts are {', '.join(PARTS)}.")
    if len(parts) == 1:
        return _measure(parts[0])
    # Each part has a process of its own, so that none is helped or hindered by what another left behind.
    return max(subprocess.run([sys.executable, "-m", __package__, part]).returncode for part in parts or PARTS)


sys.exit(main(sys.argv[1:]))
