"""Finds the items that a clue names in words."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from puzzle_explorer.grid.reading.english.lexicon import Lexicon
from puzzle_explorer.grid.reading.english.rules import Item
from puzzle_explorer.grid.reading.english.symbols import Kind, Option, Pick, Slot, Symbol, costed
from puzzle_explorer.grid.reading.english.tokens import Token, spelling, stemmed, tokens_of, written
from puzzle_explorer.grid.reading.english.vocabulary import (
    ABBREVIATIONS,
    DETERMINERS,
    FUNCTION_WORDS,
    GENERIC,
    PREPOSITIONS,
    UNITS,
    stem,
)

_NAMING = {stem("name")}


def mentions_in(tokens: Sequence[Token], lexicon: Lexicon) -> list[Slot]:
    """The longest stretches that spell an item, from left to right."""
    found = list(_matches(tokens, lexicon))
    for at, ((start, end, items), (later, _, others)) in enumerate(pairwise(found)):
        alike = [item for item in items if [item.category] == [other.category for other in others]]
        if alike and [token.key for token in tokens[end:later]] == ["or"]:  # "the red or blue door"
            found[at] = start, end, alike
    edges = [0, *(edge for start, end, _ in found for edge in (start, end)), len(tokens)]
    return [
        _slot(tokens, start, end, items, (edges[2 * index], edges[2 * index + 3]), lexicon)
        for index, (start, end, items) in enumerate(found)
    ]


def learn_frames(sentences: Sequence[Sequence[Token]], lexicon: Lexicon) -> None:
    """Note the words around each category's items, which tell "has *red* hair" from "loves *red*"."""
    capitals = Counter[int]()
    for tokens in sentences:
        for start, end, items in _matches(tokens, lexicon):
            if len(items) == 1:
                lexicon.frames[items[0].category].update(_frame(tokens, start, end))
                capitals[items[0].category] += (1 if tokens[start].capital else -1) if start else 0
    lexicon.proper = {category for category, lead in capitals.items() if lead > 0}


def item_options(weighed: Sequence[tuple[float, Item]], question: str, phrase: str, lexicon: Lexicon) -> list[Option]:
    return [
        Option(Symbol(Kind.ITEM, item), cost, (Pick(question, phrase, lexicon.describe(item)),))
        for cost, item in costed(weighed)
    ]


def _matches(tokens: Sequence[Token], lexicon: Lexicon) -> Iterator[tuple[int, int, list[Item]]]:
    start = 0
    while start < len(tokens):
        ends = range(min(len(tokens), start + lexicon.longest), start, -1)
        end, items = next(((end, items) for end in ends if (items := _named(tokens, start, end, lexicon))), (0, []))
        if items:
            end, items = _tagged(tokens, end, items, lexicon)
            yield start, end, items
        start = max(end, start + 1)


def _tagged(tokens: Sequence[Token], end: int, items: list[Item], lexicon: Lexicon) -> tuple[int, list[Item]]:
    """A mention's end and items, with any category in brackets after it: "red (hair)"."""
    closing = next((at for at in range(end + 2, len(tokens)) if tokens[at].text == ")"), None)
    if closing and tokens[end].text == "(":
        tag = stemmed(tokens[end + 1 : closing])
        if meant := [item for item in items if stemmed(tokens_of(lexicon.categories[item.category].name)) == tag]:
            return closing + 1, meant
    return end, items


def _named(tokens: Sequence[Token], start: int, end: int, lexicon: Lexicon) -> list[Item]:
    words = tokens[start:end]
    if words[0].key in (".", "'s") or words[-1].key == ".":
        return []
    exact = lexicon.spelt.get(spelling(words), [])
    if len(words) > 1:
        plain = all(word.key in FUNCTION_WORDS for word in words) and not words[0].capital
        endings = [] if words[-1].key == "'s" else [words[-1].stem, *words[-1].deeds]  # "New Yorker"
        items = exact or next(filter(None, (lexicon.stemmed.get(stemmed(words[:-1]) + each) for each in endings)), [])
        return [item for item in items if not plain and _breaks_alike(words, lexicon.text(item))]
    items = (
        exact
        or lexicon.stemmed.get(words[0].stem)
        or lexicon.spelt.get(re.sub("e?s$", "", words[0].key) if words[0].capital else "")
        or _by_part_of_name(tokens, start, lexicon)
        or _by_deed(tokens, start, lexicon)
    )
    return [item for item in items if _means_item(tokens, start, lexicon.text(item), bool(exact), lexicon)]


def _breaks_alike(words: Sequence[Token], text: str) -> bool:
    """Whether words that run together into an item's spelling do so by right: "is a" does not name Isa."""
    return not text.isalpha() or not any(word.key in FUNCTION_WORDS for word in words)


