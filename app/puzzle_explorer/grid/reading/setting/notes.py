"""What the user should be told about the lists that were chosen."""

import re
from collections.abc import Iterator, Sequence

from puzzle_explorer.grid.puzzle import Category, Group
from puzzle_explorer.grid.reading.knowledge import kinds_of
from puzzle_explorer.grid.reading.lists.candidate import Origin, shape_of
from puzzle_explorer.grid.reading.lists.choice import Choice
from puzzle_explorer.language.prose import counted, listed

_SHARES_ITEMS = re.compile(
    r"\b(?:each (?:\w+ ){1,3}(?:one or (?:more|two)|at least (?:one|two)) \w+"
    r"|each (?:\w+ )?(?:\w+s|\w+ed|had|took|chose|bought) (?:exactly )?(?:two|three) (?!statements|things|items)\w+s"
    r"|(?:may|can|might) (?:share|be used more than once|(?:\w+ ){1,2}(?:the same|more than one))"
    r"|not necessarily (?:all )?different|(?:two|three|some) of (?:them|the \w+) (?:\w+ ){1,2}the same)\b",
    re.IGNORECASE,
)
_DENIAL = re.compile(r"\b(?:no|none|nobody|never|not(?! necessarily)|cannot)\b|n['’]t\b", re.IGNORECASE)
_MOST_QUOTED = 4
_ONE_TO_ONE = "In a logic grid every item goes with exactly one item of each other list"


def _quoted(words: Sequence[str]) -> str:
    return listed([f"“{word}”" for word in words[:_MOST_QUOTED]])


def note_on_group(group: Group) -> str:
    return f"The text does not say which items “{group.name}” covers. It is taken to mean {listed(group.items)}."


def _easily_mixed(choice: Choice, categories: Sequence[Category]) -> list[str]:
    """The names of the gathered lists of things, if there are several and knowledge does not keep them apart."""
    things = {
        category.name: found
        for found, category in zip(choice.lists, categories, strict=False)
        if found.origin is Origin.GATHERED and shape_of(found.tokens[0]) == "word"
    }
    motley = [
        found for found in things.values() if not set.intersection(*(set(kinds_of(each)) for each in found.tokens))
    ]
    return list(things) if len(motley) > 1 else []


def notes_on(choice: Choice, categories: Sequence[Category], story: str) -> Iterator[str]:
    for found, category in zip(choice.lists, categories, strict=False):
        missing = choice.size - len(found.items)
        has = f"{counted(len(found.items), 'item')} of “{category.name}”"
        if missing > 1 and found.origin is Origin.PRINTED:
            yield (
                f"The text lists only {has} for {choice.size} rows. If rows share them, this puzzle is not "
                f"one-to-one, and the grid cannot hold it. {_ONE_TO_ONE}."
            )
        elif missing > 1 or (missing > 0 and found.origin is Origin.PRINTED):
            yield f"The text names only {has} for {choice.size} rows, so the list is filled up."
    yield from _on_guesses(choice, categories)
    for match in _SHARES_ITEMS.finditer(story):
        if not _DENIAL.search(story[story.rfind(". ", 0, match.start()) + 1 : match.start()]):
            yield f"The story says “{match[0]}”, so this puzzle may not be one-to-one. {_ONE_TO_ONE}."
            break


def _on_guesses(choice: Choice, categories: Sequence[Category]) -> Iterator[str]:
    for found in choice.lists:
        if found.loose and not found.set_off:
            yield f"It is not plain where the list with “{found.items[1]}” starts and ends, so check its items."
    if choice.close_calls:
        yield f"The text does not list every item, so check the place of {_quoted(choice.close_calls)} in the lists."
    elif mixed := _easily_mixed(choice, categories):
        yield f"The text does not list {_quoted(mixed)}. Their items are gathered from the clues, so check them."
    if choice.strangers and any(each.origin is Origin.GATHERED for each in choice.lists):
        yield f"The clues speak of {_quoted(choice.strangers)}, which no list has. Check that no item is missing."
