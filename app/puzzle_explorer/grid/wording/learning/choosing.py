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
from puzzle_explorer.grid.speech.phrase_book import NAME, PLACE, are_of_kind, is_person
from puzzle_explorer.grid.speech.phrases import opposite
from puzzle_explorer.grid.speech.predicate import predicate_of
from puzzle_explorer.grid.speech.rulers import Ruler
from puzzle_explorer.grid.speech.setting import lists_surnames
from puzzle_explorer.grid.speech.speaker import Speaker, speaker_of
from puzzle_explorer.grid.wording.learning.evidence import Evidence, Gatherer
from puzzle_explorer.grid.wording.learning.excerpts import COPULAS, is_verb
from puzzle_explorer.grid.wording.learning.fallbacks import in_the_puzzles_tense, without_a_guess
from puzzle_explorer.grid.wording.learning.places import as_a_count, with_its_direction
from puzzle_explorer.grid.wording.learning.rows import Rows
from puzzle_explorer.grid.wording.learning.shapes import is_bare, is_described
from puzzle_explorer.grid.words import NO_WORDS, SLOT, Words, check_words
from puzzle_explorer.language.dictionary import is_plural
from puzzle_explorer.language.inflection import singular
from puzzle_explorer.language.words import word_set

_MOST_STORY_READ = 2_000
_LONGEST_CLUE_READ = 600
_MOST_VERBS_SEEN_ONCE = 2
_OF_ALL_SORTS = word_set("pastime hobby entertainment activity chore task problem excuse act talent")


def with_learned_words(grid: Grid) -> Grid:
    """The grid with words for each category that has none. Raises `PuzzleError` if it is ill-formed."""
    bare = tuple(replace(category, words=NO_WORDS) for category in grid.categories)
    say = speaker_of(layout_of(bare))
    gatherer = Gatherer(say)
    for clue in grid.clues:
        if clue.rule and 0 < len(clue.text) <= _LONGEST_CLUE_READ:
            gatherer.read(clue.text, parse(clue.rule, scope_of(say.layout)))
    story = grid.story[:_MOST_STORY_READ]
    rows = Rows(say, gatherer.found, story)
    learned = [_words(say, rows, index, evidence, story) for index, evidence in enumerate(gatherer.found)]
    text = " ".join([story, *(clue.text[:_LONGEST_CLUE_READ] for clue in grid.clues)])
    if rows.noun != say.row_noun or any(words != NO_WORDS for words in learned):
        learned[0] = structs.replace(learned[0], noun=rows.noun)
    return _with_words(grid, _completed(_with_words(replace(grid, categories=bare), learned), say, text))


def _completed(grid: Grid, say: Speaker, text: str) -> list[Words]:
    """Each category's words, with what the text as a whole shows. `say` speaks without learned words."""
    learned, completed = speaker_of(layout_of(grid.categories)), []
    for index, category in enumerate(grid.categories):
        if ruler := say.rulers.get(index):
            words = as_a_count(with_its_direction(category.words, ruler, text), category, ruler, text)
        else:
            words = without_a_guess(category.words, category, learned.voices[index], text)
        completed.append(in_the_puzzles_tense(words, category.words, learned.setting))
    if not completed[0].noun and any(words != NO_WORDS for words in completed):
        completed[0] = structs.replace(completed[0], noun=say.row_noun)
    return completed


def _with_words(grid: Grid, learned: Sequence[Words]) -> Grid:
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


def _words(say: Speaker, rows: Rows, index: int, evidence: Evidence, story: str) -> Words:
    if _stands_for_its_people(say, index):
        return NO_WORDS
    named = [row for row in evidence.rows if rows.is_named_by(row, index) and rows.suits_every_item(row, index)]
    category = say.layout.categories[index]
    if rows.are_people and lists_surnames(category):
        return NO_WORDS
    if rows.are_people and say.has_people and say.voices[index].rank == NAME:
        return _with_their_title(named)
    words = _from_the_clues(rows, category, evidence, named)
    if index in say.rulers:
        return _for_a_scale(words, say.rulers[index])
    if rows.are_people and _is_about_somebody_else(words):
        return structs.replace(words, row="")
    if say.voices[index].part and not (words.fact or words.row):
        return structs.replace(words, fact=_fact_in_story(category, story))
    return words


