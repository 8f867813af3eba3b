"""The likeliest settings of a text."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.core.formula.parser import quoted
from puzzle_explorer.core.importing.reading import Corrections, ItemList
from puzzle_explorer.grid.puzzle import MAX_CATEGORIES, MAX_ITEMS, Category, Group, check_categories
from puzzle_explorer.grid.reading.layout.headings import is_task
from puzzle_explorer.grid.reading.layout.parts import Layout, layout_of, sample_of
from puzzle_explorer.grid.reading.lists.choice import Choice, choices_of
from puzzle_explorer.grid.reading.mentions import Lexicon
from puzzle_explorer.grid.reading.setting.categories import categories_of, category_of, stand_ins
from puzzle_explorer.grid.reading.setting.classes import known_groups
from puzzle_explorer.grid.reading.setting.gender import guessed_beside
from puzzle_explorer.grid.reading.setting.groups import (
    Found,
    groups_in,
    printed_groups,
    shared_word_groups,
    with_groups,
    without_tags,
)
from puzzle_explorer.grid.reading.setting.notes import note_on_group, notes_on
from puzzle_explorer.grid.reading.setting.orders import unlisted_orders, with_circle
from puzzle_explorer.grid.reading.setting.places import is_round
from puzzle_explorer.grid.reading.setting.story import Telling, telling_of
from puzzle_explorer.language.tokens import Token, tokens_of

_RIVAL_LISTS = 2
_SEATS = ("seat", "chair", "position", "place", "number")
_SIDES = {"left", "right", "clockwise", "anticlockwise", "counterclockwise", "before", "after", "follows", "behind"}
_DIRECTIONS = {*_SIDES, "from"}
_NO_CORRECTIONS = Corrections()


@dataclass(frozen=True)
class Setting:
    """A puzzle, but for what its clues mean. Where the lists make no grid, `problem` says why."""

    title: str = ""
    story: tuple[str, ...] = ()
    clues: tuple[str, ...] = ()
    asides: tuple[str, ...] = ()
    """The sentences of the story that name items, and so may be clues too."""
    categories: tuple[Category, ...] = ()
    spelt: Mapping[str, str] = field(default_factory=dict)
    """The rules of those clues that need no reading, by their text."""
    added: frozenset[str] = frozenset()
    """The names of the categories of ranks that no list gives, and that go if no clue uses them."""
    unnamed: frozenset[str] = frozenset()
    """The items that stand in for ones which the text never names."""
    notes: tuple[str, ...] = ()
    problem: str = ""


def settings_of(text: str, corrections: Corrections = _NO_CORRECTIONS) -> Iterator[Setting]:
    """At least one setting and a few at most, best first. Lists that the user has corrected are taken as they are."""
    layout = layout_of(text)
    choices = choices_of(layout)
    if corrections.lists is not None:
        yield _corrected(layout, next(choices), corrections)
        return
    yield from _settings(layout, next(choices), corrections)
    rivals = (next(_settings(layout, each, corrections)) for each in choices)
    yield from islice((each for each in rivals if not each.problem), _RIVAL_LISTS)


def _settings(layout: Layout, choice: Choice, corrections: Corrections) -> Iterator[Setting]:
    """Those with these lists. They differ in the orders that are added."""
    untagged = [without_tags(each) for each in choice.lists[:MAX_CATEGORIES]]
    text = " ".join(sample_of(layout.clues or layout.prose))
    categories, unnamed = categories_of([each for each, _ in untagged], min(choice.size, MAX_ITEMS), text)
    lexicon = Lexicon(categories, sample_of(layout.clues), corrections.taught)
    telling = telling_of(layout, choice.listing, lexicon)
    sample, story = sample_of(telling.clues), " ".join(sample_of(telling.story))
    groups = [
        *printed_groups([*choice.parts, *(part for _, parts in untagged for part in parts)], categories),
        *_groups_of_story(telling, lexicon),
        *shared_word_groups(sample, lexicon),
    ]
    stated = {each.group.name for each in groups}
    known = [each for each in known_groups(sample, story, lexicon) if each.group.name not in stated]
    categories = with_groups(categories, [*groups, *known])
    notes = (*notes_on(choice, categories, story), *(note_on_group(each.group) for each in known))
    for ranks in unlisted_orders(categories, story, sample, lexicon):
        whole = [*ranks.categories, *categories]
        setting = _assembled(layout, telling, with_circle(whole) if is_round(story, sample) else whole)
        yield replace(setting, added=ranks.tentative, unnamed=unnamed, notes=notes)


def _groups_of_story(telling: Telling, lexicon: Lexicon) -> list[Found]:
    """The groups that the story sets up. A sentence that does so is taken off the asides."""
    clue_words = frozenset(token.stem for clue in sample_of(telling.clues) for token in tokens_of(clue))
    groups = []
    for sentence in sample_of(telling.story):
        found = groups_in(sentence, lexicon, clue_words)
        if is_task(sentence):
            found = [each for each in found if each.group.name in ("woman", "man")]
        if found:
            groups += found
            telling.asides = [aside for aside in telling.asides if aside != sentence]
    return groups


def _corrected(layout: Layout, choice: Choice, corrections: Corrections) -> Setting:
    lists = corrections.lists or ()
    size = min(MAX_ITEMS, max((len(each.items) for each in lists), default=0))
    unnamed = [stand_ins(each.name, size - len(each.items)) for each in lists]
    categories = [
        _category(replace(each, items=(*each.items, *more))) for each, more in zip(lists, unnamed, strict=True)
    ]
    telling = telling_of(layout, choice.listing, Lexicon(categories, sample_of(layout.clues), corrections.taught))
    return replace(_assembled(layout, telling, categories), unnamed=frozenset[str]().union(*unnamed))


def _category(corrected: ItemList) -> Category:
    name, items = corrected.name, corrected.items
    category = (
        category_of(name, items, is_in_order=True) if corrected.arrangement == "ordered" else Category(name, items)
    )
    if corrected.arrangement == "circular":
        category = replace(category, ordered=True, circular=True)
    groups = tuple(
        Group(group, tuple(item for item in members if item in items)) for group, members in corrected.groups.items()
    )
    return replace(category, groups=groups, guessed=tuple(item for item in items if item in corrected.guessed))


def _assembled(layout: Layout, telling: Telling, categories: Sequence[Category]) -> Setting:
    problem = _problem(categories, telling)
    added = dict(() if problem else _anchor(categories, sample_of([*telling.clues, *telling.asides])))
    added |= {} if problem else dict(_genders(categories))
    return Setting(
        layout.title,
        tuple(telling.story),
        (*telling.clues, *added),
        tuple(telling.asides),
        tuple(categories),
        layout.spelt | added,
        problem=problem,
    )


def _problem(categories: Sequence[Category], telling: Telling) -> str:
    if len(categories) < 2:
        found = "Only one list of items was" if categories else "No lists of items were"
        return f"{found} found, and a logic puzzle needs two or more, such as “Pets: cat, dog, fish”."
    try:
        check_categories(tuple(categories))
    except PuzzleError as error:
        return f"{error} In a logic grid every item goes with exactly one item of each other list."
    if not (telling.clues or telling.asides):
        return "The lists were found, but no clues. Add sentences about the items, such as “Ann has the cat.”"
    return ""


def _anchor(categories: Sequence[Category], clues: Sequence[str]) -> Iterator[tuple[str, str]]:
    """At a round table where no clue names a seat, a clue and its rule that keep the table from turning. Where none
    tells left from right either, another keeps it from being mirrored."""
    seats = next((each for each in categories if each.circular), None)
    lexicon = Lexicon([seats] if seats else [])
    if not seats or any(_names_a_seat(tokens_of(clue), lexicon) for clue in clues):
        return
    person = next(each for each in categories if each is not seats)
    text = f"{person.items[0]} is in seat {seats.items[0]}. (Added, so that turning the table makes no new solution.)"
    yield text, f"same({_named(person, 0, categories)}, {_named(seats, 0, categories)})"
    if len(person.items) > 2 and not any(token.key in _SIDES for clue in clues for token in tokens_of(clue)):
        second, third = (f"value({_named(person, at, categories)}, on={quoted(seats.name)})" for at in (1, 2))
        text = f"{person.items[1]} has a lower seat than {person.items[2]}."
        yield f"{text} (Added, so that the mirror image makes no new solution.)", f"{second} < {third}"


def _genders(categories: Sequence[Category]) -> Iterator[tuple[str, str]]:
    """A clue and its rule for each person who must take a woman's part, or a man's."""
    stated = {group.name for category in categories for group in category.groups}
    for item, gender in guessed_beside(categories).items():
        other = "man" if gender == "woman" else "woman"
        rule = f'is_a({quoted(item)}, "{gender}")' if gender in stated else f'not is_a({quoted(item)}, "{other}")'
        if sum(item in each.items for each in categories) == 1:
            yield f"{item} is a {gender}. (Added, as a guess from the name.)", rule


def _named(category: Category, at: int, categories: Sequence[Category]) -> str:
    """One of the category's items, as a rule names it."""
    item = category.items[at]
    is_shared = sum(item.casefold() == other.casefold() for each in categories for other in each.items) > 1
    return quoted(f"{category.name}: {item}" if is_shared else item)


def _names_a_seat(tokens: Sequence[Token], seats: Lexicon) -> bool:
    """As "in seat 2" does, but not "two seats away" or "second to the left"."""
    for mention in seats.mentions(tokens):
        before = {token.key for token in tokens[max(0, mention.start - 2) : mention.start]}
        after = [token.key for token in tokens[mention.end : mention.end + 4]]
        is_nth = tokens[mention.start].ordinal and after[:1] in (["seat"], ["chair"]) and not _DIRECTIONS & set(after)
        if not mention.optional or is_nth or (before.intersection(_SEATS) and after[:1] != ["seats"]):
            return True
    return False
