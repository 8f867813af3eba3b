"""Makes the formula of a meaning, from the inside out."""

from functools import lru_cache, partial

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.tree import Expression
from puzzle_explorer.quiz.reading.english import meanings as m
from puzzle_explorer.quiz.reading.english.lowering.counts import Counts
from puzzle_explorer.quiz.reading.english.lowering.operations import Operation
from puzzle_explorer.quiz.reading.english.lowering.searches import Searches
from puzzle_explorer.quiz.reading.english.lowering.selection import Setting, Unfit
from puzzle_explorer.quiz.reading.english.lowering.summaries import Summaries
from puzzle_explorer.quiz.reading.english.lowering.tidying import tidied
from puzzle_explorer.quiz.reading.english.meanings import HERE, Convention

_MARKS = ("hearsay", "adjoined")
"""These only tell that a convention bears on what they enclose."""


@lru_cache(maxsize=2048)
def lowered(meaning: Expression, setting: Setting) -> Expression:
    """Raises `Unfit`. The formula's types are still to be checked."""
    match meaning:
        case x.Call("hearsay", [said]) if setting.here and Convention.TRUE_HEARSAY not in setting.conventions:
            # A liar's report shows only that those words were not said.
            meaning = x.And((m.answer(HERE), said))
    operations = Counts(setting).by_name() | Searches(setting).by_name() | Summaries(setting).by_name()
    return tidied(x.rewritten(meaning, partial(_lower, setting, operations)), setting)


def _lower(setting: Setting, operations: dict[str, Operation], node: Expression) -> Expression:
    match node:
        case x.Call(name, arguments) if name in operations:
            return operations[name](*arguments)
        case x.Call(name, [marked]) if name in _MARKS:
            return marked
        case x.Name() if node in m.PRONOUNS:
            if node not in dict(setting.context.pronouns):
                raise Unfit(f"It is not clear what “{node.id}” stands for.")
            return dict(setting.context.pronouns)[node]
        case m.VOWELS:
            return x.items(x.Name(letter) for letter in setting.sheet.letters if letter in "AEIOU")
        case m.LETTERS if not setting.sheet.letters:
            raise Unfit
    return node
