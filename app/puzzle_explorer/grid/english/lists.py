"""Finds the lists of items: after a label, in a table, or in the middle of a sentence."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile
from typing import NamedTuple

from puzzle_explorer.grid.english.tokens import Token, tokens_of
from puzzle_explorer.grid.english.vocabulary import (
    ABBREVIATIONS,
    AUXILIARIES,
    DETERMINERS,
    FUNCTION_WORDS,
    PLACES,
    PRONOUNS,
    RELATIVES,
)
from puzzle_explorer.grid.values import CARDINALS

_LABELLED = re.compile(r"(?P<label>.{1,160}?) ?(?:(?<!\d):|:(?!\d)|=| [-–—] |(?=\([^()]*,[^()]*\)\.?$)) ?(?P<items>.+)")
_COMMA = re.compile(r",(?!\d{3}(?!\d))|(?<!\d),")
_QUOTES = '`"“”‘[]{}*_'
_ORDER_NOTE = re.compile(r" ?\((?:in order|ordered|from |left to|lowest|first to)[^)]*\)|,? in order", re.IGNORECASE)
_RANGE = re.compile(r"(\d{1,4}) ?(?:-|–|to|through|\.\.+) ?(\d{1,4})")
_WORDS_IN_AN_ITEM = 7


class ItemList(NamedTuple):
    """`label` is what the text says of the list, which may be a whole sentence or nothing.

    `joint` is the word at which the last two items were parted, if they could also be one: "fish and chips".
    """

    label: str
    items: tuple[str, ...]
    ordered: bool = False
    joint: str = ""

    def cuts(self) -> list[tuple[str, ...]]:
        """The ways to cut the list into items, likeliest first. In the last, each item holds a comma: "York, PA"."""
        items = self.items
        rejoined = [(*items[:-2], self.joint.join(items[-2:]))] if self.joint else []
        paired = [tuple(map(", ".join, zip(items[::2], items[1::2], strict=True)))] if len(items) % 2 == 0 else []
        return [items, *rejoined, *paired]


def labelled_list(text: str) -> ItemList | None:
    """The list on a line such as "Pets: cat, dog and fish"."""
    if text.count("|") > 1 and ":" not in text.split("|")[0]:
        label, *cells = [cell.strip() for cell in text.strip("| ").split("|")]
        return ItemList(label, tuple(cells))
    match = _LABELLED.fullmatch(text)
    items = split_items(match["items"]) if match else ()
    if not match or len(items) < 2 or 3 * sum(not is_item(item) for item in items) > len(items):
        return None
    joint = next((word for word in (" and ", " & ", " or ") if word.join(items[-2:]) in text), "")
    return ItemList(_ORDER_NOTE.sub("", match["label"]), items, bool(_ORDER_NOTE.search(match["label"])), joint)


def is_item(text: str) -> bool:
    """Whether the text is short, and no sentence."""
    words = text.split()
    return 0 < len(words) <= _WORDS_IN_AN_ITEM and not (len(words) > 2 and set(words[1:]) & (AUXILIARIES | RELATIVES))


def split_items(text: str) -> tuple[str, ...]:
    text = _without_full_stop(text.strip())
    text = text[1:-1] if text[:1] + text[-1:] in ("()", "[]", "{}") and text.count("(") < 2 else text
    if (span := _RANGE.fullmatch(text)) and 0 < int(span[2]) - int(span[1]) < 50:
        return tuple(map(str, range(int(span[1]), int(span[2]) + 1)))
    separator = next((mark for mark in (";", "|", " / ", "•", "·") if mark in text), None)
    pieces = text.split(separator) if separator else _split_at_commas(text)
    *pieces, last = [piece.strip() for piece in pieces if piece.strip()] or [""]
    final = re.split(r"(?:^| )(?:and|or|&) ", last, maxsplit=1) if pieces else re.split(r" and | or |/", last)
    quoted = last[:1] in _QUOTES and len(re.findall(f"[{re.escape(_QUOTES)}]", last)) == 2
    items = [_unquoted(piece) for piece in (*pieces, *([last] if quoted else final)) if piece.strip()]
    return tuple(map(_bare, items) if 2 * sum(item != _bare(item) for item in items) >= len(items) else items)


def lists_in_prose(sentence: str) -> Iterator[ItemList]:
    """The runs such as "Ann, Bo, Cy and Di" in a sentence, each labelled by the words that lead up to it."""
    article = r"(?:an? |the )?"
    piece = rf"{article}(?!and |or )(?:[^\s,;:()—–]|(?<=\d)[,:](?=\d))+(?: (?!and |or )[^\s,;:()—–]+){{0,2}}"
    run = re.compile(
        rf"(?:, (?P<middle>{piece}(?:, {piece})*)),? (?:and|or) |(?<=[(:])(?P<all>[^():]+,[^():]+)(?=\)|$)"
    )
    done = 0
    for match in run.finditer(sentence):
        if match["all"]:
            label, items, end = sentence[done : match.start() - 1], split_items(match["all"]), match.end()
        else:
            middle = [_bare(each) for each in _split_at_commas(match["middle"])]
            before, after = sentence[done : match.start()], sentence[match.end() :]
            first, last = _edge(before, middle, from_end=True), _edge(after, middle, from_end=False)
            if first[:1].isupper() != middle[0][0].isupper() or not first:
                first, *middle = middle
            following = after[after.find(last) + len(last) :]
            label = f"{before.removesuffix(first)} {' '.join(re.findall(r'^ ([a-z]+s)(?=[.,;]|$)', following))}"
            items, end = (first, *middle, last), len(sentence) - len(following)
        if len(items) > 2 and all(is_plain_item(item) for item in items):
            yield ItemList(label.strip(), tuple(map(_bare, items)))
            done = end


def name_for(label: str) -> str:
    """A category's name from its label: "Everyone has a different hair colour" gives "Hair colour"."""
    tokens = [token for token in tokens_of(label) if token.key != ","]
    if (
        len(tokens) > 3
        or (tokens[1:] and tokens[0].key in CARDINALS)
        or any(token.key in AUXILIARIES | DETERMINERS | PRONOUNS for token in tokens)
    ):
        runs = [list(run) for naming, run in groupby(tokens, _could_name) if naming]
        best = next((run for run in reversed(runs) if _says_what(run)), runs[-1] if runs else [])
        label = label[best[0].start : best[-1].end] if best else ""
    name = label.replace(":", " ").strip(" ,(-–—" + _QUOTES)
    return name[:1].upper() + name[1:]


