"""Finds the phrases that give a clue its shape: negations, joints, comparisons and places in the row."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from puzzle_explorer.grid.reading.english.symbols import Slot
from puzzle_explorer.grid.reading.english.tokens import Token
from puzzle_explorer.grid.reading.english.vocabulary import (
    ABBREVIATIONS,
    AUXILIARIES,
    BOUNDS,
    COMPARATIVES,
    CUES,
    EXTREMES,
    LIKING,
    PLACE_WORDS,
    PLACES,
    SUPERLATIVES,
)

_TAKEN = "~"


class Cue(NamedTuple):
    """A phrase that was found, with the tokens of its named parts."""

    name: str
    start: int
    end: int
    parts: dict[str, Sequence[Token]]

    def words(self, part: str) -> str:
        return " ".join(token.key for token in self.parts.get(part, ()))


def _choice(phrases: Sequence[str]) -> str:
    return "|".join(sorted(phrases, key=len, reverse=True))


def _patterns() -> Iterator[tuple[str, str]]:
    """The cues of the data file, with those made from the comparisons placed ahead of the plain joints."""
    number = "#|one|nobody|no|an?(?= \\w+ (?:between|apart|away))"
    amount = f"(?:(?:{_choice(list(BOUNDS))}) )?(?:[$£€] )?(?:{number})(?: or \\w+)?"
    heads = _choice([phrase.removesuffix(" than") for phrase in COMPARATIVES if phrase.endswith(" than")])
    bare = _choice([phrase for phrase in COMPARATIVES if not phrase.endswith(" than")])
    than = "(?P<words>(?: (?!than )[\\w$£€]+){0,4}?) than"
    bounds_an_amount = f" (?:[$£€] )?(?:#|one) (?:\\w+ ){{0,2}}(?:{heads}|{bare}|to the|left|right)\\b"
    superlatives = _choice(list(SUPERLATIVES))
    extremes = "|".join(f"{a} or (?:the )?{b}" for pair in EXTREMES for a, b in (pair, pair[::-1]))
    blanks = {
        "extremes": extremes,
        "amount": amount,
        "place": f"(?:{_choice(list(PLACE_WORDS))})",
        "superlative": f"(?:{superlatives})",
    }
    for name, pattern in CUES:
        if name == "multiple":
            yield "comparative", f"(?<!or )(?P<head>{heads}){than}(?!{bounds_an_amount})"
            yield "comparative", "(?:the )?(?P<next>next|following)(?P<words> (?:day|week|month|year))?$"
            yield "comparative", "(?P<equal>on|at|in) or (?P<head>before|after)"
            yield "comparative", f"(?<!or )(?P<head>{bare})|(?<=or )(?P<head2>{bare})(?= .*[@#])"
            yield "comparative", "(?P<head>(?!other|rather)\\w+er) than"
            yield "comparative", f"(?<!or )(?<!the )(?P<head>{heads})(?: still)?$"
            yield "superlative", f"(?:(?P<nth>#th) )?(?<!at )(?P<head>{superlatives})"
        yield name, re.sub(r"\{([a-z]+)\}", lambda blank: blanks[blank[1]], pattern)


_PATTERNS = [(name, re.compile(rf"(?<!\S)(?:{pattern})(?!\S)")) for name, pattern in _patterns()]


def cues_in(tokens: Sequence[Token], mentions: Sequence[Slot], unfit: Callable[[Cue], bool] | None = None) -> list[Cue]:
    """The cues among the tokens that name no item, from left to right, other than the `unfit`."""
    words = [_masked(token) for token in tokens]
    for slot in mentions:
        words[slot.start : slot.end] = ["@"] * (slot.end - slot.start)
    while words and words[-1] == ".":
        words.pop()
    cues: list[Cue] = []
    text = " ".join(words)
    for name, pattern in _PATTERNS:
        for match in list(pattern.finditer(text)):
            if name == "margin" and not _awaits_margin(cues, match[0]):
                continue
            if _is_false_friend(cue := _cue(name, match, tokens), tokens) or (unfit and unfit(cue)):
                continue
            cues.append(cue)
            text = (
                text[: match.start()] + re.sub(r"\S", _TAKEN, text[match.start() : match.end()]) + text[match.end() :]
            )
    cues += [Cue("stop", at, at + 1, {}) for at, word in enumerate(text.split()) if _stops(word, tokens, at)]
    return sorted(cues, key=lambda cue: cue.start)


def _awaits_margin(cues: Sequence[Cue], phrase: str) -> bool:
    """Whether a closing "by 2 years" or "is 2 years" belongs to a comparison."""
    return any(cue.name in (("comparative",) if phrase.startswith("by") else ("difference", "total")) for cue in cues)


def _is_false_friend(cue: Cue, tokens: Sequence[Token]) -> bool:
    """Whether the words only look like the cue: "likes cats *best*", "in house *2 lives between*"."""
    if cue.name == "superlative" and cue.words("head") in ("best", "most"):
        return any(token.stem in LIKING for token in tokens[max(0, cue.start - 5) : cue.start])
    amount = cue.parts.get("amount")
    if cue.name != "gap" or not amount or amount[-1].number is None or amount[-1] is tokens[-1]:
        return False
    first, last = tokens.index(amount[0]), tokens.index(amount[-1])
    before = tokens[first - 1].key if first else ""
    after = tokens[last + 1]
    return before in PLACE_WORDS | {"the"} or after.key in AUXILIARIES or (after.is_verb and after.stem not in PLACES)


def _masked(token: Token) -> str:
    if token.key in ("or", "and") and token.source[token.start - 1 : token.end + 1] == f"-{token.text}-":
        return "_"  # "hide-and-seek"
    if token.number is None or token.key == "one":
        return token.key
    return "#th" if token.ordinal else "#time" if token.time else "#"


def _cue(name: str, match: re.Match[str], tokens: Sequence[Token]) -> Cue:
    def span(group: str | int) -> tuple[int, int]:
        start = match.string.count(" ", 0, match.start(group) + match[group].startswith(" "))
        return start, start + len(match[group].split())

    parts = {group.rstrip("2"): tokens[slice(*span(group))] for group, text in match.groupdict().items() if text}
    return Cue(name, *span(0), parts)


def _stops(word: str, tokens: Sequence[Token], at: int) -> bool:
    """Whether the word ends a statement. The full stop of "Dr." or of an initial does not."""
    if word != "." or not at:
        return word == ";"
    return tokens[at - 1].key not in ABBREVIATIONS and tokens[at + 1].capital and not _is_initial(tokens, at - 1)


def _is_initial(tokens: Sequence[Token], at: int) -> bool:
    return len(tokens[at].key) == 1 and tokens[at].is_word
