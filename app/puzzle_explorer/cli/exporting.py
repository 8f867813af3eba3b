"""The `export` subcommand. Only pictures and PDF load Qt."""

import os
import sys
from argparse import Namespace
from pathlib import Path

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.jobs import Cancel, finish
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.files.exports.by_suffix import TEXT_EXPORTS, Export, exported
from puzzle_explorer.files.reading import Loaded
from puzzle_explorer.files.saving import save, write_whole
from puzzle_explorer.language.prose import listed

_DRAWN = (".pdf", ".svg", ".png")


def export_to(loaded: Loaded, options: Namespace, cancel: Cancel) -> str:
    """Write the file, and return a note on what it holds."""
    path = Path(options.output)
    suffix = path.suffix.lower()
    if suffix not in (known := (".toml", *TEXT_EXPORTS, *_DRAWN)):
        raise PuzzleError(f"The suffix of “{path.name}” chooses the format, and must be {listed(known, 'or')}.")
    if options.walkthrough and suffix != ".pdf":
        raise PuzzleError("--walkthrough is for a .pdf file.")
    if options.solution and suffix not in _DRAWN:
        raise PuzzleError(f"--solution is for a {listed(_DRAWN, 'or')} file. A .csv file has the solutions as text.")
    if suffix == ".toml":
        save(loaded.model, path, loaded.text)
        return ""
    if os.path.exists(path) and path.samefile(options.files[0]):
        raise PuzzleError("That would write over the puzzle's own file. Choose another name.")
    if suffix in _DRAWN:
        export = _drawn(loaded.model, suffix, options, cancel)
    else:
        export = finish(exported(loaded.model, suffix, cancel), cancel)
    write_whole(path, export.data)
    return export.note


def _drawn(model: AnyModel, suffix: str, options: Namespace, cancel: Cancel) -> Export:
    from puzzle_explorer.ui.shell import platform_check

    if needs := platform_check.missing(window=False):
        raise PuzzleError(platform_check.advice(needs))
    from puzzle_explorer.ui.paper import headless
    from puzzle_explorer.ui.paper.entry import Extras

    # Windows and macOS always have their own platform, and the offscreen one finds no fonts there.
    headless.start(["-platform", "offscreen"] if sys.platform == "linux" else [])
    extras = Extras(solution=options.solution, walkthrough=options.walkthrough)
    return finish(headless.drawn(model, suffix, extras, options.paper.capitalize(), cancel), cancel)
