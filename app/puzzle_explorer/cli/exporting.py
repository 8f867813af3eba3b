"""The `export` subcommand. Only pictures and PDF load Qt."""

import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.jobs import Cancel, finish
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.files.exports.by_suffix import TEXT_EXPORTS, Export, exported
from puzzle_explorer.files.reading import Loaded
from puzzle_explorer.files.saving import save, write_whole
from puzzle_explorer.language.prose import listed

_DRAWN = (".pdf", ".svg", ".png")


def export_to(loaded: Sequence[Loaded], options: Namespace, cancel: Cancel) -> str:
    """Write the file, and return a note on what it holds."""
    path, first = Path(options.output), loaded[0]
    suffix = path.suffix.lower()
    _check_flags(path, options)
    if suffix == ".toml":
        save(first.model, path, first.text)
        return ""
    if os.path.exists(path) and any(map(path.samefile, options.files)):
        raise PuzzleError("That would write over the puzzle's own file. Choose another name.")
    if suffix in _DRAWN:
        export = _drawn([each.model for each in loaded], suffix, options, cancel)
    else:
        export = finish(exported(first.model, suffix, cancel), cancel)
    write_whole(path, export.data)
    return export.note


def _check_flags(path: Path, options: Namespace) -> None:
    suffix, is_booklet = path.suffix.lower(), len(options.files) > 1
    if suffix not in (known := (".toml", *TEXT_EXPORTS, *_DRAWN)):
        raise PuzzleError(f"The suffix of “{path.name}” chooses the format, and must be {listed(known, 'or')}.")
    if is_booklet and suffix != ".pdf":
        raise PuzzleError("Several files make a booklet, which is a .pdf file.")
    for flag in ("walkthrough", "method", "large_print"):
        if getattr(options, flag) and suffix != ".pdf":
            raise PuzzleError(f"--{flag.replace('_', '-')} is for a .pdf file.")
    if options.solution and suffix not in _DRAWN:
        raise PuzzleError(f"--solution is for a {listed(_DRAWN, 'or')} file. A .csv file has the solutions as text.")
    if (options.name or options.keep_order) and not is_booklet:
        raise PuzzleError("--name and --keep-order are for a booklet, which takes several files.")


def _drawn(models: Sequence[AnyModel], suffix: str, options: Namespace, cancel: Cancel) -> Export:
    from puzzle_explorer.ui.shell import platform_check

    if needs := platform_check.missing(window=False):
        raise PuzzleError(platform_check.advice(needs))
    from puzzle_explorer.ui.paper import headless
    from puzzle_explorer.ui.paper.booklet.contents import USUAL_NAME, Booklet, Member
    from puzzle_explorer.ui.paper.entry import Extras, extras_for
    from puzzle_explorer.ui.paper.flow import Paper

    method, is_booklet = options.method or ("deduce" if options.walkthrough else ""), len(models) > 1
    if method not in ("", "deduce") and (unfit := [each for each in models if not getattr(extras_for(each), method)]):
        raise PuzzleError(f"The method “{method}” does not apply to a {unfit[0].kind} puzzle.")
    extras = Extras(
        solution=is_booklet if options.solution is None else options.solution,
        walkthrough=method == "deduce",
        counts=method in ("counts", "templates"),
        templates=method == "templates",
        search=method == "search",
    )
    paper = Paper(options.paper.capitalize(), options.large_print)
    # Windows and macOS always have their own platform, and the offscreen one finds no fonts there.
    headless.start(["-platform", "offscreen"] if sys.platform == "linux" else [])
    if not is_booklet:
        return finish(headless.drawn(models[0], suffix, extras, paper, cancel), cancel)
    booklet = Booklet(options.name or USUAL_NAME, list(map(Member, models)), options.keep_order)
    return finish(headless.bound(booklet, extras, paper, cancel), cancel)
