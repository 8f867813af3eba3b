"""The leaves of a clue, and what it costs to pass over each word or incidental phrase."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from math import inf

from puzzle_explorer.grid.reading.clues.context import Context
from puzzle_explorer.grid.reading.clues.lattice import leaves, numbers, people, pronouns, remarks, senses, sums, verbs
from puzzle_explorer.grid.reading.clues.lattice.words import LIKELY, SUBJECTS, TELLERS, Words, covered
from puzzle_explorer.grid.reading.clues.phrases.finding import BOUNDARIES, CUES, JOINTS
from puzzle_explorer.grid.reading.mentions import Mention
from puzzle_explorer.language.chart import Skip, Tree
from puzzle_explorer.language.tokens import Token
from puzzle_explorer.language.words import ARTICLES, RELATIVES, word_set

# What it costs to pass over a word, by what it seems to be.
_ITEM, _WEIGHTY, _LIKELY_ITEM, _GROUP, _NUMBER, _PART_OF_PHRASE, _PART_OF_ITEM = 5.0, 3.0, 2.0, 1.5, 1.2, 0.6, 0.3
_INCIDENTAL_PHRASE, _TELLING_PHRASE, _COMPARING_VERB = 2.2, 0.8, 1.6
_LONG_BARE = 0.5
_BY_SYMBOL = {
    "Comma": 1.3, "And": 1.5, "But": 1.6, "While": 0.2, "When": 1.2, "Who": 1.0, "Pronoun": 0.5, "Opener": 1.1,
    "Other": 2.2, "Opening": 1.5, "Closing": 2.0, "Semicolon": 2.0, "Stop": 4.0, "Ditto": 2.0, "Relation": 2.5,
    "Between": 2.0, "Trait": 1.8, "Mutual": 1.8, "Owned": 2.0, "Theirs": 2.0, "Flank": 1.0, "Open": 1.0,
    "Margin": 1.5, "Count": 0.6, "Threshold": 2.0, "Balance": 1.0, "Following": 1.6, "Among": 1.2,
    "Floating": 2.6, "Foremost": 2.0, "Counting": 2.0, "Next": 1.5, "Amid": 2.0,
}  # fmt: skip
_BY_WORD = {
    "another": 0.5,
    "second": 0.5,
    "third": 0.5,
    "both": 1.5,
    "each": 1.6,
    "every": 1.6,
    "it": 1.0,
    "he": 2.5,
    "she": 2.5,
    "his": 1.1,
    "her": 1.1,
}

_MEANINGFUL = (CUES | word_set("Not False Tally Balance")) - word_set("Open Difference")
_PLAIN_PHRASE, _PLAIN_COMPARATIVE = 0.3, 0.5
_PAUSES = word_set(", ) . ;")
_OPENS_INCIDENTAL = word_set(", - ( : ; . and but because since although though while when after before so as")
_OPENS_CONDITION = word_set("or if unless")


class Lattice(Words):
    def __init__(self, tokens: Sequence[Token], context: Context) -> None:
        super().__init__(tokens, context)
        senses.settle(self)
        sums.settle(self)
        self.leave_idle([each for each in self.phrases if pronouns.is_idle(self, each)])
        doers = pronouns.doers(self)
        self.phrases = [each for each in self.phrases if each.start not in covered(doers)]
        self.reweigh([*(numbers.weighed(self, mention) for mention in self.mentions), *doers])
        self.weighty = self._weighty()
        self.set_aside(remarks.remarks_in(self))
        self.leaves = [*(leaves.mention_leaf(self, mention) for mention in self.mentions), *self.groups]
        for phrase in self.phrases:
            self.leaves += leaves.phrase_leaves(self, phrase)
        self.leaves += self._outsider()
        self._own_costs: dict[int, float] = {}
        for kin in people.kin_leaves(self):
            self._add_person(kin)
        for run in self.runs():
            self._add_verbs(run)
        for feeling in people.feeling_leaves(self):
            self._add_person(feeling)

    def _weighty(self) -> set[int]:
        """The words that would change what a clue means."""
        tokens = self.tokens
        places = {at for at in range(len(tokens)) if self.is_weighty(at) or self.is_telling_number(at)}
        for phrase in self.phrases:
            describes_noun = any(each.is_content for each in tokens[phrase.end : phrase.end + 1])
            if phrase.symbol == "Open" and phrase.cost <= _PLAIN_COMPARATIVE and not describes_noun:
                places.add(phrase.end - 1)
            if phrase.symbol in _MEANINGFUL and phrase.cost < _PLAIN_PHRASE:
                places |= {at for at in range(phrase.start, phrase.end) if tokens[at].is_content}
        return places | covered(mention for mention in self.mentions if not mention.optional)

    def _outsider(self) -> list[Tree]:
        """A subject who is no row, such as the handyman whose jobs the puzzle is about, or "the five"."""
        subjects = (at for at in self.opening if self.key(at) in SUBJECTS | TELLERS or self.is_other_name(at))
        places = [at for at in subjects if self.key(at + 1) != "'s"][:1]
        if {"are", "were"} & set(map(self.key, self.opening)):
            places += [at for at in self.opening if self.tokens[at].number == self.context.size][:1]
        joints = (each.end for each in self.phrases if each.symbol in BOUNDARIES | {"Ditto"})
        places += [at for at in joints if self.key(at) in TELLERS or (at in self.idle and self.key(at) in SUBJECTS)]
        return [Tree("Outsider", at, at + 1) for at in dict.fromkeys(places)]

    def _add_person(self, leaf: Tree) -> None:
        self.leaves.append(leaf)
        self._own_costs[leaf.end - 1] = _WEIGHTY

    def _add_verbs(self, run: range) -> None:
        meeting, verb = people.meeting_leaf(self, run), verbs.main_verb(self, run)
        if meeting:
            self._add_person(meeting)
        if verb is not None and not (meeting and meeting.start == verb):
            self.leaves += verbs.verb_leaves(self, run, verb)
            self.leaves += self._long_bare(verb)
            self._own_costs[verb] = verbs.cost_of_skipping(self, run, verb)

    def _long_bare(self, verb: int) -> list[Tree]:
        """A predicate that names no item, though some of its words might matter elsewhere: "eat together every day"."""
        end = min((at for at in self.boundaries if at > verb), default=len(self.tokens))
        stretch = range(verb, end)
        if verbs.verb_weight(self, verb) < verbs.VERB or not self.named.isdisjoint(stretch):
            return []
        phrases = self.phrases_within(stretch)
        if not phrases:
            return []
        is_telling = any(remarks.is_telling(self, each) for each in phrases)
        return [Tree("Bare", verb, end, cost=_WEIGHTY if is_telling else _LONG_BARE)]

    @cached_property
    def incidental(self) -> list[Skip]:
        """The phrases and clauses that name no item."""
        plain = [at for at in range(len(self.tokens)) if at not in self.named]
        joints = [at for at in plain if self.key(at) in _OPENS_INCIDENTAL]
        ends = sorted(
            {*joints, *self.boundaries, len(self.tokens), *(at + 1 for at in joints if self.key(at) in _PAUSES)}
        )
        starts = [0, *joints, *(at for at in plain if self.key(at) in RELATIVES)]
        return [*(skip for start in starts for skip in self._incidental_from(start, ends)), *remarks.possible(self)]

    def _incidental_from(self, start: int, ends: Sequence[int]) -> Iterator[Skip]:
        if {self.key(start), self.key(start + 1)} & _OPENS_CONDITION:
            return
        next_item = min((at for at in self.named if at >= start), default=len(self.tokens))
        for end in ends:
            if start + 1 < end <= next_item and (start or self.key(end - 1) in _PAUSES):
                is_telling = any(
                    each.symbol in CUES and not each.cost and start <= each.start < end for each in self.phrases
                )
                yield Skip(start, end, _INCIDENTAL_PHRASE + _TELLING_PHRASE * is_telling)

    def skips(self, is_desperate: bool) -> list[Skip]:
        """Items are passed over only if `is_desperate`."""
        costs = [self._own_costs.get(at, self._plain_cost(at)) for at in range(len(self.tokens))]
        raised = [each for phrase in self.phrases for each in self._phrase_costs(phrase)]
        raised += [(group.end - 1, _GROUP) for group in self.groups]
        raised += [each for mention in self.mentions for each in self._mention_costs(mention, is_desperate)]
        for at, cost in raised:
            costs[at] = max(costs[at], cost)
        free = (self.idle - self.named).union(*self.remarks, self._spent_commas())
        singles = [Skip(at, at + 1, 0 if at in free else cost) for at, cost in enumerate(costs)]
        return [skip for skip in singles if skip.cost < inf] + self.incidental

    def _spent_commas(self) -> list[int]:
        """Those that only close a remark."""
        ends = (remark.stop for remark in self.remarks if self.key(remark.stop) in (",", "-"))
        return [at for at in ends if remarks.goes_on_with_verb(self, at)]

    def _plain_cost(self, at: int) -> float:
        return _WEIGHTY if self.is_weighty(at) else _NUMBER * self.is_telling_number(at)

    def _phrase_costs(self, phrase: Tree) -> Iterator[tuple[int, float]]:
        last = phrase.end - 1
        usual = _BY_SYMBOL.get(phrase.symbol, _WEIGHTY * (phrase.symbol in JOINTS))
        if phrase.symbol == "One" and last > phrase.start:
            usual = _LIKELY_ITEM
        if phrase.symbol == "Ditto" and self.key(phrase.end) == "it":
            yield phrase.end, _WEIGHTY
        if phrase.symbol == "Relation" and phrase.meaning.is_verb:
            usual = _COMPARING_VERB
        yield (
            last,
            (
                _BY_WORD.get(self.key(last), usual)
                if phrase.symbol in ("Pronoun", "Other", "Opener", "Count")
                else usual - phrase.cost
            ),
        )
        if phrase.symbol in CUES and phrase.cost < 1:
            yield from ((at, _PART_OF_PHRASE) for at in range(phrase.start, last) if self.key(at) not in ARTICLES)

    def _mention_costs(self, mention: Mention, is_desperate: bool) -> Iterator[tuple[int, float]]:
        for at in mention.places:
            if not mention.optional:
                yield at, _ITEM if is_desperate else inf
            elif mention.cost <= LIKELY:
                yield at, _LIKELY_ITEM if at == mention.start or self.tokens[at].number is not None else _PART_OF_ITEM
