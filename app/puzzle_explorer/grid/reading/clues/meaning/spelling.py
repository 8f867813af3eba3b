"""What a clue says of how items are spelt: their letters, their length, and their order in the alphabet."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations

from puzzle_explorer.grid.puzzle import Category
from puzzle_explorer.grid.reading.clues.axes import Axis
from puzzle_explorer.grid.reading.clues.meaning import logic
from puzzle_explorer.grid.reading.clues.meaning.scene import Option, Scene, Senseless
from puzzle_explorer.grid.reading.clues.trees import Cue, Item, Relation, Trait
from puzzle_explorer.language.words import TITLES, stem, stems

_ALPHABET, _LETTERS, _WORDS = (
    stems("alphabet alphabetical alphabetically"),
    stems("letter"),
    stems("name surname word title"),
)
_NEXT_LIST = 1.1


def _lists(scene: Scene, cue: Cue) -> list[int]:
    """The lists of words, first those that the clue speaks of."""
    context = scene.context
    near, around = cue.before | cue.after, cue.around | stems(cue.text.lower())

    def weight(index: int) -> float:
        heading = context.headings[index]
        return (
            len(heading & near) + len(heading & around) - 0.6 * len(heading - around) + 0.5 * (index in context.names)
        )

    lists = [index for index, each in enumerate(context.categories) if all(item[0].isalpha() for item in each.items)]
    return sorted(lists, key=weight, reverse=True)


def _spellings(scene: Scene, cue: Cue) -> dict[Item, str]:
    """The letters of each item of the list that is meant."""
    categories = scene.context.categories
    options = [
        Option(index, f"the spelling of {categories[index].name}", _NEXT_LIST * rank)
        for rank, index in enumerate(_lists(scene, cue))
    ]
    if not options:
        raise Senseless
    index = scene.pick(f"spelling {sorted(cue.before)}", cue.text, options)
    return {Item(index, at): _letters(item) for at, item in enumerate(categories[index].items)}


def _letters(item: str) -> str:
    """Those of the item without its title."""
    first, *rest = item.lower().split()
    words = rest if rest and first.rstrip(".") in TITLES else [first, *rest]
    return "".join(filter(str.isalpha, "".join(words)))


def spelt(scene: Scene, trait: Trait) -> list[Item]:
    spellings = _spellings(scene, trait.cue)
    return [item for item, word in spellings.items() if _is_spelt(trait, word, list(spellings.values()))]


def _is_spelt(trait: Trait, word: str, words: Sequence[str]) -> bool:
    if trait.name in ("longest", "shortest", "length"):
        lengths = {"longest": max(map(len, words)), "shortest": min(map(len, words))}
        return len(word) == (trait.numbers[0] if trait.numbers else lengths[trait.name])
    return bool(trait.words & set({"first": word[:1], "last": word[-1:], "any": word}[trait.name]))


def has_matching_initials(scene: Scene, trait: Trait, row: Item) -> logic.Claim:
    lists = _lists(scene, trait.cue)
    if len(lists) < 2:
        raise Senseless
    headings = scene.context.headings
    if len(lists) > 2 and headings[lists[1]] < headings[lists[0]] and headings[lists[2]] & trait.cue.around:
        del lists[1]  # "First name" has spoken for the word "name".
    first, second = (scene.context.categories[index].items for index in lists[:2])
    matches = logic.any_of(
        logic.all_of([logic.same(row, Item(lists[0], i)), logic.same(row, Item(lists[1], j))])
        for i, a in enumerate(first)
        for j, b in enumerate(second)
        if _letters(a)[:1] == _letters(b)[:1]
    )
    return logic.not_(matches) if trait.name == "different" else matches


def has_namesake(scene: Scene, row: Item) -> logic.Claim:
    """That the row has two items with one word, as Mr. Green with the green hat has."""
    lists = [_by_last_word(category, index) for index, category in enumerate(scene.context.categories)]
    first, second = max(combinations(lists, 2), key=lambda pair: len(pair[0].keys() & pair[1].keys()))
    words = [word for word in first if word in second]
    if len(words) < 2:
        raise Senseless("No two lists have items that are spelt alike.")
    return logic.any_of(logic.all_of([logic.same(row, first[word]), logic.same(row, second[word])]) for word in words)


def _by_last_word(category: Category, index: int) -> dict[str, Item]:
    return {stem(item.split()[-1].lower()): Item(index, at) for at, item in enumerate(category.items)}


def spelling_axis(scene: Scene, relation: Relation) -> Axis | None:
    """The order that "earlier in the alphabet" or "a longer name" compares along. Items may tie in it."""
    words = relation.words | relation.cue.before | (relation.amount.unit if relation.amount else frozenset())
    words -= frozenset[str]().union(*(axis.words for axis in scene.context.axes))
    is_alphabetical = bool(_ALPHABET & (words | relation.cue.around))
    is_length = bool(words & _WORDS and "length" in relation.comparison.topics) or bool(
        words & _LETTERS and (relation.amount or relation.words & _LETTERS)
    )
    if not is_alphabetical and not is_length:
        return None
    spellings = _spellings(scene, relation.cue._replace(before=words))
    sizes = {
        item: sorted(spellings.values()).index(word) if is_alphabetical else len(word)
        for item, word in spellings.items()
    }
    items = sorted(sizes, key=sizes.__getitem__)
    return Axis("", tuple(items), tuple(Fraction(sizes[item]) for item in items))
