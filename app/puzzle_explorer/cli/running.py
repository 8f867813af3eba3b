"""Runs a subcommand on each file, prints the answers and works out the exit status."""

import json
import sys
from argparse import Namespace

from puzzle_explorer.cli.answers import ANSWERS, BAD_INPUT, UNDECIDED, Answer, Request
from puzzle_explorer.cli.terminal import Terminal
from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.jobs import Cancel, Stopped


def run(options: Namespace) -> int:
    terminal = Terminal()
    files = [options.output] if options.subcommand == "generate" else options.files
    statuses = []
    for file in files[:1] if options.subcommand == "compare" else files:
        request = Request(file, options, Cancel(options.timeout), terminal)
        try:
            with terminal.working():
                answer = ANSWERS[options.subcommand](request)
        except PuzzleError as error:
            answer = Answer({"error": str(error)}, status=BAD_INPUT)
            print(f"{request.file}: {error}", file=sys.stderr)
        except Stopped:
            answer = Answer({"status": "unknown"}, ["Undecided in time. Allow more with --timeout."], UNDECIDED)
        if options.json:
            print(json.dumps({"file": request.file, **answer.fields, **request.notes()}), flush=True)
        elif answer.lines:
            terminal.show([*([f"{file}:"] if len(files) > 1 else []), *answer.lines, *request.warnings()])
        statuses.append(answer.status)
    return BAD_INPUT if BAD_INPUT in statuses else max(statuses)
