"""What the reader makes of a text, and what the user can tell it in return."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from puzzle_explorer.core.formula.parser import quoted
from puzzle_explorer.grid.puzzle import Grid
from puzzle_explorer.grid.reading.english.sentence import Candidate, Sentence, Span

_CHOICES_OFFERED = 4
_CHOSEN_FOR_UNIQUENESS = " This reading was chosen because it gives the puzzle exactly one solution."
_HAPPENS_TO_BE_UNIQUE = " Read so, the puzzle has exactly one solution."


@dataclass(frozen=True)
class Corrections:
    """`taught` maps words to the items they mean, each as (category, item). `renamed` maps placeholders to their
    names, and `settled` the text of a clue to the rule that the user has chosen for it."""

    taught: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    renamed: Mapping[str, str] = field(default_factory=dict)
    settled: Mapping[str, str] = field(default_factory=dict)

    def teaching(self, word: str, item: tuple[str, str] | None) -> "Corrections":
        """With the word meaning the item, or forgotten if there is none."""
        others = {known: meaning for known, meaning in self.taught.items() if known.casefold() != word.casefold()}
        return replace(self, taught=others | ({word: item} if item else {}))

    def renaming(self, placeholder: str, name: str) -> "Corrections":
        """With the placeholder renamed, here too. An empty name restores it."""
        old, new = self.renamed.get(placeholder, placeholder), name or placeholder
        return Corrections(
            {word: (category, new if item == old else item) for word, (category, item) in self.taught.items()},
            {**self.renamed, placeholder: new},
            {text: rule.replace(quoted(old), quoted(new)) for text, rule in self.settled.items()},
        )

    def settling(self, text: str, rule: str) -> "Corrections":
        return replace(self, settled={**self.settled, text: rule})


@dataclass(frozen=True)
class ClueReading:
    """One clue as it was read. `choices` are the rules that it could be, likeliest first, with `rule` among them.

    It is `settled` if the user chose the rule."""

    text: str
    rule: str | None
    spans: tuple[Span, ...] = ()
    doubts: tuple[str, ...] = ()
    choices: tuple[str, ...] = ()
    problem: str = ""
    settled: bool = False


class Placeholder(NamedTuple):
    """An item that the text never names, by its place in the lists. `label` is its name until it is given one."""

    category: int
    position: int
    label: str


@dataclass(frozen=True)
class Reading:
    """`notes` are doubts about the whole puzzle."""

    puzzle: Grid
    clues: tuple[ClueReading, ...]
    notes: tuple[str, ...] = ()
    placeholders: tuple[Placeholder, ...] = ()

    @property
    def doubts(self) -> tuple[str, ...]:
        of_clues = (f"Clue {number}: {doubt}" for number, clue in enumerate(self.clues, 1) for doubt in clue.doubts)
        return (*self.notes, *of_clues)


def clue_reading(sentence: Sentence, chosen: Candidate | None, makes_unique: bool = False) -> ClueReading:
    if not chosen:
        return ClueReading(sentence.text, None, sentence.spans, problem=sentence.problem)
    doubts = dict.fromkeys([*_choices_made(sentence, chosen, makes_unique), *chosen.doubts])
    return ClueReading(sentence.text, chosen.rule, chosen.spans, tuple(doubts), _choices(sentence, chosen.rule))


def settled_reading(sentence: Sentence, rule: str) -> ClueReading:
    spans = next((each.spans for each in sentence.candidates if each.rule == rule), sentence.spans)
    return ClueReading(sentence.text, rule, spans, choices=_choices(sentence, rule), settled=True)


def _choices(sentence: Sentence, rule: str) -> tuple[str, ...]:
    likeliest = list(dict.fromkeys(each.rule for each in sentence.candidates))[:_CHOICES_OFFERED]
    return tuple(likeliest if rule in likeliest else [*likeliest[: _CHOICES_OFFERED - 1], rule])


def _choices_made(sentence: Sentence, chosen: Candidate, makes_unique: bool) -> Iterator[str]:
    """A sentence for each phrase whose meaning had a serious rival."""
    rivals = sentence.rivals(chosen)
    departs = chosen.cost > sentence.candidates[0].cost or any(rival.cost == chosen.cost for rival in rivals)
    reason = "" if not makes_unique else _CHOSEN_FOR_UNIQUENESS if departs else _HAPPENS_TO_BE_UNIQUE
    said = False
    for pick in chosen.picks:
        meanings = (p.meaning for rival in rivals if pick not in rival.picks for p in rival.picks if p[0] == pick[0])
        if others := list(dict.fromkeys(meanings)):
            said = True
            yield f"“{pick.phrase}” is read as {pick.meaning}, but could mean {' or '.join(others)}.{reason}"
    if rivals and not said:
        yield f"It can be read in more than one way.{reason}"
