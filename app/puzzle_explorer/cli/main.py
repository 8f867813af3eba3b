"""The `puzzle-explorer` command: with a subcommand it answers on the terminal, and without one it opens the window."""

import argparse
import glob
import os
import re
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from puzzle_explorer.cli.streams import abandon_output, prepare_streams
from puzzle_explorer.core.results import DIFFICULTIES

NOT_WRITTEN, INTERRUPTED, PIPE_CLOSED = 2, 130, 141

SUBCOMMANDS = {
    "solve": "find solutions, and say whether there is just one",
    "count": "count the solutions",
    "explain": "solve step by step",
    "diagnose": "find conflicting and spare clues",
    "verify": "check an answer",
    "compare": "say whether two puzzles have the same solutions",
    "generate": "make a new puzzle",
    "export": "write a puzzle as .toml, .txt, .csv, .smt2, .pdf, .svg or .png, or several as a .pdf booklet",
    "prompt": "print a request that asks a chat assistant to translate a puzzle’s text",
}
FOR_MANY_FILES = ("solve", "count", "explain", "diagnose", "export")


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        # Imported here, because it would add a twentieth of a second to every start.
        from importlib.metadata import version

        print(parser.prog, version("puzzle-explorer"))
        parser.exit()


def _at_least(least: int) -> Callable[[str], int]:
    def whole_number(text: str) -> int:
        if int(text) < least:
            raise argparse.ArgumentTypeError(f"must be at least {least}")
        return int(text)

    return whole_number


def seconds(text: str) -> float:
    if not float(text) > 0:
        raise argparse.ArgumentTypeError("must be more than 0")
    return float(text)


def matching_files(word: str) -> list[str]:
    """The files that a pattern such as *.toml names, since the shells of Windows pass it on as it is."""
    if os.path.exists(word):
        return [word]
    return sorted(glob.glob(word)) or [word]


def _add_export_flags(export: argparse.ArgumentParser) -> None:
    solution = "a picture of the solution, or a PDF page of it; a booklet has its solutions unless told otherwise"
    export.add_argument("--solution", action=argparse.BooleanOptionalAction, help=solution)
    export.add_argument("--walkthrough", action="store_true", help="PDF: add the steps, or the pages of --method")
    export.add_argument("--method", choices=["deduce", "templates", "search", "counts"], help="PDF: add this handout")
    export.add_argument("--paper", choices=["a4", "letter", "a5"], default="a4")
    export.add_argument("--large-print", action="store_true", help="PDF: set the clues in 16 points")
    export.add_argument("--name", default="", help="booklet: the name on its cover")
    export.add_argument("--keep-order", action="store_true", help="booklet: as the files are given, not by difficulty")


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(
        prog="puzzle-explorer",
        usage="%(prog)s [FILE]\n       %(prog)s SUBCOMMAND …",
        description="Logic grids, self-referential quizzes and n-queens. Without a subcommand, the window opens.",
    )
    top.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    group = top.add_subparsers(dest="subcommand", required=True, prog="puzzle-explorer", metavar="SUBCOMMAND")
    sub = {name: group.add_parser(name, help=text, description=text) for name, text in SUBCOMMANDS.items()}
    for name in FOR_MANY_FILES:
        sub[name].add_argument("files", nargs="+", metavar="FILE")
    for name, number in (("verify", 1), ("prompt", 1), ("compare", 2)):
        sub[name].add_argument("files", nargs=number, metavar="FILE")
    sub["solve"].add_argument("--limit", type=_at_least(0), default=2, metavar="N", help="show at most N (default 2)")
    sub["count"].add_argument("--distinct", action="store_true", help="queens: also count up to symmetry")
    sub["explain"].add_argument("--method", choices=["deduce", "templates", "search"], default="deduce")
    sub["explain"].add_argument("--brief", action="store_true", help="a few paragraphs, with the routine left out")
    sub["verify"].add_argument("answer", nargs="+", metavar="ANSWER", help="a solution as JSON, or as typed")
    generate = sub["generate"]
    generate.add_argument("kind", metavar="KIND", help="such as grid, quiz or queens")
    generate.add_argument("--size", type=_at_least(1), default=5, help="items per category, questions or rows")
    generate.add_argument("--categories", type=_at_least(1), default=4, help="grid: including the ordered one")
    generate.add_argument("--difficulty", choices=DIFFICULTIES, default="medium")
    generate.add_argument("--seed", type=int, help="the same seed gives the same puzzle")
    generate.add_argument("--theme", default="", help="grid: a theme's name, or a .toml file of your own")
    generate.add_argument(
        "--from", dest="source", metavar="FILE", help="grid: keep this puzzle's answer, and what clues can stay"
    )
    for name in ("generate", "export"):
        sub[name].add_argument("-o", "--output", required=True, metavar="OUT")
    _add_export_flags(sub["export"])
    for each in sub.values():
        each.add_argument("--json", action="store_true", help="print one JSON object a line")
        each.add_argument("--timeout", type=seconds, default=60.0, metavar="SECONDS", help="per file (default 60)")
    return top


def _is_for_the_window(arguments: Sequence[str]) -> bool:
    if len(arguments) != 1:
        return not arguments
    word = arguments[0]
    return word not in SUBCOMMANDS and not word.startswith("-") and (bool(Path(word).suffix) or Path(word).exists())


def main(arguments: Sequence[str] | None = None) -> int:
    prepare_streams()
    arguments = sys.argv[1:] if arguments is None else arguments
    if _is_for_the_window(arguments):
        from puzzle_explorer.ui.shell.start import open_window

        return open_window(Path(arguments[0]) if arguments else None)
    if arguments[0] == "verify":
        # With a space in front, an answer such as -2,5 is not taken for a flag.
        arguments = [f" {word}" if re.match(r"-\d", word) else word for word in arguments]
    options = parser().parse_args(arguments)
    if options.subcommand in FOR_MANY_FILES:
        options.files = [file for word in options.files for file in matching_files(word)]
    try:
        from puzzle_explorer.cli.running import run

        return run(options)
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        abandon_output()
        return PIPE_CLOSED
    except OSError as error:
        abandon_output()
        print(f"The answer could not be written: {error.strerror}.", file=sys.stderr)
        return NOT_WRITTEN
