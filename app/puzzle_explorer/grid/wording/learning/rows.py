"""What the clues take a row to be: a person or a thing, by what noun, and which phrases name one."""

import re
from collections import Counter
from collections.abc import Sequence

from puzzle_explorer.grid.speech.nouns import noun_of
from puzzle_explorer.grid.speech.phrase_book import HABIT, IDENTITY, NAME, are_of_kind, is_person, phrase_book
from puzzle_explorer.grid.speech.predicate import is_participle
from puzzle_explorer.grid.speech.setting import has_first_names, has_genders, has_plurals, lists_people, lists_surnames
from puzzle_explorer.grid.speech.speaker import Speaker
from puzzle_explorer.grid.wording.learning.evidence import Evidence
from puzzle_explorer.grid.wording.learning.excerpts import Excerpt, is_verb
from puzzle_explorer.grid.wording.learning.shapes import head_of, is_a_doer, is_bare, is_described, is_possessive
from puzzle_explorer.language.dictionary import is_plural
from puzzle_explorer.language.inflection import singular
from puzzle_explorer.language.numbers import number_word
from puzzle_explorer.language.words import word_set

_SAYS_A_GENDER = word_set("man woman boy girl lady gentleman guy gal fellow chap lad lass husband wife son daughter")
_GOES_WITH_ANY_ITEM = word_set(
    "owner fan lover enthusiast player drinker eater smoker grower driver rider student teacher keeper collector"
    " speaker wearer buyer seller resident native winner user reader"
)
"""Nouns after an item that could follow any other of its category: "the tea drinker", but not "the ballet dancer"."""
_ALWAYS_SOMEBODYS = word_set("entry project order purchase item")
_SAID_OF_THINGS = word_set("about showing featuring containing depicting costing")
_SAYS_NOTHING_OF_ITS_OWN = word_set("name breed species")


