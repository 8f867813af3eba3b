"""A clue as the clause grammar's input: its leaves, and what it costs to pass over each word."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from math import inf

from puzzle_explorer.grid.reading.clues.context import Context
from puzzle_explorer.grid.reading.clues.syntax.phrases import BOUNDARIES, CUES, JOINTS, phrases_in
from puzzle_explorer.grid.reading.clues.trees import Cue, Echo, Item, Named, Relation, Trait, Words
from puzzle_explorer.grid.reading.clues.vocabulary import (
    BEING,
    GENDERS,
    HAVING,
    KIN,
    PLACES,
    SOCIAL,
    TELLING,
    UNITS,
    WEIGHTY,
)
from puzzle_explorer.grid.reading.mentions import Mention
from puzzle_explorer.language.chart import Skip, Tree
from puzzle_explorer.language.dictionary import can_be, is_known, is_past, is_plural, is_verb_form
from puzzle_explorer.language.tokens import Token, written
from puzzle_explorer.language.words import (
    ARTICLES,
    AUXILIARIES,
    DETERMINERS,
    POSSESSIVES,
    PREPOSITIONS,
    RELATIVES,
    TITLES,
    deeds_of,
    stems,
    word_set,
)

LIKELY = 0.6
"""The cost up to which an optional mention is more likely an item than not."""

# What it costs to pass over a word, by what it seems to be.
_WEIGHTY, _ITEM, _LIKELY_ITEM, _NUMBER, _PART_OF_PHRASE, _INCIDENTAL = 3.0, 5.0, 2.0, 1.2, 0.6, 2.2
_BY_SYMBOL = {
    "Comma": 1.3, "And": 1.5, "But": 1.6, "While": 0.2, "When": 1.2, "Who": 1.0, "Pronoun": 0.5, "Opener": 1.1,
    "Other": 1.0, "Opening": 0.5, "Closing": 0.5, "Semicolon": 2.0, "Stop": 4.0, "Ditto": 2.0, "Relation": 2.5,
    "Between": 2.0, "Trait": 1.8, "Mutual": 1.8, "Owned": 2.0, "Theirs": 2.0, "Flank": 1.0, "Open": 1.0,
    "Margin": 1.5, "Count": 0.6,
}  # fmt: skip
_NUMBER_IN_PHRASE = 1.2
_AUXILIARY, _VERB, _PERHAPS_VERB = 2.6, 1.3, 0.5

_BEFORE_NOUNS = ARTICLES | POSSESSIVES | PREPOSITIONS | word_set("'s whose favorite favourite this each every")
_OPENS_INCIDENTAL = RELATIVES | word_set(
    ", - ( : ; . and but because since although though while when after before so as"
)
_SUBJECTS = word_set("he she they")
_LINKS_PEOPLE = word_set("to with from for at about against")


class Lattice:
    """`phrases` and `mentions` are all that was found, and `leaves` what the clause grammar gets of it."""

    def __init__(self, tokens: Sequence[Token], context: Context) -> None:
        self.tokens, self.context = tokens, context
        self.mentions = context.lexicon.mentions(tokens)
        self.phrases = phrases_in(tokens, self.mentions, context)
        self.manners = frozenset(each.meaning for each in self.phrases if each.symbol == "Manner")
        self.idle = _covered(each for each in self.phrases if each.symbol in ("Idle", "Lately", "Manner"))
        self.mentions = [
            each
            for each in self.mentions
            if not (each.start in self.idle and (each.optional or tokens[each.start].ordinal))
        ]
        self.named = _covered(each for each in self.mentions if not each.optional or each.cost <= LIKELY)
        contacts = [
            each
            for each in self.phrases
            if each.symbol == "Pronoun" and (self._opens_contact_clause(each) or self._is_outsider(each))
        ]
        self.phrases = [each for each in self.phrases if each not in contacts]
        self.idle |= _covered(iter(contacts))
        self._groups = list(self._group_leaves())
        self._significant = self.named | _covered(
            each for each in (*self.phrases, *self._groups) if each.symbol in CUES | JOINTS and each.cost < 1
        )
        self._boundaries = {each.start for each in self.phrases if each.symbol in BOUNDARIES} - self.named
        self._costs: dict[int, float] = {}
        self.leaves = [*map(self._mention_leaf, self.mentions), *self._groups, *self._phrase_leaves()]
        self.leaves += self._kin_leaves()
        for run in self._runs():
            self.leaves += self._verb_leaves(run)

    # Mentions and phrases.

    def _key(self, at: int) -> str:
        return self.tokens[at].key if 0 <= at < len(self.tokens) else ""

    def lead(self, start: int) -> range:
        """The plain words just before this one."""
        first = start
        while first and first - 1 not in self._significant:
            first -= 1
        return range(first, start)

    def is_person_noun(self, at: int) -> bool:
        """ "Student", or the "drinker" of "the tea drinker"."""
        if not 0 <= at < len(self.tokens) or at in self.named:
            return False
        token = self.tokens[at]
        is_agent = any(deed in HAVING or deed in self.context.story_words for deed in deeds_of(token.key))
        is_thing = token.stem in self.context.heading_words or token.key in ("order", "number", "color", "flavor")
        return token.stem in self.context.person_nouns or (is_agent and not is_thing and at - 1 in self.named)

    def _is_outsider(self, pronoun: Tree) -> bool:
        """A "she" who comes before any item is the one whom the whole story is about."""
        key, first_item = self._key(pronoun.start), min(self.named, default=0)
        return key in _SUBJECTS and self._key(0) != "if" and key in map(self._key, range(first_item))

    def _is_object(self, at: int) -> bool:
        """Whether an "it" or a "her" is one."""
        if self._key(at) == "her":
            return at + 1 not in self.named and not any(
                each.is_content or each.key == "own" for each in self.tokens[at + 1 : at + 2]
            )
        return (
            self._key(at) == "it"
            and at > 0
            and (
                self._key(at - 1) in PREPOSITIONS
                or (self.tokens[at - 1].is_content and at - 1 not in self.named)
                or any(each.end == at and each.symbol == "Relation" for each in self.phrases)
            )
        )

    def _opens_contact_clause(self, pronoun: Tree) -> bool:
        """In "the shell *she* bought", she is no row of her own."""
        noun = pronoun.start - 1
        is_noun = self.is_common_noun(noun) and (self._key(noun) == "one" or can_be(self._key(noun), "noun"))
        has_article = any(self._key(at) in ARTICLES for at in range(noun - 3, noun))
        return self._key(pronoun.start) in _SUBJECTS and is_noun and has_article and self.tokens[noun].stem not in UNITS

    def is_common_noun(self, at: int) -> bool:
        return at >= 0 and (self.tokens[at].is_content or self._key(at) == "one") and not self.tokens[at].capital

    def _is_person(self, start: int, end: int) -> bool:
        """Whether the noun phrase round these words is someone, and not something of theirs."""
        is_someone = self.is_person_noun(end) or any(map(self.is_person_noun, self.lead(start)))
        return is_someone and "'s" not in (self._key(end), self._key(end + 1))

    def _mention_leaf(self, mention: Mention) -> Tree:
        lead = [self._key(at) for at in self.lead(mention.start)]
        is_name = mention.category in self.context.people and self._key(mention.end) != "'s"
        is_bound = not set(lead) & (PREPOSITIONS - {"with", "of", "from"})
        named = Named(
            Item(mention.category, mention.index),
            is_name or self._is_person(mention.start, mention.end),
            is_bound,
            is_name and mention.category in self.context.names,
            self._is_bare(mention),
        )
        return Tree("Named", mention.start, mention.end, named, mention.cost + self._rivalry(mention))

    def _is_bare(self, mention: Mention) -> bool:
        """Whether it is a value and no more, as in "before *March*" but not "before the March *meeting*"."""
        heading = self.context.headings[mention.category]
        words = [self.tokens[at] for at in (*self.lead(mention.start), mention.end) if at < len(self.tokens)]
        return all(
            word.stem in heading | PLACES or word.stem in UNITS or not (word.is_content or word.key == "one")
            for word in words
        )

    def _rivalry(self, mention: Mention) -> float:
        """What it costs more to take a number for an item where it seems to count something else."""
        if not mention.optional:
            return 0
        if self._key(mention.start) == "one" and self._key(mention.end) == "of":
            return _ITEM
        around = [
            each for each in self.phrases if each.start <= mention.start and mention.end <= each.end and each.cost < 1
        ]
        if any(
            each.symbol in CUES | {"Margin"}
            and each.end - each.start > mention.end - mention.start
            and (each.symbol != "Trait" or each.meaning.kind != "rank" or each.meaning.numbers != (1,))
            for each in around
        ):
            return _NUMBER_IN_PHRASE
        noun = self.tokens[mention.end] if mention.end < len(self.tokens) else None
        counts_rows = (
            noun
            and is_plural(noun.key)
            and (noun.stem in self.context.person_nouns | PLACES or self._key(mention.start - 1) == "the")
        )
        is_own_unit = noun and noun.stem in self.context.headings[mention.category] - PLACES
        is_count = self.tokens[mention.start].is_count and (
            mention.cost > 0
            or not self.is_telling_number(mention.start)
            or (noun and noun.stem in self.context.person_nouns)
        )
        return _LIKELY_ITEM + 1 if counts_rows and is_count and not is_own_unit else 0

    def _group_leaves(self) -> Iterator[Tree]:
        context = self.context
        genders = [
            (at, at + 1, Trait("gender", name=GENDERS[token.stem], is_person=True))
            for at, token in enumerate(self.tokens)
            if token.stem in GENDERS
            and context.genders
            and (token.key != "miss" or token.capital)
            and not is_past(token.key)
        ]
        groups = [
            (each.start, each.end, Trait("group", name=each.group))
            for each in context.lexicon.groups(self.tokens)
            if context.groups[each.group] not in context.genders.values()
        ]
        for start, end, trait in (*genders, *groups):
            if start not in self.named:
                is_many = is_plural(self._key(end - 1)) and self._key(start) not in TITLES
                is_many = is_many or (
                    trait.kind == "group" and is_plural(self._key(end)) and not is_verb_form(self._key(end))
                )
                is_one = "one" in map(self._key, range(start - 4, start))
                cue = Cue(written(self.tokens[start:end]))
                yield Tree("Trait", start, end, trait._replace(is_plural=is_many and not is_one, cue=cue))

    def _phrase_leaves(self) -> Iterator[Tree]:
        for phrase in self.phrases:
            meaning, cost = phrase.meaning, phrase.cost
            if isinstance(meaning, Relation | Trait):
                meaning = meaning._replace(cue=self._cue(phrase))
            if isinstance(meaning, Trait):
                is_one = self._key(phrase.start - 1) in ("of", "among", "in") or self._key(phrase.start - 2) == "among"
                is_person = self._is_person(phrase.start, phrase.end)
                meaning = meaning._replace(is_person=is_person, is_plural=meaning.is_plural and not is_one)
                cost += 1.2 * all(at in self.named for at in range(phrase.start, phrase.end))
            cost += _NUMBER * (phrase.symbol == "Figure" and not self.named.isdisjoint(range(phrase.start, phrase.end)))
            if phrase.symbol == "Pronoun" and self._is_object(phrase.start):
                meaning = meaning._replace(case="object")
            if phrase.symbol == "Not" and self._is_dangling(phrase.end):
                yield self._bare_denial(phrase)
            if (
                phrase.symbol == "Who"
                and self._key(phrase.start - 1) in (",", "(", "-")
                and self._key(phrase.start) != "whoever"
            ):
                yield Tree("Aside", phrase.start, phrase.end)
                cost += 1.5
            if phrase.symbol == "When":
                is_rule = not phrase.start and not any(
                    is_past(token.key) or token.key in ("was", "were", "had", "he", "she") for token in self.tokens
                )
                yield from [Tree("If", 0, 1)] * is_rule
            elif phrase.symbol not in ("Idle", "Lately", "Manner"):
                yield Tree(phrase.symbol, phrase.start, phrase.end, meaning, cost)

    def _stems(self, places: Sequence[int]) -> Words:
        """Those of the words that tell, but not the unit of an item: the "year old" of "the 9-year-old"."""

        def is_unit(at: int) -> bool:
            return (self.tokens[at].stem in UNITS and at - 1 in self.named) or (
                self._key(at) == "old" and is_unit(at - 1)
            )

        return frozenset(self.tokens[at].stem for at in places if self.tokens[at].is_content and not is_unit(at))

    def _cue(self, phrase: Tree) -> Cue:
        end = phrase.end
        while end < len(self.tokens) and end not in self._significant and self._verb_cost(end) < _VERB:
            end += 1
        plain = [at for at in range(len(self.tokens)) if at not in self.named]
        start = phrase.start
        while start - 1 in self._significant and self._key(start - 1) in ("not", "either", "neither", "no"):
            start -= 1
        has_head = any(self._key(at) in DETERMINERS for at in (*self.lead(start), phrase.start))
        text = written(self.tokens[phrase.start : phrase.end])
        return Cue(
            text, self._stems(self.lead(start)), self._stems(range(phrase.end, end)), self._stems(plain), has_head
        )

    def _kin_leaves(self) -> Iterator[Tree]:
        """ "Ann's sister" is someone else, unless the puzzle is about sisters."""
        for at, token in enumerate(self.tokens):
            if (
                token.stem not in KIN
                or at in self.named
                or self.context.heading_words & (KIN | stems("child")) - stems("friend")
                or token.stem in self.context.heading_words
            ):
                continue
            strength = 0.7
            if token.stem in self.context.story_words:
                strength = (
                    -1.2
                    if self.tokens[at - 1].is_content and self.tokens[at - 1].stem in self.context.story_words
                    else -0.5
                )
            lead = self.lead(at)
            owner = next((place for place in lead[-3:] if self._key(place) == "'s"), None)
            relation = Relation("kin", strength=strength, cue=Cue(token.text))
            if owner is not None and not any(self._key(place) in AUXILIARIES for place in range(owner, at)):
                self._costs[at] = _WEIGHTY
                yield Tree("Owned", owner, at + 1, relation)
            elif self._key(at + 1) == "of" and self._key(at - 1) != "'s" and at + 1 not in self._significant:
                self._costs[at] = _WEIGHTY
                yield Tree("Relation", at, at + 2, relation)

    # Verbs.

    def _runs(self) -> Iterator[range]:
        """The stretches of plain words."""
        for at in range(len(self.tokens) + 1):
            if (at in self._significant or at == len(self.tokens)) and (run := self.lead(at)):
                yield run

    def _verb_cost(self, at: int) -> float:
        """How sure it is that the word is a verb with a tense."""
        token, before = self.tokens[at], self._key(at - 1)
        if token.key in AUXILIARIES:
            return _AUXILIARY * (token.key not in ("being", "having", "be", "been") and before != "to")
        if (
            not token.is_content
            or token.key.endswith("ing")
            or (before in _BEFORE_NOUNS and before != "her")
            or (at and token.capital)
        ):
            return 0
        if is_past(token.key):
            return _VERB
        if self._is_noun_of_item(at):
            return 0
        if is_verb_form(token.key):
            is_after_subject = (
                token.key.endswith("s")
                and token.stem in HAVING
                and (at - 1 in self.named or self.is_person_noun(at - 1))
            )
            return _PERHAPS_VERB if can_be(token.key, "noun") and not is_after_subject else _VERB
        return _PERHAPS_VERB * (not is_known(token.key) and token.key.endswith(("s", "ed")))

    def _is_noun_of_item(self, at: int) -> bool:
        """As are the last words of "the gauze dress" and "103 points", where no object follows."""
        first = at - 1
        while first in self.named:
            first -= 1
        is_counted = self.tokens[at - 1].number is not None and is_plural(self._key(at))
        is_described = self._key(first) in ARTICLES and first < at - 1 and not self._key(at).endswith("s")
        return can_be(self._key(at), "noun") and (is_described or (is_counted and self._is_dangling(at + 1)))

    def _is_dangling(self, at: int) -> bool:
        """Whether nothing but plain words comes between here and the end of the clause."""
        while at < len(self.tokens) and at not in self._significant:
            at += 1
        return at == len(self.tokens) or at in self._boundaries

    def _bare_denial(self, denial: Tree) -> Tree:
        """ "Bo doesn't", or "who doesn't like mornings"."""
        after = self.tokens[denial.end : denial.end + 1]
        if denial.meaning is True and not any(token.is_content or token.key in ARTICLES for token in after):
            return Tree("Echo", denial.start, denial.end, Echo(holds=False))
        return Tree("Bare", denial.start, denial.end, cost=0.5)

    def _verb_leaves(self, run: range) -> Iterator[Tree]:
        at = max(run, key=self._verb_cost)
        cost = self._verb_cost(at)
        meeting = self._meeting(run)
        if meeting:
            self._costs[meeting.start] = _WEIGHTY
            yield meeting
        is_denied = any(
            each.symbol == "Not" and (each.end == run.start or each.start == run.stop) for each in self.phrases
        )
        if not cost or is_denied or (meeting and meeting.start == at):
            return
        has_content = any(self.tokens[place].is_content for place in run)
        if self._is_dangling(run.stop):
            yield Tree("Bare", at, at + 1)
            self._costs[at] = _PERHAPS_VERB * has_content
            keys = set(map(self._key, run))
            if not has_content and (keys & {"too", "also", "well"} or "but" in map(self._key, range(run.start))):
                yield Tree("Echo", at, at + 1, Echo())
        if (
            not self._is_dangling(run.stop)
            or self._key(run.stop) in (",", ":")
            or any(self.tokens[place].number is not None for place in run)
        ):
            yield Tree("Verb", at, at + 1)
            is_participle = cost == _VERB and is_past(self._key(at)) and self._key(at + 1) in PREPOSITIONS
            is_participle = is_participle and self.is_common_noun(at - 1)
            self._costs.setdefault(
                at, 0.2 if is_participle or (self._key(at - 1) in _SUBJECTS and at - 1 in self.idle) else cost
            )

    def _meeting(self, run: range) -> Tree | None:
        """The word that links a verb to a second person: the "to" of "waved to the tea drinker"."""
        start, strength = self._person_after(run)
        link = [self.tokens[at] for at in range(run.start, start)]
        verbs = [token for token in link if token.is_content and is_verb_form(token.key)]
        if (
            not strength
            or not link
            or (
                not any(map(self._verb_cost, range(run.start, start)))
                and not (verbs and self._key(run.start - 1) == "not")
            )
        ):
            return None
        is_social = any(token.stem in SOCIAL for token in link) or link[-1].key in ("with", "against")
        is_linked = link[-1] in verbs or link[-1].key in _LINKS_PEOPLE or (link[-1].key == "by" and is_social)
        if not is_linked or (not is_social and (not verbs or verbs[-1].stem in BEING)):
            return None
        if self._key(run.start - 1) in RELATIVES and not is_social and verbs[-1].stem in HAVING:
            return None
        if any(map(self.is_weighty, range(run.start, start))):
            return None
        strength += 1.5 * is_social
        if self.context.matches_people and (start == run.stop or any(map(self._is_a_tie, verbs))):
            strength -= 3.3
        if strength < 0.5 and not is_social:
            return None
        is_verb = link[-1] in verbs and max(run, key=self._verb_cost) == start - 1
        relation = Relation("meeting", is_verb=is_verb, strength=strength, cue=Cue(written(link[-2:])))
        return Tree("Relation", start - 1, start, relation)

    def _is_a_tie(self, verb: Token) -> bool:
        """Whether the puzzle matches people with people by this verb, as it may doctors with patients."""
        context = self.context
        return verb.stem in context.story_words or context.clue_words[verb.stem] > 1

    def _person_after(self, run: range) -> tuple[int, float]:
        """Where a noun phrase for a person begins in or after the run, and how surely it is someone's own name."""
        start = next((at for at in reversed(run) if self._key(at) in ("the", "someone", "somebody")), run.stop)
        nouns = [at for at in range(start, run.stop) if self.is_person_noun(at)]
        first = next((each for each in self.mentions if each.start == run.stop and each.start in self.named), None)
        if self._key(run.stop) == "whoever" or (nouns and self._key(nouns[0] + 1) != "'s"):
            return start, 2.0
        if self._key(run.stop) not in TITLES and run.stop < len(self.tokens) and self.tokens[run.stop].stem in GENDERS:
            return start, 2.0 * (start < run.stop)
        if not first or "'s" in (self._key(first.end), self._key(first.end + 1)):
            return start, 0
        if start < run.stop and self.is_person_noun(first.end):
            return start, 2.0
        return start, 0.6 if first.category in self.context.names else 0.3 * (first.category in self.context.people)

    # Skipping.

    @cached_property
    def incidental(self) -> list[Skip]:
        """The phrases and clauses that name no item."""
        starts = [at for at, token in enumerate(self.tokens) if token.key in _OPENS_INCIDENTAL and at not in self.named]
        stops = [at for at in starts if self._key(at) not in RELATIVES]
        ends = sorted(
            {*stops, *self._boundaries, len(self.tokens), *(at + 1 for at in starts if self._key(at) in ",).;")}
        )
        found = []
        for start in (0, *starts):
            for end in (end for end in ends if end > start + 1):
                if self.named & set(range(start, end)) or {"or", "if", "unless"} & set(
                    map(self._key, range(start, start + 2))
                ):
                    break
                if start or self._key(end - 1) in ",.;":
                    found.append(Skip(start, end, _INCIDENTAL))
        return found

    def skips(self, is_desperate: bool) -> list[Skip]:
        """Items are passed over only if `is_desperate`."""
        costs = [self._plain_cost(at) for at in range(len(self.tokens))]
        for leaf in (*self.phrases, *self._groups):
            usual = _WEIGHTY if leaf.symbol in JOINTS else 0
            cost = 1.5 if leaf in self._groups else max(0, _BY_SYMBOL.get(leaf.symbol, usual) - leaf.cost)
            last = leaf.end - 1
            cost += {"he": 2, "she": 2, "his": 0.6, "her": 0.6}.get(self._key(last), 0) * (leaf.symbol == "Pronoun")
            costs[last] = max(costs[last], cost)
            for at in range(leaf.start, last) if leaf.symbol in CUES and leaf.cost < 1 else ():
                costs[at] = max(costs[at], _PART_OF_PHRASE * (self._key(at) not in ARTICLES))
        for mention in self.mentions:
            cost = (
                (_ITEM if is_desperate else inf)
                if not mention.optional
                else _LIKELY_ITEM
                if mention.cost <= LIKELY
                else 0
            )
            for at in range(mention.start, mention.end):
                costs[at] = max(
                    costs[at],
                    cost if not mention.optional or at == mention.start or self.tokens[at].number is not None else 0.3,
                )
        singles = [Skip(at, at + 1, 0 if at in self.idle - self.named else cost) for at, cost in enumerate(costs)]
        return [skip for skip in singles if skip.cost < inf] + self.incidental

    def _plain_cost(self, at: int) -> float:
        if at in self._costs:
            return self._costs[at]
        return _WEIGHTY if self.is_weighty(at) else _NUMBER * self.is_telling_number(at)

    def is_weighty(self, at: int) -> bool:
        token, context = self.tokens[at], self.context
        is_subject_matter = token.stem in context.heading_words or (
            token.key in TELLING and token.stem in context.story_words
        )
        if token.key == "only":
            return at + 1 in self.named and self.tokens[at + 1].capital
        return token.key in WEIGHTY | TELLING and not is_subject_matter

    def is_telling_number(self, at: int) -> bool:
        """Whether it is a number that does more than count the rows, as those of "the one" and "all five" do."""
        token = self.tokens[at]
        counts_rows = token.is_count and token.number is not None and 1 < token.number <= self.context.size
        is_count = counts_rows and (
            token.number == self.context.size or self._key(at - 1) in ("the", "these", "those", "all")
        )
        return token.number is not None and token.key != "one" and not is_count


def _covered(stretches: "Iterator[Tree] | Iterator[Mention]") -> set[int]:
    return {at for each in stretches for at in range(each.start, each.end)}
