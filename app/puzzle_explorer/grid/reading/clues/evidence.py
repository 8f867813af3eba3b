"""Weighs which of a puzzle's axes a comparison is about."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from puzzle_explorer.grid.reading.clues.axes import Axis
from puzzle_explorer.grid.reading.clues.trees import Amount, Cue, Words
from puzzle_explorer.grid.reading.clues.vocabulary import PLACES, TOPICS, UNITS, Comparison


class Weights(NamedTuple):
    """What speaks for an axis. A difference of 1 between two axes settles the matter."""

    named_inside: float = 4
    unit_or_topic_inside: float = 3
    finer_topic: float = 2
    named_nearby: float = 3.2
    topic_nearby: float = 1.5
    verb_nearby: float = 1.2
    named_around: float = 0.6
    best_topic: float = 3
    each_further_topic: float = -0.8
    any_topic: float = 1.3
    own_word: float = 0.8
    spatial: float = 3
    threshold: float = 5
    names_the_rows: float = -3
    impossible_amount: float = -8
    other_unit: float = -2
    unsuited: float = -1
    mere_label: float = -2
    has_its_own_words: float = -1.2
    evenly_spaced: float = 0.7
    needlessly_added: float = -1.8
    not_listed: float = -3.5
    first: float = 0.4
    just_used: float = 2.2


WEIGHTS = Weights()


@dataclass(frozen=True)
class Evidence:
    """What a clue shows of the axis that it compares along.

    `inside` are the words within the phrase. `compared` are the categories that name the rows, and `threshold` that of
    a bare value ("before *March*"). `previous` is the axis of the clue's last comparison."""

    comparison: Comparison
    inside: Words
    cue: Cue
    amount: Amount | None = None
    compared: frozenset[int] = frozenset()
    threshold: int | None = None
    previous: Axis | None = None

    def suits(self, axis: Axis) -> bool:
        """Whether anything speaks for the axis, or at least nothing against it."""
        words, topics = self.inside | self.cue.before, set(self.comparison.topics)
        if self.comparison.is_vague or not axis.topics or topics & axis.topics:
            return True
        return bool(
            words & axis.words or self.inside & axis.verbs or axis.measures_in(words) or axis.is_about(self.inside)
        )

    def weight_for(self, axis: Axis) -> float:
        w = WEIGHTS
        is_spatial = self.comparison.topics[:1] == ("row",) and not self.comparison.is_vague
        has_own_word = not self.comparison.is_vague and bool(set(self.comparison.topics[:1]) & axis.topics)
        names_the_rows = axis.category in self.compared and not (
            is_spatial or has_own_word or self.inside >= axis.words
        )
        return (
            self._weight_of_inside(axis)
            + (0 if is_spatial else self._weight_of_context(axis))
            + self._weight_of_topic(axis, is_spatial)
            + w.own_word * has_own_word
            + w.threshold * (axis.category == self.threshold)
            + w.names_the_rows * names_the_rows
            + w.impossible_amount * bool(self.amount and not axis.allows(self.amount))
            + w.other_unit
            * bool(
                self.amount
                and axis.topics
                and self.amount.unit & UNITS.keys() - axis.words
                and not axis.measures_in(self.amount.unit)
            )
            + w.has_its_own_words * self._is_more_of_a_time(axis)
            + w.unsuited * (not self.suits(axis))
            + w.not_listed * axis.is_added
            + w.evenly_spaced * bool(axis.step)
            + w.just_used * (axis is self.previous and not self.cue.before)
        )

    def _is_more_of_a_time(self, axis: Axis) -> bool:
        """People are older or later than one another, and seldom "more"."""
        is_more = self.comparison.is_vague and self.comparison.topics[:1] in (("money",), ("size",))
        return is_more and not self.amount and bool(axis.topics & {"age", "when"})

    def _weight_of_inside(self, axis: Axis) -> float:
        is_finer = any(self.inside & TOPICS[topic] for topic in axis.topics & {"clock", "weekday"})
        return (
            WEIGHTS.named_inside * min(2, len(self.inside & axis.words))
            + WEIGHTS.unit_or_topic_inside * (axis.measures_in(self.inside) or axis.is_about(self.inside))
            + WEIGHTS.finer_topic * is_finer
            + WEIGHTS.verb_nearby * bool(self.inside & axis.verbs)
        )

    def _weight_of_context(self, axis: Axis) -> float:
        nearby = self.cue.before
        if nearby & axis.words:
            return WEIGHTS.named_nearby + WEIGHTS.topic_nearby * axis.is_about(nearby)
        return (
            WEIGHTS.topic_nearby * axis.is_about(nearby)
            + WEIGHTS.verb_nearby * bool(nearby & axis.verbs)
            + WEIGHTS.named_around * bool(self.cue.around & axis.words)
        )

    def _weight_of_topic(self, axis: Axis, is_spatial: bool) -> float:
        rank = next((rank for rank, topic in enumerate(self.comparison.topics) if topic in axis.topics), None)
        if rank is None:
            return 0
        weight = max(WEIGHTS.any_topic, WEIGHTS.best_topic + WEIGHTS.each_further_topic * rank)
        return weight + WEIGHTS.spatial * is_spatial

    def _weight_among(self, axis: Axis, axes: Sequence[Axis]) -> float:
        """Where rows have times, the first is the earliest, and not the one on track 1."""
        is_label = axis.topics == {"row"} and not axis.words & PLACES and not axis.is_added
        is_of_time = "when" in self.comparison.topics and any("when" in each.topics for each in axes)
        return self.weight_for(axis) + WEIGHTS.mere_label * (is_label and is_of_time)

    def ranked(self, axes: Sequence[Axis]) -> list[tuple[float, Axis]]:
        """The axes, likeliest first, each with how much less likely it is than the first."""
        # A list of plain numbers may be the very order that another was added for.
        unneeded = WEIGHTS.needlessly_added * any(not axis.topics for axis in axes)
        weights = [
            (self._weight_among(axis, axes) + WEIGHTS.first * (not at) + unneeded * axis.is_added, axis)
            for at, axis in enumerate(axes)
        ]
        weights.sort(key=lambda each: -each[0])
        return [(weights[0][0] - weight, axis) for weight, axis in weights]