class Rows:
    """`noun` is empty if nothing shows it."""

    def __init__(self, say: Speaker, found: Sequence[Evidence], story: str) -> None:
        self._say, self._found, self._categories = say, found, say.layout.categories
        self._nouns = [noun_of(category) for category in self._categories]
        self._all = [(index, row) for index, evidence in enumerate(found) for row in evidence.rows]
        self._people = {head_of(row) for _, row in self._all if "who" in row or is_person(head_of(row))}
        self._namers = [index for index in range(len(found)) if self._stands_alone(index)]
        self.are_people = self._are_people()
        self.noun = self._noun(story)
        if not self.noun and say.has_people:
            # With no word for the things, the rows are better spoken of as the people that the lists have.
            self.are_people = True
            self.noun = self._noun(story)
        self._synonyms = self._synonyms_of_noun()

    def _noun(self, story: str) -> str:
        return self._noun_in_clues() or self._noun_in_story(story) or self._usual_noun()

    def _stands_alone(self, index: int) -> bool:
        """Whether the category's items mostly stand as names do, and not as owners or objects."""
        rows = self._found[index].rows
        category = self._categories[index]
        are_names = not category.items[0].islower() or has_first_names(category)
        if category.scale or self._say.voices[index].rank == HABIT or not are_names:
            return False
        return bool(rows) and 2 * sum(map(is_bare, rows)) >= len(rows) and not self._is_an_object(index, "{}")

    def _is_an_object(self, index: int, row: str) -> bool:
        """Whether a row does something to this, as in "sleeps on the {}"."""
        facts = [said.phrase for said in self._found[index].facts]
        deeds = [fact for fact in facts if fact.endswith(f" {row}") and not fact.endswith(f" the {row}")]
        return any(deed.removesuffix(f" {row}") not in ("is", "was", "is a", "was a") for deed in deeds)

    def _are_people(self) -> bool:
        """They are if people's names stand alone, unless the clues keep calling them something else."""
        if self._are_animals():
            return False
        if self._say.has_people and self._has_what_only_people_have():
            return True
        heads = [(index, head_of(row)) for index, row in self._all if head_of(row) not in ("", "one")]
        of_people = sum(head in self._people for _, head in heads)
        named = [self._categories[index] for index in self._namers]
        if not of_people and self._are_named_things(heads):
            return False
        if any(lists_people(each) and noun_of(each) != "name" for each in named):
            return True
        if any(lists_people(each) or has_first_names(each) for each in named):
            return of_people > 0 or not self._has_a_thing_noun(heads)
        return 2 * of_people > len(heads) if heads else self._say.has_people

    def _are_animals(self) -> bool:
        """Where some named creatures have breeds, the rows are those, and not their owners."""
        has_breeds = not {"breed", "species"}.isdisjoint(self._nouns)
        return has_breeds and any(not lists_people(self._categories[index]) for index in self._namers)

    def _has_what_only_people_have(self) -> bool:
        if self._say.setting.home or any(lists_surnames(each) or has_genders(each) for each in self._categories):
            return True
        nationals = [index for index, each in enumerate(self._categories) if are_of_kind(each.items, "Nationality")]
        return any(self._found[index].rows.count(("the", "{}")) > 1 for index in nationals) or self._only_own_things()

    def _only_own_things(self) -> bool:
        """Whether all that the clues call by a noun is somebody’s item of a list, as in "Fiona’s vegetable"."""
        called = [row for _, row in self._all if head_of(row) not in ("", "one")]
        lists = {noun for noun, each in zip(self._nouns, self._categories, strict=True) if each.items[0].islower()}
        are_owned = all(is_possessive(row) and head_of(row) in (*lists, "number") for row in called)
        return bool(called) and are_owned and self._say.setting.names is not None

    def _are_named_things(self, heads: Sequence[tuple[int, str]]) -> bool:
        """Whether the names that stand alone most often are those of things that rows are called by, such as films."""
        most = max(range(len(self._found)), key=lambda index: sum(map(is_bare, self._found[index].rows)))
        if self._categories[most].scale or self._categories[most].items[0].islower():
            return False
        if lists_people(self._categories[most]) or has_first_names(self._categories[most]):
            return False
        return any(head == self._nouns[most] for _, head in heads)

    def _has_a_thing_noun(self, heads: Sequence[tuple[int, str]]) -> bool:
        """Whether some noun heads the list of names, or is used of rows by way of several categories."""
        own = {self._nouns[index] for index in self._namers}
        uses = Counter(head for _, head in set(heads) if head in own or head not in self._nouns)
        if any(count > 1 or head in own for head, count in uses.items()):
            return True
        is_headed_as_things = any(noun not in ("name", "first name") and not is_a_doer(noun) for noun in own)
        return is_headed_as_things and not any(head in self._nouns for _, head in heads)

    def _noun_in_clues(self) -> str:
        """Among people, only a noun with a description is sure to be no "tea drinker"."""
        rows = [row for _, row in self._all if not self.are_people or (is_described(row) and row[2] != "of")]
        heads = Counter(filter(self._can_be_the_noun, map(head_of, rows)))
        headings = [self._nouns[index] for index in self._namers if self._nouns[index] in heads]
        headings = headings or [noun for noun in self._nouns if noun in heads]
        if not headings and not self.are_people and (own := self._heading_of_names()):
            # "The fly catcher" says what one frog did, and is no word for them all.
            by_several = [
                head for head in heads if len({index for index, row in self._all if head_of(row) == head}) > 1
            ]
            return max(by_several, key=heads.__getitem__, default=own)
        return max(headings or heads, key=heads.__getitem__, default="")

    def _heading_of_names(self) -> str:
        """'frog', where the names are listed as Frogs."""
        named = (self._categories[index] for index in self._namers)
        lists = [each for each in named if is_plural(each.name.lower()) and not lists_people(each)]
        return next((noun_of(each) for each in lists if not _is_an_attribute(noun_of(each))), "")

    def _can_be_the_noun(self, head: str) -> bool:
        if not head.islower() or head == "one" or (head in _SAYS_A_GENDER and head not in self._nouns):
            return False
        return (head in self._people) == self.are_people and not self._is_a_measure(head)

    def _is_a_measure(self, head: str) -> bool:
        return head.endswith("number") or any(head == self._nouns[axis] for axis in self._say.rulers)

    def _noun_in_story(self, story: str) -> str:
        """'friend', from "Five friends"."""
        size = self._say.layout.size
        for counted in re.findall(rf"\b(?:{number_word(size)}|{size}) ([a-z]+)\b", story.lower()):
            noun = singular(counted)
            if is_plural(counted) and is_person(noun) == self.are_people and noun not in _SAYS_A_GENDER:
                return noun
        return ""

    def _usual_noun(self) -> str:
        if self.are_people == self._say.has_people:
            return self._say.row_noun
        return (
            "person"
            if self.are_people
            else next((self._nouns[k] for k in self._namers if self._nouns[k] != "name"), "")
        )

    def _synonyms_of_noun(self) -> set[str]:
        """Other words for a row: those that fill the same phrase as the noun, or as another of them."""
        alike: dict[tuple[int, str], set[str]] = {}
        for index, row in self._all:
            if head := head_of(row):
                alike.setdefault((index, " ".join(row).replace(head, "")), set()).add(head)
        synonyms = {self.noun, "one"}
        if self.are_people:
            synonyms |= _SAYS_A_GENDER | {"person"}
        for _ in alike:
            synonyms.update(*(heads for heads in alike.values() if heads & synonyms))
        return {head for head in synonyms if not self._is_somebodys(head)}

    def _is_somebodys(self, head: str) -> bool:
        """Whether the noun is for something that each of the people has."""
        if not self.are_people or head in self._people or head in (self.noun, "one"):
            return False
        return head in _ALWAYS_SOMEBODYS or head in self._nouns or self._is_owned(head)

    def _is_owned(self, head: str) -> bool:
        return any(is_possessive(row) and head_of(row) == head for _, row in self._all)

    def is_named_by(self, row: Sequence[str], index: int) -> bool:
        """Whether the phrase names a row. Among people, "the red car", "Ann’s dog" and "coffee" name what one has."""
        head = head_of(row)
        if not head:
            return self._is_named_without_a_noun(row, index)
        if not self.are_people:
            return head in ("one", self.noun) or not (head in self._people or self._is_a_measure(head))
        if head == "one" and is_described(row) and (is_participle(row[2]) or row[2] in _SAID_OF_THINGS):
            return False  # "The one planted in corn" is a plot.
        is_a_person = head in self._people | self._synonyms or (is_a_doer(head) and head not in self._nouns)
        return is_a_person and not (is_possessive(row) and head not in self._people)

    def suits_every_item(self, row: Sequence[str], index: int) -> bool:
        """Among people, a noun that follows one item may belong to that item alone."""
        head = head_of(row)
        if tuple(row[-2:]) in (("who", "{}"), ("that", "{}")):
            return all(is_verb(item.split()[0]) for item in self._categories[index].items)
        if not (self.are_people and head) or is_described(row) or is_possessive(row):
            return True
        is_repeated = self._found[index].rows.count(tuple(row)) > 1 and head.split()[-1] not in self._synonyms
        is_usual = head.split()[-1] in _GOES_WITH_ANY_ITEM and not has_plurals(self._categories[index])
        return is_repeated or is_usual or head in self._nouns

    def _is_named_without_a_noun(self, row: Sequence[str], index: int) -> bool:
        rank, text = self._say.voices[index].rank, " ".join(row)
        if are_of_kind(self._categories[index].items, "Colour") and not is_bare(row):
            return False
        if is_bare(row):
            is_usual = len(row) == 1 or self._found[index].rows.count(tuple(row)) > 1
            return index in self._namers and is_usual and not self._lists_owners(index)
        if not self.are_people:
            return not self._is_an_object(index, text) and self._can_be_the_rows(index)
        is_said_to_be = any(said.phrase in (f"is {text}", f"was {text}") for said in self._found[index].facts)
        is_worn = self._nouns[index] in ("costume", "disguise")
        return is_worn or rank <= IDENTITY or (rank != HABIT and is_said_to_be) or text.endswith("old")

    def _lists_owners(self, index: int) -> bool:
        """Whether the category has people, where the rows are things."""
        noun = self._nouns[index]
        if self.are_people or noun in ("name", self.noun):
            return False
        return is_person(noun) or (self.noun in self._nouns and has_first_names(self._categories[index]))

    def _can_be_the_rows(self, index: int) -> bool:
        """Whether "the {}" can be one of the things. "The elk" is no trail, and "the butler" no book."""
        category, noun = self._categories[index], self._nouns[index]
        if has_plurals(category) or is_person(noun) or are_of_kind(category.items, "Job"):
            return False
        return noun == self.noun or _is_an_attribute(noun) or self.noun not in self._nouns

    def with_the_noun(self, row: Sequence[str]) -> str:
        head, text = head_of(row), " ".join(row)
        if self.are_people:
            text = text.replace(f"the {head} that ", f"the {head} who ", 1)
        is_a_synonym = head in self._synonyms or (is_possessive(row) and not self.are_people)
        if is_a_synonym and self.noun and head.islower() and f"{head} of " not in text:
            return re.sub(rf"(?<![\w-]){re.escape(head)}(?![\w’-])", lambda _: self.noun, text, count=1)
        return text

    def part_named_by(self, subject: Excerpt) -> str | None:
        """Empty for a row itself, "entry" for what a person has, and None if there is no telling."""
        index = self._say.layout.category_of(subject.item)
        is_a_name = is_bare(subject.phrase) and (index in self._namers or self._say.voices[index].rank == NAME)
        if self.is_named_by(subject.phrase, index) or (is_a_name and self.are_people):
            return ""
        head = head_of(subject.phrase)
        if not self.are_people or is_bare(subject.phrase):
            return None
        if not head:
            return None if self._categories[index].scale or _is_an_attribute(self._nouns[index]) else self._nouns[index]
        if is_person(head) and head in self._nouns:
            return ""
        return head if self._is_owned(head) or head in self._nouns or is_described(subject.phrase) else None


def _is_an_attribute(noun: str) -> bool:
    """Whether the noun only describes something: nothing is done by a type or a breed."""
    return noun in _SAYS_NOTHING_OF_ITS_OWN or noun in phrase_book().attributes.split()
