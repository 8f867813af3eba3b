"""What the reader makes of a text, and what the user can tell it in return."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from puzzle_explorer.grid.english.sentence import Candidate, Sentence, Span
from puzzle_explorer.grid.puzzle import Grid


@dataclass(frozen=True)
class Corrections:
    """`taught` maps words to the items they mean, each as (category, item). `renamed` maps placeholders to their
    names, and `settled` the text of a clue to the rule that the user has chosen for it."""

    taught: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    renamed: Mapping[str, str] = field(default_factory=dict)
    settled: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class ClueReading:
    """One clue as it was read. `alternatives` are the other rules that it could be, likeliest first."""

    text: str
    rule: str | None
    spans: tuple[Span, ...] = ()
    doubts: tuple[str, ...] = ()
    alternatives: tuple[str, ...] = ()
    problem: str = ""


@dataclass(frozen=True)
class Reading:
    """`notes` are doubts about the whole puzzle. `placeholders` are the first names of items that the text lacks."""

    puzzle: Grid
    clues: tuple[ClueReading, ...]
    notes: tuple[str, ...] = ()
    placeholders: tuple[str, ...] = ()

    @property
    def doubts(self) -> tuple[str, ...]:
        of_clues = (f"Clue {number}: {doubt}" for number, clue in enumerate(self.clues, 1) for doubt in clue.doubts)
        return (*self.notes, *of_clues)


def clue_reading(sentence: Sentence, chosen: Candidate | None, makes_unique: bool = False) -> ClueReading:
    if not chosen:
        return ClueReading(sentence.text, None, sentence.spans, problem=sentence.problem)
    doubts = dict.fromkeys([*_choices_made(sentence, chosen, makes_unique), *chosen.doubts])
    others = dict.fromkeys(each.rule for each in sentence.candidates if each.rule != chosen.rule)
    return ClueReading(sentence.text, chosen.rule, chosen.spans, tuple(doubts), tuple(others))


def _choices_made(sentence: Sentence, chosen: Candidate, makes_unique: bool) -> Iterator[str]:
    """A sentence for each phrase whose meaning had a serious rival."""
    rivals = sentence.rivals(chosen)
    reason = " That is the reading that gives the puzzle exactly one solution." if makes_unique else ""
    said = False
    for pick in chosen.picks:
        meanings = (p.meaning for rival in rivals if pick not in rival.picks for p in rival.picks if p[0] == pick[0])
        if others := list(dict.fromkeys(meanings)):
            said = True
            yield f"“{pick.phrase}” is read as {pick.meaning}, but could mean {' or '.join(others)}.{reason}"
    if rivals and not said:
        yield f"It can be read in more than one way.{reason}"
