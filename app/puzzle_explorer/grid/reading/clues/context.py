"""What the clue grammar knows of one puzzle: its lists, its orders and groups, and the words that it uses for each."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from puzzle_explorer.grid.layout import layout_of
from puzzle_explorer.grid.puzzle import Category
from puzzle_explorer.grid.reading.clues.axes import Axis, Usage, axis_of, naming_words
from puzzle_explorer.grid.reading.clues.trees import Item, Words
from puzzle_explorer.grid.reading.clues.vocabulary import (
    GENDERS,
    KIN,
    KIN_GENDERS,
    LACKING,
    LACKING_FAMILIES,
    NAMES,
    PEOPLE,
    PLACES,
    ROLES,
    UNITS,
)
from puzzle_explorer.grid.reading.mentions import Lexicon, Mention
from puzzle_explorer.grid.values import Measure
from puzzle_explorer.language.dictionary import is_known, is_verb_form
from puzzle_explorer.language.names import is_first_name, usual_gender
from puzzle_explorer.language.times import MONTHS, full_name
from puzzle_explorer.language.tokens import Token, tokens_of
from puzzle_explorer.language.words import TITLES, deeds_of, stem, stems

_VERB_REACH, _LIST_REACH = 4, 12
_STORYS_OWN_NOUN = 0.5
_DENIALS_ALIKE = 2
_PERSONAL = {"he": "man", "she": "woman"}
_RELATIVES = (KIN | stems("child baby")) - stems("friend")
_CHILDREN = stems("child baby kid son daughter")
_KIN_PAIRS = [stems("niece nephew"), stems("aunt uncle"), stems("granddaughter grandson")]
_SIDES = stems("left right")
_PLURALS = {"men": "man", "women": "woman"}


class Context:
    """`story` and `clues` are the puzzle's sentences. `taught` maps words to a category's name and an item.
    `added` are the names of the orders that no list gives."""

    def __init__(
        self,
        categories: tuple[Category, ...],
        story: Sequence[str] = (),
        clues: Sequence[str] = (),
        taught: Mapping[str, tuple[str, str]] | None = None,
        added: Collection[str] = (),
    ) -> None:
        self.categories, self.size = categories, len(categories[0].items)
        self._layout = layout_of(categories)
        self.lexicon = Lexicon(categories, clues, taught)
        self.headings = [naming_words(category.name) for category in categories]
        self.heading_words = frozenset[str]().union(*self.headings)
        self.story_words = frozenset(token.stem for text in story for token in tokens_of(text) if token.is_word)
        self._story = story
        self._story_stems = " ".join(token.stem for text in story for token in tokens_of(text))
        self._uses = [Counter[str]() for _ in categories]
        self._units = [set[str]() for _ in categories]
        self.clue_words = Counter[str]()
        self._mentions: dict[str, list[Mention]] = {}
        for clue in dict.fromkeys(clues):
            self._learn_from(clue)
        story_text = " ".join(story)
        self.axes = [
            self._as_used(axis_of(each, at, self._usage(at), each.name in added, story_text))
            for at, each in enumerate(categories)
            if each.scale
        ]
        self.groups = {
            group.name: frozenset(Item(index, category.items.index(item)) for item in group.items)
            for index, category in enumerate(categories)
            for group in category.groups
        }

    def _usage(self, category: int) -> Usage:
        return Usage(frozenset(self._uses[category]), frozenset(self._units[category]))

    def _as_used(self, axis: Axis) -> Axis:
        """A row that no list gives is as good as listed once several clues speak of its sides."""
        is_in_use = "row" in axis.topics and sum(self.clue_words[word] for word in _SIDES) > 1
        return replace(axis, is_added=False) if is_in_use else axis

    def _learn_from(self, clue: str) -> None:
        """A verb just before an item is a verb of its category."""
        tokens, used, end = tokens_of(clue), set(), 0
        self.clue_words.update({token.stem for token in tokens})
        self._mentions[clue] = self.lexicon.mentions(tokens)
        for mention in self._mentions[clue]:
            if mention.cost < 1:
                before = tokens[max(end, mention.start - _VERB_REACH) : mention.start]
                used |= {(mention.category, verb) for verb in _verbs_among(before)}
                end = max(end, mention.end)
                if mention.end < len(tokens) and tokens[mention.start].is_count and tokens[mention.end].stem in UNITS:
                    self._units[mention.category].add(tokens[mention.end].stem)
        for category, verb in used:
            self._uses[category][verb] += 1

    def mentions(self, tokens: Sequence[Token]) -> list[Mention]:
        """Those of the puzzle's own clues have been found already."""
        found = (self._mentions.get(tokens[0].source) if tokens else None) or self.lexicon.mentions(tokens)
        return [replace(each, cost=each.cost + _STORYS_OWN_NOUN * self._is_storys_own(each, tokens)) for each in found]

    def _is_storys_own(self, mention: Mention, tokens: Sequence[Token]) -> bool:
        """In a story about bags, "the bag" is seldom the garment bag."""
        word, item = tokens[mention.start], self.categories[mention.category].items[mention.index]
        is_part = mention.optional and len(mention.places) == 1 and word.is_content and " " in item
        return is_part and not word.capital and self._story_stems.split().count(word.stem) > 1

    def uses(self, word: str, clue: str) -> bool:
        """Whether the heading, the story or another clue has this stem."""
        is_elsewhere = self.clue_words[word] > (clue in self._mentions)
        return is_elsewhere or word in self.story_words or word in self._heading_deeds

    @cached_property
    def outsiders(self) -> frozenset[str]:
        """The genders of those in no list whom the clues are about. A clue names one, or opens with "he" or "she"."""
        found: set[str | None] = set()
        for clue, mentions in self._mentions.items():
            named = {at for mention in mentions for at in mention.places}
            others = [token for at, token in enumerate(tokens_of(clue)) if at not in named and token.capital]
            found.update(_PERSONAL.get(token.key) for token in others if not token.start)
            found.update(usual_gender(token.key) for token in others if self._is_in_story_as_name(token))
        return frozenset(filter(None, found))

    def _is_in_story_as_name(self, token: Token) -> bool:
        return token.is_content and token.stem in self.story_words and not is_known(token.key)

    @cached_property
    def has_places(self) -> bool:
        """Whether some list may say where its rows are."""
        return any(not axis.topics or axis.topics & {"row", "floor", "rank"} for axis in self.axes)

    def story_says(self, words: Sequence[Token]) -> bool:
        """Whether the story has this phrase of several words, in some form."""
        return len(words) > 1 and f" {' '.join(word.stem for word in words)} " in self._story_stems

    @cached_property
    def _heading_deeds(self) -> Words:
        words = (token.key for category in self.categories for token in tokens_of(category.name))
        return self.heading_words | {deed for word in words for deed in deeds_of(word)}

    def spelling(self, item: Item) -> str:
        """The item as a rule names it."""
        layout, number = self._layout, item.category * self.size + item.position
        return layout.names[number] if layout.named(layout.names[number]) == [number] else layout.full_name(number)

    @cached_property
    def names(self) -> frozenset[int]:
        """The categories that are people's names."""
        return frozenset(index for index in range(len(self.categories)) if self._has_names(index))

    def _has_names(self, index: int) -> bool:
        items = self.categories[index].items
        if self.categories[index].scale:
            return False
        first_names = sum(is_first_name(item.split()[0]) and item[0].isupper() for item in items)
        return 2 * first_names > len(items) or bool(
            self.headings[index] and self.headings[index] <= NAMES | PEOPLE | stems("first last family")
        )

    @cached_property
    def partners(self) -> frozenset[int]:
        """The lists of people, where a row has two or more in it, such as a bride and a groom."""
        lists = frozenset(index for index in self.names if not self._has_surnames(index))
        return lists if len(lists) > 1 else frozenset()

    def _has_surnames(self, index: int) -> bool:
        heading, items = self.headings[index], self.categories[index].items
        is_plain_heading = heading <= NAMES and any("first" in each for each in self.headings)
        has_titles = all(tokens_of(item)[0].key in TITLES for item in items if tokens_of(item))
        return bool(heading & stems("surname last family")) or is_plain_heading or (has_titles and heading <= NAMES)

    @cached_property
    def people(self) -> frozenset[int]:
        """The categories whose items can stand for a person: names, jobs and nationalities."""
        return self.names | {index for index, heading in enumerate(self.headings) if heading & ROLES}

    @cached_property
    def person_nouns(self) -> Words:
        return PEOPLE.union(*(self.headings[index] for index in self.names)) - NAMES - stems(
            "first last family"
        ) | stems("person people")

    @cached_property
    def genders(self) -> dict[str, frozenset[Item]]:
        """The women and the men, if there are some of each."""
        found = {
            GENDERS.get(stem(_PLURALS.get(name.lower(), name.lower()))): items
            for name, items in self.groups.items()
            if items
        }
        return {gender: found[gender] for gender in ("woman", "man")} if {"woman", "man"} <= found.keys() else {}

    @cached_property
    def lists_relatives(self) -> bool:
        """Whether a row has someone's relative in it. A list of cousins that is the only list of people does not."""
        lists = {index for index, heading in enumerate(self.headings) if heading & _RELATIVES}
        return bool(lists) and lists != self.names

    @cached_property
    def kin_genders(self) -> dict[str, str]:
        """Where each row is or has a child, "Ann's daughter" tells of the child. So does "niece" among nephews."""
        has_children = self.lists_relatives or self.partners or self.story_words & _CHILDREN
        told = set(stems("son daughter") - self.heading_words if has_children else ())
        told.update(*(pair for pair in _KIN_PAIRS if pair <= self.story_words - self.heading_words))
        return {word: gender for word, gender in KIN_GENDERS.items() if word in told}

    @cached_property
    def lacks(self) -> frozenset[int]:
        """The lists of what people lost, fear or shun."""
        headed = frozenset(index for index, heading in enumerate(self.headings) if heading & LACKING)
        # One clue's "is allergic to" denies, unless the story is about allergies.
        told = {word for family in LACKING_FAMILIES if family & self.story_words for word in family}
        uses = [
            sum(each[word] for word in LACKING if word in told) or _most_uses_of_a_family(each) for each in self._uses
        ]
        return headed or frozenset([uses.index(max(uses))] if max(uses) else self._lacked_in_story())

    def _lacked_in_story(self) -> list[int]:
        """The list that follows "each refuses one food"."""
        telling = {word for family, opposites in LACKING_FAMILIES.items() if opposites for word in family}
        for sentence in self._story if telling & self.story_words else ():
            tokens = tokens_of(sentence)
            each = next((at for at, token in enumerate(tokens) if token.key in ("each", "every")), len(tokens))
            verb = next((at for at in range(each, len(tokens)) if tokens[at].stem in telling), None)
            if verb is not None:
                near = self.lexicon.mentions(tokens[verb : verb + _LIST_REACH])
                return [mention.category for mention in near if mention.category not in self.people][:1]
        return []

    @cached_property
    def keeping(self) -> Words:
        """The opposites of the words with which this puzzle speaks of lacking."""
        used = self.story_words | self.heading_words | {word for index in self.lacks for word in self._uses[index]}
        return frozenset(word for family, opposites in LACKING_FAMILIES.items() if family & used for word in opposites)

    @cached_property
    def sorts(self) -> dict[str, frozenset[Item]]:
        """The nouns in which some items of a list end, but not most, and the months of a list of dates."""
        found: dict[tuple[str, int], set[Item]] = defaultdict(set)
        for index, category in enumerate(self.categories):
            for position, item in enumerate(() if category.scale else category.items):
                words = tokens_of(item)
                if len(words) > 1 and words[-1].is_content and not words[-1].capital:
                    found[words[-1].stem, index].add(Item(index, position))
        plain = self.heading_words | PLACES | PEOPLE
        return {
            noun: frozenset(items)
            for (noun, _), items in found.items()
            if 1 < len(items) <= (self.size + 1) // 2 and noun not in plain
        } | self._months()

    def _months(self) -> dict[str, frozenset[Item]]:
        """The dates of each month, where they are not all of one."""
        found: dict[str, set[Item]] = defaultdict(set)
        for axis in (each for each in self.axes if each.measure is Measure.DATE):
            for item in axis.items:
                for word in tokens_of(self.categories[item.category].items[item.position]):
                    if month := full_name(word.key, MONTHS):
                        found[stem(month)].add(item)
        return {month: frozenset(items) for month, items in found.items() if len(items) < self.size}

    def may_be(self, item: Item, gender: str) -> bool:
        other = {"woman": "man", "man": "woman"}.get(gender, "")
        return item not in self.genders.get(other, ()) or item in self.genders[gender]

    def group_name(self, items: frozenset[Item]) -> str:
        names = [name for name, members in self.groups.items() if members == items]
        return min(names, key=lambda name: name not in self.genders, default="")

    def groups_meant(self, words: Words) -> list[frozenset[Item]]:
        """The groups that words such as "the same *gender*" or "the same *kind*" choose among."""
        if words & stems("gender sex"):
            return list(self.genders.values())
        others = [members for members in self.groups.values() if members not in self.genders.values()]
        return others if words & stems("kind type sort group category team topic subject") - self.heading_words else []

    @cached_property
    def says_directly(self) -> bool:
        return bool(stems("directly immediately immediate") & self.clue_words.keys())

    @cached_property
    def faces_outwards(self) -> bool:
        return bool(self.story_words & stems("outward outwards outside away") and self.story_words & stems("face"))


def _most_uses_of_a_family(uses: Counter[str]) -> int:
    """How often a list has words of one kind of lacking, if that is too often to be denials."""
    most = max(sum(uses[word] for word in family) for family in LACKING_FAMILIES)
    return most if most > _DENIALS_ALIKE else 0


def _verbs_among(words: Sequence[Token]) -> set[str]:
    """Those that say how a row has the item which follows. In a comparison they do not."""
    lacking = {word.stem for word in words if word.stem in LACKING}
    if any(word.key in ("than", "before", "after") for word in words):
        return set()
    if any(word.key == "of" for word in words):
        return lacking
    return lacking | {word.stem for word in words if word.is_content and is_verb_form(word.key)}