def _from_the_clues(rows: Rows, category: Category, evidence: Evidence, named: Iterable[Sequence[str]]) -> Words:
    names = [rows.with_the_noun(row) for row in named]
    if _is_of_all_sorts(category):
        names = [name for name in names if names.count(name) > 1 or not is_described(name.split())]
    words = _with_a_fact_for_every_item(_said(rows, evidence, row=_commonest(names)), category, evidence)
    if _strays_from_the_fact(words, names, rows.noun):
        words = structs.replace(words, row="")
    if words.row == f"the {SLOT}" and not rows.are_people and rows.noun and _has_plural_names(category):
        words = structs.replace(words, row=f"the {SLOT} {rows.noun}")
    return words


def _is_of_all_sorts(category: Category) -> bool:
    """Whether its items tend to need different verbs: one plays tennis, but not boxing."""
    noun, doings = noun_of(category), [item.endswith("ing") for item in category.items]
    return noun in _OF_ALL_SORTS or (noun == "sport" and any(doings) and not all(doings))


def _with_a_fact_for_every_item(words: Words, category: Category, evidence: Evidence) -> Words:
    """One reads the newspaper but not the radio, a teacher is not her pupil, and "the cherry" leaves out its pie."""
    noun = noun_of(category)
    is_seen_once = sum(said.phrase == words.fact for said in evidence.facts) == 1
    if (is_seen_once and _is_of_all_sorts(category)) or (
        words.fact in ("is {}", "was {}") and is_person(noun) and not words.part
    ):
        return structs.replace(words, fact="", part="")
    with_article = words.fact.replace(f" {SLOT}", f" the {SLOT}")
    if all(map(str.islower, category.items)) and any(said.phrase == with_article for said in evidence.facts):
        words = structs.replace(words, fact=with_article)
    if words.fact.endswith(f"the {SLOT}") and words.row.endswith(f"the {SLOT} {noun}"):
        return structs.replace(words, fact=f"{words.fact} {noun}")
    return words


def _strays_from_the_fact(words: Words, names: Sequence[str], noun: str) -> bool:
    """A description that was seen once may suit one item only, as "on the porch" does. The fact then gives a safer."""
    row = words.row.split()
    if not is_described(row or [SLOT]):
        return False
    if words.part and {"who", "whose", "with", "of", "from"}.isdisjoint(row):
        return bool(words.fact or words.more or words.less) and not words.part.endswith("number")
    if not words.fact or names.count(words.row) != 1:
        return False
    shows_that_they_are_people = "who" in row and not is_person(noun)
    return not ("with" in row or shows_that_they_are_people or words.fact.endswith(" ".join(row[2:])))


def _has_plural_names(category: Category) -> bool:
    """'The Elks' cannot be the subject of "is"."""
    return any(is_plural(item.split()[-1].lower()) for item in category.items)


def _for_a_scale(words: Words, ruler: Ruler) -> Words:
    """A part needs phrases that suit it: its own, or the usual ones of a known sort of scale."""
    if words.part and ruler.is_row:
        return NO_WORDS
    has_phrases = words.fact or words.more or words.less or ruler.usual.id != "plain"
    return words if has_phrases else structs.replace(words, part="")


def _is_about_somebody_else(words: Words) -> bool:
    """One who "is in Ms. Hill’s class" is not Ms. Hill."""
    return bool(words.row) and is_bare(words.row.split()) and f"{SLOT}’s " in words.fact and not words.part


def _with_their_title(named: Iterable[Sequence[str]]) -> Words:
    """'Officer {}', if the clues call the people so."""
    title = _commonest(" ".join(row) for row in named if is_bare(row))
    return NO_WORDS if title == SLOT else Words(title)


