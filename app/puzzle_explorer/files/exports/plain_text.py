"""A puzzle as plain text. A grid's text is read back before it is trusted to paste in again."""

from collections.abc import Sequence

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.formula import terms as t
from puzzle_explorer.core.importing.importer import Source
from puzzle_explorer.core.jobs import Cancel, Task
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.phrases import labels
from puzzle_explorer.core.results import Name
from puzzle_explorer.core.solver.solving import solver_for
from puzzle_explorer.files.exports.printed import as_set, clue_texts, printed
from puzzle_explorer.files.importing import from_source
from puzzle_explorer.kinds import kind_of
from puzzle_explorer.language.prose import one_line

_PATIENCE_SECONDS = 1
_LOSSY = "Pasted back in, it will not be read as quite this puzzle. A .toml file keeps everything."


def to_text(model: AnyModel, cancel: Cancel) -> Task[tuple[str, str]]:
    """The text, and a sentence on what was added to it, or is lost, for pasting it back in."""
    model = as_set(model)
    clues = clue_texts(model)
    if not kind_of(model).printing.spells_out_rules:
        return _laid_out(model, clues, printed(model).instructions), ""
    rules = {clue.name: f" [rule: {one_line(clue.formula.text)}]" for clue in model.active if clue.formula}
    spelt_out: set[Name] = set()
    # Settling one clue can change how another is read, so this repeats.
    while True:
        text = _laid_out(model, [clue + rules[k] if k in spelt_out else clue for k, clue in enumerate(clues, 1)])
        misread = yield from _misread(model, text, cancel)
        if misread == []:
            return text, _note_on(model, spelt_out)
        if spelt_out >= set(misread or rules):
            return _laid_out(model, clues), _LOSSY
        spelt_out.update(misread or rules)


def _note_on(model: AnyModel, spelt_out: set[Name]) -> str:
    named = labels(clue for clue in model.active if clue.name in spelt_out)
    return f"So that it pastes back in, it gives the rule after {named}." if named else ""


def as_printed(model: AnyModel) -> str:
    """The puzzle in words alone."""
    model = as_set(model)
    return _laid_out(model, clue_texts(model))


def _laid_out(model: AnyModel, clues: Sequence[str], instructions: str = "") -> str:
    numbered = [f"{number}. {clue}" for number, clue in enumerate(clues, 1)]
    parts = [
        one_line(model.puzzle.title),
        one_line(model.puzzle.story),
        instructions,
        "\n".join(printed(model).board),
        "\n".join(["Clues:", *numbered]) if clues else "",
    ]
    return "\n\n".join(filter(None, parts)) + "\n"


def _misread(model: AnyModel, text: str, cancel: Cancel) -> Task[list[Name] | None]:
    """The clues that the text gives another meaning; None if it gives other lists, or more or fewer clues."""
    try:
        again = (yield from from_source(Source(text), cancel)).model
        if again.kind != model.kind or len(again.constraints) != len(model.constraints):
            return None
        rules = dict(zip((clue.name for clue in again.active), model.rules_of(again), strict=True))
    except PuzzleError:
        return None
    solver, misread = solver_for(model, cancel), []
    for clue in model.active:
        read = rules.get(clue.name, t.TRUE)
        differs = t.not_(t.iff(clue.rule, read))
        if read is not clue.rule and (yield from solver.check([differs], _PATIENCE_SECONDS)) is not False:
            misread.append(clue.name)
    return misread
