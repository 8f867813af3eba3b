"""Finds lists in the middle of a sentence of the story."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from puzzle_explorer.grid.reading.english.lists import (
    QUOTES,
    RANGE,
    ItemList,
    bare,
    is_plain_item,
    run_between,
    split_at_commas,
    split_items,
    without_full_stop,
)
from puzzle_explorer.grid.reading.english.tokens import tokens_of
from puzzle_explorer.grid.reading.english.vocabulary import ABBREVIATIONS, FUNCTION_WORDS, PLACES, VERBS, stem
from puzzle_explorer.grid.values import scale_of

_PIECE = r"(?:an? |the )?(?!and |or )(?:[^\s,;:()—–]|(?<=\d)[,:](?=\d))+(?: (?!and |or )[^\s,;:()—–]+){0,2}"
_QUOTED = r"[\"“][^\"“”]{1,60}[\"”]"
_RUN = re.compile(
    rf"(?P<quoted>(?:{_QUOTED},? ){{2,}}(?:and |or )?{_QUOTED})"
    rf"|, (?P<middle>{_PIECE}(?:, {_PIECE})*),? (?:and|or) "
    r"|(?<=[(:])[^():]+,[^():]+(?=\)|$)"
    rf"|(?:(?<= are )|(?<= were )){_PIECE}(?:, {_PIECE}){{2,}}$"
)
_ONE_APIECE = re.compile(
    r"(?:^|[,:;] (?:and )?| and )(?:one|another|the other)(?: of them)? (?:(?:is|was|has|had|\w+s) )?(?:an? |the )?",
    re.IGNORECASE,
)


def lists_in_prose(sentence: str) -> Iterator[ItemList]:
    """The runs such as "Ann, Bo, Cy and Di" in a sentence, each labelled by the words that lead up to it."""
    label, *apiece = _ONE_APIECE.split(without_full_stop(sentence))
    if len(apiece) > 2 and all(is_plain_item(item) and "," not in item for item in apiece):
        yield ItemList(label, tuple(apiece))
        return
    yield from _ranges(sentence)
    done = at = 0
    while match := _RUN.search(sentence, at):
        if match["middle"]:
            found, end = _joined_run(sentence, done, match)
        else:
            items = [item.strip(",." + QUOTES) for item in re.findall(_QUOTED, match["quoted"] or "")]
            label = sentence[done : match.start()].rstrip(" :(")
            found, end = ItemList(label, tuple(items or split_items(match[0]))), match.end()
        if len(found.items) > 2 and (match["quoted"] or all(map(is_plain_item, found.items))):
            yield ItemList(found.label.strip(), tuple(map(bare, found.items)))
            done = at = end
        else:
            at = match.end() if match["middle"] else match.start() + 1


def _ranges(sentence: str) -> Iterator[ItemList]:
    """Such as "Monday to Friday". Places counted from 1 are left out, to be added if the clues need them."""
    for span in RANGE.finditer(sentence):
        noun = re.search(r"(\w+s)(?: of \w+)? \(?$", sentence[: span.start()])
        counts_places = span[1] == "1" and not (noun and noun[0].endswith("(") and stem(noun[1]) not in PLACES)
        if len(items := run_between(span[1], span[2])) > 2 and not counts_places:
            numbered = sentence[: span.start()] if sentence[: span.start()].endswith("numbered ") else ""
            yield ItemList(noun[1] if noun else numbered.strip(), items)


def _joined_run(sentence: str, start: int, match: re.Match[str]) -> tuple[ItemList, int]:
    """The list around a match of its middle items, and where it ends."""
    middle = [bare(each) for each in split_at_commas(match["middle"])]
    before, after = sentence[start : match.start()], sentence[match.end() :]
    first, last = _edge(before, middle, from_end=True), _edge(after, middle, from_end=False)
    if first[:1].isupper() != middle[0][:1].isupper() or not first:
        before, (first, *middle) = f"{before}, {middle[0]}", middle
        first = _edge(first, middle, from_end=True) if middle else first
    elif len(middle) > 1 and (rest := _edge(middle[0], middle[1:], from_end=True)) != middle[0] and scale_of([rest]):
        before, first, middle = f"{before}, {middle[0]}", rest, middle[1:]  # "… a trout, weighing 2 lb, 3 lb…"
    following = after[after.find(last) + len(last) :]
    noun = re.match(r" ([a-z]+s)(?=[.,;]|$)", following)
    label = "Age" if following.startswith(" years old") else noun[1] if noun else before.removesuffix(first)
    return ItemList(label, (first, *middle, last)), len(sentence) - len(following)


def _edge(text: str, middle: Sequence[str], from_end: bool) -> str:
    """The first or last item of a run, cut from the words around it to match the items in the middle."""
    stretch = re.split(r"[,;(—–] ?(?!\d{3})|: | - |[)?!]", text)[-1 if from_end else 0]
    words = (stretch if from_end else without_full_stop(stretch)).split()
    words = words[::-1] if from_end else words[words[:1] in (["a"], ["an"], ["the"]) :]
    capitals = all(item[:1].isupper() for item in middle)
    longest = max(len(item.split()) for item in middle)

    def belongs(word: str) -> bool:
        if capitals or word.rstrip(".").lower() in ABBREVIATIONS:
            return word[0].isupper() and (word.lower() not in FUNCTION_WORDS or word in ("May", "Will"))
        return word.lower() not in FUNCTION_WORDS

    kept = list(takewhile(belongs, words))
    ongoing = from_end and kept[1:] and kept[-1].endswith("ing") and words[len(kept) :][:1] in (["are"], ["were"])
    if ongoing and stem(kept[-1]) in VERBS:
        kept.pop()  # "They are eating nuts, …"
    if not capitals and len(kept) > longest:
        verbs = [at for at, word in enumerate(kept) if at and any(token.is_verb for token in tokens_of(word))]
        fenced = len(kept) == 2 and not verbs and not kept[-1].endswith("s") and not scale_of(middle)
        fenced = fenced and not (from_end and {"and", "they", "each"} & {word.lower() for word in words[2:3]})
        kept = kept[: min([*verbs, 2 if fenced else longest])]
    return " ".join(kept[::-1] if from_end else kept)
