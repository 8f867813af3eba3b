"""The state of one attempt to say what a tree means: the choices made, and the rows spoken of so far."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from puzzle_explorer.grid.reading.clues.axes import Axis
from puzzle_explorer.grid.reading.clues.context import Context
from puzzle_explorer.grid.reading.clues.evidence import Evidence
from puzzle_explorer.grid.reading.clues.meaning.logic import VARIABLE, Claim
from puzzle_explorer.grid.reading.clues.trees import Item, Noun, Predicate, Relation, Row
from puzzle_explorer.grid.reading.clues.vocabulary import PLACES
from puzzle_explorer.language.words import stem, stems

T = TypeVar("T")

FAR_FETCHED = 4.0
"""A reading that costs so much more than the best is not kept."""
ODD = 2.5
"""The cost of a part that no setter would write, such as that Ann is not Bo."""

_THE_ONLY_ORDER = 1.2
_OF_SPELLING = stems("letter vowel consonant syllable name")


class Senseless(Exception):
    """The tree can mean nothing in this puzzle. The message, if there is one, tells the user why."""


@dataclass(frozen=True)
class Option(Generic[T]):
    """`words` follow "is taken to mean"."""

    value: T
    words: str
    cost: float = 0


class Pick(NamedTuple):
    """The answer given to a question. Clues that ask the same question are answered alike.

    Where `is_quiet`, no answer needs the user's eye: the question is only whether to draw on a custom."""

    question: str
    phrase: str
    answer: str
    cost: float
    others: tuple[tuple[str, float], ...] = ()
    is_quiet: bool = False


class Referent(NamedTuple):
    """A row, by one of its items or a variable."""

    item: Item
    is_person: bool = False


@dataclass
class Scene:
    """`given` has what the clue takes for granted, even where it denies something. `manners` say how its lists are
    meant. `strain` is what the attempt costs besides its picks."""

    context: Context
    manners: frozenset[str]
    sequence: Relation | None
    answers: Mapping[str, str]
    picks: dict[str, Pick] = field(default_factory=dict)
    given: list[Claim] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)
    strain: float = 0
    subjects: list[Referent] = field(default_factory=list)
    earlier_subjects: int = 0
    """How many of the subjects are those of earlier clauses."""
    spoken_of: list[Referent] = field(default_factory=list)
    subject: Noun | None = None
    predicate: Predicate | None = None
    axis: Axis | None = None
    is_denied: bool = False
    members: list[Referent] = field(default_factory=list)
    """Those of the last plural subject."""
    listed: list[Referent] = field(default_factory=list)
    """Those of the last list, wherever it stood."""
    plural: Row | None = None
    """What describes the rows of a "them", where the last that were spoken of have no names: "the two women"."""
    is_in_object: bool = False
    is_aside: bool = False
    variables: int = 0

    def variable(self) -> Item:
        self.variables += 1
        return Item(VARIABLE, self.variables)

    def rename(self, unnamed: Referent, item: Item) -> None:
        """After "a woman was in the kitchen", "she" is whoever was in the kitchen."""
        for rows in (self.subjects, self.spoken_of):
            rows[:] = [each._replace(item=item) if each == unnamed else each for each in rows]

    def grant(self, claim: Claim | None) -> None:
        if claim is not None:
            self.given.append(claim)

    @contextmanager
    def denying(self, is_denied: bool) -> Iterator[None]:
        was_denied, self.is_denied = self.is_denied, is_denied
        yield
        self.is_denied = was_denied

    def pick(self, question: str, phrase: str, options: Sequence[Option[T]], is_quiet: bool = False) -> T:
        """The option that this attempt is to try, or else the likeliest."""
        least = min(option.cost for option in options)
        kept = sorted((each for each in options if each.cost < least + FAR_FETCHED), key=lambda each: each.cost)
        chosen = next((option for option in kept if option.words == self.answers.get(question)), kept[0])
        others = tuple((option.words, option.cost - least) for option in kept if option is not chosen)
        if others and (question not in self.picks or chosen.cost - least > self.picks[question].cost):
            self.picks[question] = Pick(question, phrase, chosen.words, chosen.cost - least, others, is_quiet)
        return chosen.value

    def pick_axis(self, evidence: Evidence, axes: Sequence[Axis] | None = None) -> Axis:
        phrase = evidence.cue.text
        axes = self.context.axes if axes is None else axes
        if not axes:
            raise Senseless(f"“{phrase}” needs a list with an order, and none fits.")
        options = [Option(axis, f"a comparison of {axis.name}", cost) for cost, axis in evidence.ranked(axes)]
        words = sorted(evidence.inside | (evidence.cue.before if evidence.comparison.is_vague else frozenset()))
        axis = self.axis = self.pick(f"axis {evidence.comparison.topics} {words}", phrase, options)
        if evidence.amount and not axis.allows(evidence.amount):
            self.strain += FAR_FETCHED
            self.doubts.append(f"No two items of {axis.name} are as far apart as “{phrase}” says.")
        elif not evidence.suits(axis):
            doubt = f"“{phrase}” is read as about {axis.name}, which it hardly suits."
            if doubt not in self.doubts:
                self.strain += _THE_ONLY_ORDER if len(axes) == 1 and phrase.endswith("than") else ODD
            self.doubts.append(doubt)
        elif strange := self._strange(evidence, axis):
            self.doubts.append(f"“{phrase}” is read as about {axis.name}, though the puzzle has no “{strange}”.")
        return axis

    def _strange(self, evidence: Evidence, axis: Axis) -> str:
        """A word that says what is compared, where neither the list nor the story has any such: "more *letters*"."""
        inside = evidence.inside - PLACES - self.context.person_nouns
        is_known = (
            inside & (axis.words | axis.verbs | self.context.story_words)
            or axis.is_about(inside)
            or axis.measures_in(inside)
        )
        is_usual = any(self.context.clue_words[word] > 1 for word in inside)
        has_no_rival = len(self.context.axes) == 1 and not inside & _OF_SPELLING
        if not inside or is_known or is_usual or has_no_rival or not evidence.comparison.is_vague:
            return ""
        return next((word for word in evidence.cue.text.split() if stem(word.lower()) in inside), "")
