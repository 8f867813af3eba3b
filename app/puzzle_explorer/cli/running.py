"""Runs a subcommand on each file, prints the answers and works out the exit status."""

import json
import sys
from argparse import Namespace
from collections.abc import Mapping

from puzzle_explorer.cli.answers import ANSWERS, BAD_INPUT, UNDECIDED, Answer, Request
from puzzle_explorer.cli.interrupting import stopped_by_ctrl_c
from puzzle_explorer.cli.terminal import Terminal, harmless
from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.jobs import Cancel, Stopped

_WHEN_UNDECIDED: Mapping[str, Mapping[str, object]] = {
    "solve": {"solutions": []},
    "count": {"count": 0, "exact": False},
    "explain": {"outcome": "unknown", "steps": []},
    "diagnose": {"conflict": [], "repair": [], "redundant": []},
    "verify": {"valid": None, "broken": []},
    "compare": {"equivalent": None},
    "generate": {"difficulty": None},
}


def run(options: Namespace) -> int:
    terminal = Terminal()
    files = [options.output] if options.subcommand == "generate" else options.files
    seconds = options.timeout
    if options.subcommand == "export":
        files, seconds = files[:1], seconds * len(files)
    statuses = []
    for file in files[:1] if options.subcommand == "compare" else files:
        request = Request(file, options, Cancel(seconds), terminal)
        try:
            with stopped_by_ctrl_c(request.cancel), terminal.working():
                answer = ANSWERS[options.subcommand](request)
        except PuzzleError as error:
            answer = Answer({"error": str(error)}, status=BAD_INPUT)
            print(harmless(f"{request.file}: {error}"), file=sys.stderr)
        except Stopped:
            fields = {"status": "unknown", **_WHEN_UNDECIDED.get(options.subcommand, {})}
            outcome = "Nothing was written in time" if "output" in options else "Undecided in time"
            answer = Answer(fields, [f"{outcome}. Allow more with --timeout."], UNDECIDED)
        if options.json:
            print(json.dumps({"file": request.file, **answer.fields, **request.notes()}), flush=True)
        elif answer.lines:
            terminal.show([*([f"{file}:"] if len(files) > 1 else []), *answer.lines, *request.warnings()])
        statuses.append(answer.status)
    return BAD_INPUT if BAD_INPUT in statuses else max(statuses)