def _by_part_of_name(tokens: Sequence[Token], index: int, lexicon: Lexicon) -> list[Item]:
    """The one item of which a lone capitalised word is a part, as a surname is."""
    token, items = tokens[index], lexicon.parts.get(tokens[index].stem, [])
    beside = [each for each in tokens[max(0, index - 1) : index + 2] if each is not token]
    in_longer_name = any(each.capital and each.is_content and each.key not in ABBREVIATIONS for each in beside)
    return items if token.capital and len(items) == 1 and not in_longer_name and not lexicon.is_label(token) else []


def _by_deed(tokens: Sequence[Token], index: int, lexicon: Lexicon) -> list[Item]:
    """The items that a word names by their doer: "the juggler", "the pianist"."""
    introduced = index and tokens[index - 1].key in DETERMINERS and not tokens[index].capital
    return next((lexicon.stemmed[deed] for deed in tokens[index].deeds if introduced and deed in lexicon.stemmed), [])


def _means_item(tokens: Sequence[Token], index: int, text: str, exact: bool, lexicon: Lexicon) -> bool:
    """Whether one word means the item, and not what it does in everyday English: will, may, a, left, days."""
    token = tokens[index]
    before, after = tokens[index - 1] if index else None, tokens[index + 1] if index + 1 < len(tokens) else None
    if token.key in ("left", "right", "short") and after and after.key in ("of", "from", "before", "after", "next"):
        return token.capital
    if token.key == "a" and not before:
        return not after or not after.is_word or after.is_verb or after.key in FUNCTION_WORDS or after.key[-1] == "s"
    if token.key in FUNCTION_WORDS:
        as_name = token.capital and (token.text == text or not text.isupper())
        as_noun = bool(before and (before.key == "the" or (before.key in PREPOSITIONS and len(token.key) > 2)))
        as_object = bool(before and text.islower() and (before.key == "or" or (before.is_verb and before.is_content)))
        return exact and (as_name or as_object or as_noun)
    if token.stem in UNITS and before and before.number is not None:
        return False
    everyday = token.stem in GENERIC or lexicon.is_label(token)
    return not everyday or token.capital or (exact and text[0].islower()) or (exact and not lexicon.is_label(token))


def _frame(tokens: Sequence[Token], start: int, end: int) -> list[str]:
    before = [token.stem for token in tokens[max(0, start - 2) : start]]
    after = [token.stem for token in tokens[end : end + 1] if token.is_content or token.stem in GENERIC]
    return [f"{' '.join(before[-1:])} _", f"{' '.join(before)} _ ", f"_ {' '.join(after)}"]


def _slot(
    tokens: Sequence[Token], start: int, end: int, items: Sequence[Item], room: tuple[int, int], lexicon: Lexicon
) -> Slot:
    """A mention with its meanings. `room` is the stretch around it that holds no other mention."""
    phrase = written(tokens[start:end])
    frame = _frame(tokens, start, end)
    near = _own_phrase(tokens[max(room[0], start - 4) : start], tokens[end : min(room[1], end + 2)])
    weighed = [(_fit(item, tokens[start], frame, near, lexicon), item) for item in items]
    wording = " ".join([*(token.stem for token in near if token.is_content), frame[2]])
    question = f"{stemmed(tokens[start:end])}/{wording}"
    options = item_options(weighed, question, phrase, lexicon)
    last = tokens[end - 1]
    as_verb = last.is_verb and all(lexicon.text(item) == last.text.capitalize() for item in items)
    if end == start + 1 and not last.capital and (as_verb or all(_is_proper(item, lexicon) for item in items)):
        # Most likely "long" the word, in a puzzle that has Long the surname.
        options = [Option(None), *(option._replace(cost=option.cost + 1.2) for option in options)]
    elif last.is_verb and not last.capital and spelling(tokens[start:end]) not in lexicon.spelt:
        options.append(Option(None, 1.5, (Pick(question, phrase, "no item"),)))
    return Slot(start, end, tuple(options))


def _is_proper(item: Item, lexicon: Lexicon) -> bool:
    return item.category in lexicon.proper and lexicon.text(item)[0].isupper()


def _own_phrase(before: Sequence[Token], after: Sequence[Token]) -> list[Token]:
    """Those of the neighbouring words that are in the mention's own phrase."""
    cut = max((index + 1 for index, token in enumerate(before) if token.key in (",", "and", "or", "than")), default=0)
    stop = next((index for index, token in enumerate(after) if token.key in FUNCTION_WORDS), len(after))
    return [*before[cut:], *after[:stop]]


def _fit(item: Item, first: Token, frame: Sequence[str], near: Sequence[Token], lexicon: Lexicon) -> float:
    """How well the words around a mention suit the item's category."""
    label, seen = lexicon.labels[item.category], lexicon.frames[item.category]
    named = len((label - _NAMING) & {token.stem for token in near})

    unnamed = len(label - {token.stem for token in near})
    familiar = sum(min(1.0, seen[part] / max(1, seen.total() / 6)) for part in frame)
    same_case = lexicon.text(item)[0].isupper() == first.capital
    return 3 * named - 0.1 * unnamed + 0.8 * familiar + same_case * (0.5 if first.capital else 1.5)
