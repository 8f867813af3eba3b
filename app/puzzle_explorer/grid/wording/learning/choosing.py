"""Each category's words, chosen from the evidence by how often the puzzle uses them."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from msgspec import structs

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.formula.parser import parse
from puzzle_explorer.grid.forms.catalogue import scope_of
from puzzle_explorer.grid.layout import layout_of
from puzzle_explorer.grid.puzzle import Category, Grid
from puzzle_explorer.grid.speech.nouns import noun_of
from puzzle_explorer.grid.speech.phrase_book import HABIT, IDENTITY, NAME, PLACE, is_person
from puzzle_explorer.grid.speech.phrases import fact_from_row, opposite
from puzzle_explorer.grid.speech.setting import lists_people
from puzzle_explorer.grid.speech.speaker import Speaker, speaker_of
from puzzle_explorer.grid.wording.learning.evidence import Evidence, Gatherer, Said
from puzzle_explorer.grid.wording.learning.excerpts import Excerpt, head_of, is_verb
from puzzle_explorer.grid.words import NO_WORDS, SLOT, Words, check_words
from puzzle_explorer.language.dictionary import is_plural
from puzzle_explorer.language.inflection import singular
from puzzle_explorer.language.numbers import number_word
from puzzle_explorer.language.words import word_set

_SAYS_A_GENDER = word_set("man woman boy girl lady gentleman guy gal fellow chap lad lass husband wife son daughter")
_DOERS = ("er", "or", "ist", "fan", "old")
_SAYS_NOTHING = ("one", "")
_LONGEST_FACT_SEEN_ONCE = 5
_MOST_STORY_READ = 2_000
_LONGEST_CLUE_READ = 600


def with_learned_words(grid: Grid) -> Grid:
    """The grid with words for each category that has none. Raises `PuzzleError` if it is ill-formed."""
    say = speaker_of(layout_of(tuple(replace(category, words=NO_WORDS) for category in grid.categories)))
    gatherer = Gatherer(say)
    for clue in grid.clues:
        if clue.rule and 0 < len(clue.text) <= _LONGEST_CLUE_READ:
            gatherer.read(clue.text, parse(clue.rule, scope_of(say.layout)))
    learned = _Chooser(say, gatherer.found, grid.story[:_MOST_STORY_READ]).words()
    categories = (
        replace(category, words=words) if category.words == NO_WORDS and _is_usable(words) else category
        for category, words in zip(grid.categories, learned, strict=True)
    )
    return replace(grid, categories=tuple(categories))


def _is_usable(words: Words) -> bool:
    try:
        check_words("", words)
    except PuzzleError:
        return False
    return True


def _commonest(options: Iterable[str]) -> str:
    """Of equals, the shortest."""
    counts = Counter(options)
    return min(counts, key=lambda option: (-counts[option], len(option)), default="")


def _is_bare(row: Sequence[str]) -> bool:
    """'Ann', 'Officer Fox'."""
    return row[-1] == SLOT and all(word[0].isupper() for word in row[:-1])


def _says_is(said: Said) -> bool:
    return said.phrase.startswith(("is ", "was "))


def _is_possessive(row: Sequence[str]) -> bool:
    return any(word.endswith("’s") for word in row[:-1])


class _Chooser:
    def __init__(self, say: Speaker, found: Sequence[Evidence], story: str) -> None:
        self._say, self._found, self._story = say, found, story
        self._categories = say.layout.categories
        rows = [row for evidence in found for row in evidence.rows]
        self._heads = Counter(filter(None, map(head_of, rows)))
        self._people = {head_of(row) for row in rows if "who" in row or is_person(head_of(row))}
        self._has_people = self._are_rows_people()
        self._noun = self._row_noun()
        self._synonyms = self._synonyms_of_noun()
        self._belongings = {head_of(row) for row in rows if _is_possessive(row)} | set(map(noun_of, self._categories))
        self._belongings -= self._people | self._synonyms

    def _are_rows_people(self) -> bool:
        """They are if people's names stand alone, and are things if those names mostly own something."""
        for category, evidence in zip(self._categories, self._found, strict=True):
            if lists_people(category) and noun_of(category) != "name" and evidence.rows:
                return 2 * sum(map(_is_bare, evidence.rows)) >= len(evidence.rows)
        rows = [row for evidence in self._found for row in evidence.rows if head_of(row) not in _SAYS_NOTHING]
        of_people = sum(head_of(row) in self._people for row in rows)
        if self._say.has_people and (self._say.setting.home or not rows):
            return True
        bare_people = any(
            self._say.setting.names == category and any(map(_is_bare, evidence.rows))
            for category, evidence in zip(self._categories, self._found, strict=True)
        )
        return of_people > 0 if bare_people and self._say.has_people else 2 * of_people > len(rows)

    def _row_noun(self) -> str:
        """What the clues call a row when they go on to describe it, or else what the story counts."""
        described = [row for evidence in self._found for row in evidence.rows if fact_from_row(" ".join(row), False)]
        heads = Counter(head for head in map(head_of, described) if self._can_be_the_noun(head))
        if not self._has_people:
            heads += Counter({head: count for head, count in self._heads.items() if self._can_be_the_noun(head)})
        listed = [noun_of(category) for category in self._categories if noun_of(category) in heads]
        noun = max(listed or heads, key=heads.__getitem__, default="") or self._counted_in_story()
        return noun or (self._say.row_noun if self._has_people == self._say.has_people else "")

    def _can_be_the_noun(self, head: str) -> bool:
        if (
            not head.islower()
            or head in _SAYS_NOTHING
            or (head in _SAYS_A_GENDER and head not in map(noun_of, self._categories))
        ):
            return False
        return (head in self._people) == self._has_people

    def _counted_in_story(self) -> str:
        """'friend', from "Five friends"."""
        size = self._say.layout.size
        for noun in re.findall(rf"\b(?:{number_word(size)}|{size}) ([a-z]+)\b", self._story, re.IGNORECASE):
            noun = noun.lower()
            if is_plural(noun) and is_person(noun) == self._has_people and singular(noun) not in _SAYS_A_GENDER:
                return singular(noun)
        return ""

    def _synonyms_of_noun(self) -> set[str]:
        """Other words for a row: those with which the clues describe one, and those that fill the same phrase."""
        alike: dict[tuple[int, str], set[str]] = {}
        for index, evidence in enumerate(self._found):
            for row in evidence.rows:
                if head := head_of(row):
                    alike.setdefault((index, " ".join(row).replace(head, "")), set()).add(head)
        synonyms = {self._noun, "one", *(self._people & (_SAYS_A_GENDER | {"person"}) if self._has_people else ())}
        for _ in alike:
            synonyms.update(*(heads for heads in alike.values() if heads & synonyms))
        return synonyms

    def words(self) -> list[Words]:
        words = [self._words(index) for index in range(len(self._categories))]
        if self._noun != self._say.row_noun or any(each != NO_WORDS for each in words):
            words[0] = structs.replace(words[0], noun=self._noun)
        return words

    def _words(self, index: int) -> Words:
        evidence, voice, ruler = self._found[index], self._say.voices[index], self._say.rulers.get(index)
        lower_case = 2 * sum(evidence.lowered) > len(evidence.lowered)
        # Houses stand for those who live in them, which only the usual words get right.
        has_places = any(each.rank == PLACE for each in self._say.voices)
        is_a_list_of_names = self._has_people and voice.rank == NAME and self._say.has_people
        if is_a_list_of_names and all(row == (SLOT,) or not _is_bare(row) for row in evidence.rows):
            return NO_WORDS
        if voice.rank == PLACE or (ruler and ruler.is_row and has_places):
            return NO_WORDS
        row = _commonest(self._with_the_noun(row) for row in evidence.rows if self._names_a_row(row, index))
        facts = [said for said in evidence.facts if self._is_of_a_row(said)]
        less, more = ([said for said in evidence.comparisons[way] if self._is_of_a_row(said)] for way in (False, True))
        part = _commonest(self._part(said) for said in (*facts, *less, *more))
        if ruler and ruler.is_row and part:
            return NO_WORDS
        fact, lower, higher = (
            _commonest(said.phrase for said in each if self._part(said) == part) for each in (facts, less, more)
        )
        if lower and higher and opposite(higher, ""):
            # One of them gives the other, and so the two match.
            lower, higher = ("", higher) if len(more) >= len(less) or not opposite(lower, "") else (lower, "")
        if len(fact.split()) > _LONGEST_FACT_SEEN_ONCE and sum(said.phrase == fact for said in facts) == 1 and row:
            fact = "" if fact_from_row(row, False) else fact
        if not fact and not row and not ruler and voice.part:
            fact = self._fact_in_story(self._categories[index])
        unit = singular(_commonest(evidence.units))
        return Words(row, fact, part, higher, lower, unit=unit, lower_case=lower_case)

    def _names_a_row(self, row: Sequence[str], index: int) -> bool:
        """Among people, "the red car", "Ann’s dog" and "coffee" name what a row has."""
        if not self._has_people:
            return True
        head = head_of(row)
        if _is_possessive(row) or head in self._belongings:
            return False
        if fact_from_row(" ".join(row), False):
            return True
        if head:
            return head in self._people | self._synonyms or head.endswith(_DOERS)
        rank, facts = self._say.voices[index].rank, self._found[index].facts
        is_said_to_be = any(said.phrase.partition(" ")[2] == " ".join(row) for said in facts if _says_is(said))
        return rank <= IDENTITY or (rank != HABIT and is_said_to_be) or lists_people(self._categories[index])

    def _with_the_noun(self, row: Sequence[str]) -> str:
        head, text = head_of(row), " ".join(row)
        if head in self._synonyms and self._noun and head.islower():
            return re.sub(rf"(?<![\w-]){re.escape(head)}(?![\w’-])", lambda _: self._noun, text, count=1)
        return text

    def _is_of_a_row(self, said: Said) -> bool:
        """Where the rows are things, "Ann bought the kite" is said of an owner and not of a row."""
        subject = said.subject
        if subject is None:
            return True
        if self._has_people:
            return self._part(said) in self._belongings | {""}
        if not _is_bare(subject.phrase):
            return True
        rows = self._found[self._say.layout.category_of(subject.item)].rows
        return 2 * sum(map(_is_bare, rows)) >= len(rows)

    def _part(self, said: Said) -> str:
        """What a person has, if the phrase is said of that: "entry"."""
        subject: Excerpt | None = said.subject
        if subject is None:
            return ""
        index = self._say.layout.category_of(subject.item)
        if self._names_a_row(subject.phrase, index):
            return ""
        return head_of(subject.phrase) or noun_of(self._categories[index])

    def _fact_in_story(self, category: Category) -> str:
        """'grew the {}', from "each grew a different vegetable"."""
        found = re.search(
            rf"\b([a-z]+)((?: (?:in|to|from|at|for|on|with))?) a different {re.escape(noun_of(category))}\b",
            self._story,
        )
        if not found or not is_verb(found[1]) or found[1] in ("has", "had"):
            return ""
        return f"{found[1]}{found[2]} {'the ' if category.items[0].islower() else ''}{SLOT}"