def _stands_for_its_people(say: Speaker, index: int) -> bool:
    """Houses and their colours do, which only the usual words get right."""
    has_places = any(voice.rank == PLACE for voice in say.voices)
    return say.voices[index].rank == PLACE or (has_places and index in say.rulers and say.rulers[index].is_row)


def _said(rows: Rows, evidence: Evidence, row: str) -> Words:
    part, facts, less, more = _of_one_subject(rows, evidence)
    # "Was ridden by the jockey in {}" is said of something other than a jockey.
    fact = _chosen_fact([fact for fact in facts if f"the {rows.noun} " not in fact and not _has_itself(rows, fact)])
    lower, higher = _matching(less, more)
    # "The volcano" is then somebody's project, and no name for that somebody.
    is_an_object = fact.endswith(f" the {SLOT}") and fact.split()[0] not in COPULAS
    names_the_part = row == f"the {SLOT}" and (part or (rows.are_people and is_an_object))
    return Words(
        "" if names_the_part else row,
        fact,
        part=part if fact or lower or higher else _part_compared(rows, evidence),
        more=higher,
        less=lower,
        unit=singular(_commonest(evidence.units)),
        lower_case=2 * sum(evidence.lowered) > len(evidence.lowered),
    )


def _part_compared(rows: Rows, evidence: Evidence) -> str:
    """What the clues compare, if that is never the people themselves, though no phrase could be learnt."""
    parts = [part for part in map(rows.part_named_by, evidence.compared) if part is not None]
    return _commonest(parts) if all(parts) else ""


def _has_itself(rows: Rows, fact: str) -> bool:
    """An appointment does not have "the 10:30 appointment", and a friend does not belong to "the choir friend"."""
    return fact.endswith(f" {rows.noun}") and fact.split()[0] not in COPULAS


def _of_one_subject(rows: Rows, evidence: Evidence) -> tuple[str, list[str], list[str], list[str]]:
    """The part that most is said of, and the facts and the comparisons for less and for more that are said of it."""
    sorts = (evidence.facts, evidence.comparisons[False], evidence.comparisons[True])
    parts = {said: rows.part_named_by(said.subject) for sort in sorts for said in sort}
    part = _commonest(each for each in parts.values() if each is not None)
    facts, less, more = ([said.phrase for said in sort if parts[said] == part] for sort in sorts)
    return part, facts, less, more


def _chosen_fact(facts: Sequence[str]) -> str:
    """None, if each item seems to have a verb of its own, as chores do."""
    verbs = Counter(fact.split()[0] for fact in facts)
    return "" if len(verbs) > _MOST_VERBS_SEEN_ONCE and max(verbs.values()) == 1 else _commonest(facts)


def _matching(less: Sequence[str], more: Sequence[str]) -> tuple[str, str]:
    """The commoner comparison alone, where the other can be derived from it, so that the two match."""
    lower, higher = _commonest(less), _commonest(more)
    if higher and len(more) >= len(less) and opposite(higher, ""):
        return "", higher
    return (lower, "") if lower and opposite(lower, "") else (lower, higher)


def _fact_in_story(category: Category, story: str) -> str:
    """'grew the {}', from "each grew a different vegetable"."""
    verb = r"\b((?:is|was) )?([a-z]+)((?: (?:in|to|from|at|for|on|with))?)"
    found = re.search(rf"(?<!\bhe )(?<!\bshe ){verb} a different {re.escape(noun_of(category))}\b", story)
    if not found or not is_verb(found[2]) or found[2] in ("has", "had") or are_of_kind(category.items, "Colour"):
        return ""
    needs_an_article = category.items[0].islower() and not category.items[0].endswith("ing")
    deed = f"{found[1] or ''}{found[2]}{found[3]} {'the ' if needs_an_article else ''}{SLOT}"
    return predicate_of(deed).said()
