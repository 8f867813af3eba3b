"""A clue's words, with the items and phrases found among them. The rest are its plain words."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from puzzle_explorer.grid.reading.clues.context import Context
from puzzle_explorer.grid.reading.clues.phrases.finding import BOUNDARIES, CUES, IDLE, JOINTS, phrases_in
from puzzle_explorer.grid.reading.clues.trees import Cue, Relation, Trait
from puzzle_explorer.grid.reading.clues.vocabulary import (
    GENDERS,
    HAVING,
    KIN_GENDERS,
    PLACES,
    TELLING,
    UNITS,
    WEIGHTY,
)
from puzzle_explorer.grid.reading.mentions import Mention
from puzzle_explorer.language.chart import Tree
from puzzle_explorer.language.dictionary import is_known, is_past, is_plural, is_verb_form
from puzzle_explorer.language.names import is_first_name
from puzzle_explorer.language.tokens import Token, written
from puzzle_explorer.language.words import POSSESSIVES, TITLES, deeds_of, word_set

LIKELY = 0.6
"""The cost up to which an optional mention is more likely an item than not."""
SUBJECTS, TELLERS = word_set("he she they"), word_set("i we")

_AGENT_ENDINGS = ("ee", "ist", "ian", "ant")
_ENDS = ("", ".", ",", ";", "and", "but")
_MANNERS = {"both": "all", "all": "all", "numbered": "numbering", "number": "numbering"}
_DEFINITE = word_set("the these those all")
_NO_AGENTS = word_set("order number color flavor")


class Words:
    """Each set holds places among the `tokens`: those `named` are likely part of an item, and `idle` ones say nothing.

    `manners` say how the clue's lists are meant, and `sequence` in what order it lists its rows."""

    def __init__(self, tokens: Sequence[Token], context: Context) -> None:
        self.tokens, self.context = tokens, context
        mentions = context.mentions(tokens)
        self.phrases = phrases_in(tokens, mentions, context)
        self.sequence = self._take_sequence()
        self.manners = self._manners()
        self.idle = covered(each for each in self.phrases if each.symbol in IDLE)
        self.mentions = [each for each in mentions if not self._is_idle(each)]
        self.named = _likely(self.mentions)
        self.groups: list[Tree] = []
        self.remarks: list[range] = []
        self._mark_out()

    def _manners(self) -> frozenset[str]:
        found = {each.meaning for each in self.phrases if each.symbol == "Manner" and isinstance(each.meaning, str)}
        if self.sequence and "any order" not in found:
            found.add("in order")
        found |= {_MANNERS[token.key] for token in self.tokens if token.key in _MANNERS}
        for word, after in pairwise(self.tokens):
            if word.key == "than" and after.key == "only":
                found.add("than only")
            elif (
                word.key == "only"
                and "than only" not in found
                and (after.capital or (after.key == "the" and not word.start))
            ):
                found.add("only")
        return frozenset(found)

    def leave_idle(self, pronouns: Sequence[Tree]) -> None:
        """Drops the idioms and these pronouns from the phrases, and finds the groups among the words that are left."""
        self.idle |= covered(each for each in self.phrases if each.symbol in IDLE)
        self.phrases = [each for each in self.phrases if not self.idle.issuperset(range(each.start, each.end))]
        self.phrases = [each for each in self.phrases if each not in pronouns]
        self.idle |= covered(pronouns)
        self.groups = [each for each in self._groups() if each.start not in self.named]
        self.groups += [each for each in self._sorts() if each.start not in covered(self.groups)]
        self._mark_out()

    def _mark_out(self) -> None:
        """Finds the words that are not plain, and those at which a clause may end."""
        telling = (each for each in (*self.phrases, *self.groups) if each.symbol in CUES | JOINTS and each.cost < 1)
        self.significant = self.named.union(covered(telling), *self.remarks)
        self.boundaries = {each.start for each in self.phrases if each.symbol in BOUNDARIES} - self.named
        self.boundaries |= {remark.start for remark in self.remarks}

    def reweigh(self, mentions: list[Mention]) -> None:
        """Takes the same mentions at other costs."""
        self.mentions, self.named = mentions, _likely(mentions)
        self._mark_out()

    def set_aside(self, remarks: list[range]) -> None:
        """Takes stretches that say nothing of the lists out of the parser's sight."""
        self.remarks, places = remarks, set[int]().union(*remarks)
        self.phrases = [each for each in self.phrases if places.isdisjoint(range(each.start, each.end))]
        self.mentions = [each for each in self.mentions if each.start not in places]
        self.named -= places
        self._mark_out()

    def phrases_within(self, stretch: range) -> list[Tree]:
        return [each for each in (*self.phrases, *self.groups) if each.start in stretch and each.end - 1 in stretch]

    def key(self, at: int) -> str:
        return self.tokens[at].key if 0 <= at < len(self.tokens) else ""

    @property
    def opening(self) -> range:
        """The words before any that may stand for a row."""
        traits = (each.start for each in self.phrases if each.symbol == "Trait")
        genders = (at for at, token in enumerate(self.tokens) if token.stem in GENDERS)
        return range(min([*self.named, *traits, *genders], default=0))

    def lead(self, start: int) -> range:
        """The plain words just before this one."""
        first = start
        while first and first - 1 not in self.significant:
            first -= 1
        return range(first, start)

    def trail(self, start: int) -> range:
        """The plain words from this one on."""
        end = start
        while end < len(self.tokens) and end not in self.significant:
            end += 1
        return range(start, end)

    def runs(self) -> Iterator[range]:
        """The stretches of plain words."""
        ends = (*sorted(self.significant), len(self.tokens))
        return filter(None, map(self.lead, ends))

    def is_dangling(self, at: int) -> bool:
        """Whether nothing but plain words comes between here and the end of the clause."""
        end = self.trail(at).stop
        return end == len(self.tokens) or end in self.boundaries

    def is_common_noun(self, at: int) -> bool:
        return (
            0 <= at < len(self.tokens)
            and (self.tokens[at].is_content or self.key(at) == "one")
            and not self.tokens[at].capital
        )

    def is_other_name(self, at: int) -> bool:
        """Whether it is the name of someone who is in no list."""
        token = self.tokens[at]
        is_name = is_first_name(token.key) or (token.stem in self.context.story_words and not is_known(token.key))
        return token.capital and token.is_content and is_name

    def is_person_noun(self, at: int) -> bool:
        """ "Student", or the "drinker" of "the tea drinker"."""
        if not 0 <= at < len(self.tokens) or at in self.named:
            return False
        token, context = self.tokens[at], self.context
        is_agent = any(deed in HAVING or deed in context.story_words for deed in deeds_of(token.key))
        is_thing = token.stem in context.heading_words or token.key in _NO_AGENTS
        if self.key(at + 1) == "who" or (self.key(at + 1) in ("from", "whose") and token.key.endswith(_AGENT_ENDINGS)):
            return self.is_common_noun(at)
        return token.stem in context.person_nouns or (is_agent and not is_thing and at - 1 in self.named)

    def is_person(self, start: int, end: int) -> bool:
        """Whether the noun phrase round these words is someone, and not something of theirs."""
        is_someone = self.is_person_noun(end) or any(map(self.is_person_noun, self.lead(start)))
        comma = next((at for at in (end, end + 1) if self.key(at) in (",", "(")), None)
        is_someone = is_someone or (comma is not None and self.key(comma + 1) == "who")
        return is_someone and "'s" not in (self.key(end), self.key(end + 1))

    def is_weighty(self, at: int) -> bool:
        """Whether the word would change what the clue means."""
        token, context = self.tokens[at], self.context
        if at in self.idle or token.stem in context.heading_words:
            return False
        if token.key in ("nearly", "almost") and is_past(self.key(at + 1)):
            return self.tokens[at + 1].stem in HAVING
        if token.key in ("would", "could", "should"):
            return self.key(at + 1) == "have"
        if token.key in ("together", "jointly"):
            return any(each.key in ("than", "as") for each in self.tokens[at:])
        if self._is_harmless(at):
            return False
        return token.key in WEIGHTY or (token.key in TELLING and token.stem not in context.story_words)

    def _is_harmless(self, at: int) -> bool:
        """As in "fell twice", "her next recital" and "never goes near the cellar", where nothing is near anything."""
        word = self.key(at)
        if word in ("twice", "thrice"):
            return self.key(at + 1) in _ENDS or self.key(at + 2) in ("day", "week", "month", "year")
        if word == "next":
            return self.key(at - 1) in POSSESSIVES
        return word in ("near", "close") and not self.context.has_places

    def is_telling_number(self, at: int) -> bool:
        """Whether it is a number that does more than count the rows, as those of "the one" and "all five" do."""
        token, size = self.tokens[at], self.context.size
        if token.number is None or token.key == "one":
            return False
        if token.is_count and self._is_stray_noun(at + 1):
            return False
        if self.key(at - 1) not in _DEFINITE and any(each.stem in UNITS for each in self.tokens[at + 1 : at + 2]):
            return True
        if any(each.symbol == "Trait" and each.end == at - 2 for each in self.phrases) and self.key(at - 2) == "of":
            return token.number < size  # "The oldest of the three" is not the oldest of all.
        is_definite = self.key(at - 1) in _DEFINITE
        return not (token.is_count and 1 < token.number <= size and (is_definite or token.number == size))

    def _is_stray_noun(self, at: int) -> bool:
        """Whether it is a plural that no list measures, as in "two hundred photos"."""
        if at in self.named or not is_plural(self.key(at)) or not self.tokens[at].is_content:
            return False
        noun, context = frozenset([self.tokens[at].stem]), self.context
        if self.tokens[at].stem in UNITS:
            return not any(axis.measures_in(noun) or axis.is_about(noun) or not axis.topics for axis in context.axes)
        is_measured = any(axis.is_about(noun) or not axis.topics for axis in context.axes)
        return not is_measured and noun.isdisjoint(
            PLACES | context.heading_words | context.person_nouns | context.story_words
        )

    def _take_sequence(self) -> Relation | None:
        """ "From left to right" and the like. It takes over any "consecutive" of the clue."""
        found = [each for each in self.phrases if each.symbol == "Manner" and isinstance(each.meaning, Relation)]
        if not found:
            return None
        beside = [each for each in self.phrases if each.symbol == "Mutual" and each.meaning.kind == "beside"]
        taken = [Tree("Idle", each.start, each.end) for each in beside]
        self.phrases = [*(each for each in self.phrases if each.start not in covered(taken)), *taken]
        units = frozenset(self.tokens[at].stem for at in covered(beside)) & (UNITS.keys() | PLACES)
        text = written(self.tokens[found[0].start : found[0].end]).strip(",: ")
        relation: Relation = found[0].meaning
        cue = Cue(text, around=frozenset(token.stem for token in self.tokens))
        return relation._replace(reach="direct" if beside else "loose", words=units, cue=cue)

    def _is_idle(self, mention: Mention) -> bool:
        is_set_aside = self.idle.issuperset(range(mention.start - 2, mention.end))
        return is_set_aside or (mention.start in self.idle and (mention.optional or self.tokens[mention.start].ordinal))

    def _groups(self) -> Iterator[Tree]:
        context = self.context
        for at, token in enumerate(self.tokens):
            is_verb = is_past(token.key) or token.text == "miss"
            gender = GENDERS.get(token.stem) or context.kin_genders.get(token.stem)
            if self.key(at - 1) in ("his", "her") and self.key(at - 2) in ("than", "as", "after", "before", "beside"):
                gender = gender or KIN_GENDERS.get(token.stem)
            if gender and context.genders and not is_verb:
                is_many = is_plural(token.key) and token.key not in TITLES
                yield self._group(at, at + 1, Trait("gender", name=gender, is_person=True), is_many)
        for start, end, name in ((each.start, each.end, each.group) for each in context.lexicon.groups(self.tokens)):
            if not (context.genders and self.tokens[start].stem in GENDERS):
                is_many = is_plural(self.key(end - 1)) or (
                    is_plural(self.key(end)) and not self._is_verb_after(start, end)
                )
                yield self._group(start, end, Trait("group", name=name), is_many)

    def _sorts(self) -> Iterator[Tree]:
        """The nouns that several items end in: "wine", among red wine, white wine and tea."""
        spelt = covered(each for each in self.mentions if each.cost <= LIKELY)
        for at, token in enumerate(self.tokens):
            is_modal = token.key == "may" and not token.capital
            if at not in spelt and not is_modal and (items := self.context.sorts.get(token.stem)):
                is_many = is_plural(token.key) or is_plural(self.key(at + 1))
                yield self._group(at, at + 1, Trait("sort", items=items), is_many)

    def _is_verb_after(self, start: int, end: int) -> bool:
        return (
            is_verb_form(self.key(end))
            and not self.tokens[start - 1].is_count
            and self.key(end + 1) not in ("", ".", "are", "were")
        )

    def _group(self, start: int, end: int, trait: Trait, is_many: bool) -> Tree:
        is_one = "one" in map(self.key, range(start - 4, start))
        cue = Cue(written(self.tokens[start:end]))
        return Tree("Trait", start, end, trait._replace(is_plural=is_many and not is_one, cue=cue))


def _likely(mentions: Iterable[Mention]) -> set[int]:
    return covered(each for each in mentions if not each.optional or each.cost <= LIKELY)


def covered(stretches: Iterable[Tree | Mention]) -> set[int]:
    return {at for each in stretches for at in range(each.start, each.end)}