def _says_what(words: Sequence[Token]) -> bool:
    return any(word.stem not in PLACES and word.key not in ("person", "people") for word in words)


def _could_name(token: Token) -> bool:
    return token.number is None and token.key not in FUNCTION_WORDS and not token.is_verb and token.key != "."


def _split_at_commas(text: str) -> list[str]:
    """The pieces between commas. A comma inside a number, or a quoted item, is no break."""
    if quoted := re.fullmatch(r"(?:(?:and )?[`\"“][^`\"“”]+[`\"”](?:,? |,|$))+", text):
        return re.findall(r"[`\"“][^`\"“”]+[`\"”]", quoted[0])
    return _COMMA.split(text) if ", " in text or not re.fullmatch(r"[\d,]+", text) else text.split(",")


def _without_full_stop(text: str) -> str:
    """The text without its last full stop, unless the other items show that it belongs to an abbreviation."""
    ending = re.search(r"\w+\.$", text)
    return text if ending and f"{ending[0]}," in text and not ending[0][0].isdigit() else text.removesuffix(".")


def _bare(item: str) -> str:
    return re.sub(r"^(?:an?|the) ", "", _unquoted(item))


def _unquoted(item: str) -> str:
    item = item.strip() if re.fullmatch(r"\d.*\d[\"”]", item.strip()) else item.strip().strip(_QUOTES)
    return item[1:-1] if item[:1] == "'" == item[-1:] else item.removesuffix("’") if "s’" not in item else item


def is_plain_item(item: str) -> bool:
    """Whether it is a bare name or noun, as the items in a sentence must be to tell them from its other parts."""
    words = [word for word in _bare(item).split() if word.islower()]
    inflected = len(words) > 1 and any(token.is_verb for token in tokens_of(words[0]))
    return bool(item) and len(item.split()) <= 4 and not inflected and not set(words) & (FUNCTION_WORDS - {"of", "am"})


def _edge(text: str, middle: Sequence[str], from_end: bool) -> str:
    """The first or last item of a run, cut from the words around it to match the items in the middle."""
    stretch = re.split(r"[,;(—–] ?(?!\d{3})|: | - |[)?!]", text)[-1 if from_end else 0]
    words = _without_full_stop(stretch).split()
    words = words[::-1] if from_end else words[words[:1] in (["a"], ["an"], ["the"]) :]
    capitals = all(item[0].isupper() for item in middle)
    longest = max(len(item.split()) for item in middle)

    def belongs(word: str) -> bool:
        if capitals or word.rstrip(".").lower() in ABBREVIATIONS:
            return word[0].isupper() and (word.lower() not in FUNCTION_WORDS or word in ("May", "Will"))
        return word.lower() not in FUNCTION_WORDS - {"am"}

    kept = list(takewhile(belongs, words))
    if not capitals and len(kept) > longest:
        verbs = [at for at, word in enumerate(kept) if at and any(token.is_verb for token in tokens_of(word))]
        fenced = len(kept) == 2 and not verbs and not kept[-1].endswith("s")
        kept = kept[: min([*verbs, 2 if fenced else longest])]
    return " ".join(kept[::-1] if from_end else kept)
