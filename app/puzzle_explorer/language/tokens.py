"""Splits a text into words, numbers and punctuation, each with its place in the text."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property, lru_cache

from puzzle_explorer.language.numbers import CARDINALS, CURRENCIES, MULTIPLIERS, NUMBER, ORDINALS, number_of
from puzzle_explorer.language.times import SPOKEN_TIME, minutes_of
from puzzle_explorer.language.words import FUNCTION_WORDS, stem

_HOURS = "|".join(list(CARDINALS)[1:13])
_TOKEN = re.compile(
    rf"""(?P<time>\b(?:\d\d?(?:[:.][0-5]\d)?\ ?|(?:{_HOURS})\ )(?:[ap]\.m\b\.?|[ap]m\b|o'clock)
                 |\b(?:12(?::00)?\ )?(?:noon|midday|midnight)\b
                 |\b\d\d?:[0-5]\d\b|\b{SPOKEN_TIME}\b)
      |(?P<number>(?:(?<![\w+-])-)?(?-x:{NUMBER}))(?P<ordinal>(?:st|nd|rd|th)\b)?
      |(?P<negation>n?'n?t\b|(?<=[^\W\d_])n[o]?t\b|!=|≠|<>|=/=)
      |(?P<is>(?:(?<=\bhe)|(?<=\bshe)|(?<=\bit)|(?<=\bthere)|(?<=\bwho)|(?<=\bthat))'s\b
               |(?:(?<=\bhe)|(?<=\bshe)|(?<=\bthere)|(?<=\bthat))s\b|-+>|=>|→)
      |(?P<possessive>(?<=[\w.])'s\b|(?<=s)'(?!\w))
      |(?P<word>\b(?:b/w|w/o)\b|\bw/(?=\ )|(?<=[a-z]\ )\+(?=\ [a-z])
               |(?<=\w)'(?:re|ve|ll|d|m)\b|\b[a-z][+-](?!\w)|\bcan(?=not\b)|\b[dlo]'[^\W\d_]{{2,}}
               |\b(?:is|are|was|were|do|does|did|has|have|had|ca|wo|could|would)(?=nt\b)
               |\b(?:he|she|there|that)(?=s\b)
               |[^\W\d_]{{1,9}}?(?=n't\b)|[^\W\d_]+)
      |(?P<dash>[—–]|(?<=\ )-+(?=\ )|--+)
      |(?P<sign>[,:();.!?%&<>≤≥=/{CURRENCIES}])""",
    re.VERBOSE | re.IGNORECASE,
)
_LONGEST_REMEMBERED = 500
_CODE = re.compile(r"(?:[A-Za-z]|\b[A-Z]{1,3}-)$")  # The digits of "K-9" or "B52" count nothing.
_PLAIN_MARKS = str.maketrans("’‘`´−[]", "''''-()")
_SPELT_OUT = {"%": "percent", "&": "and", "!": ".", "?": ".", "[": "(", "]": ")"}
_SPELT_OUT |= {
    "ppl": "people",
    "b/w": "between",
    "btwn": "between",
    "w/o": "without",
    "w/": "with",
    "+": "and",
    "nxt": "next",
    "nec": "necessarily",
}
_BEFORE_NOT = {"wo": "will", "ca": "can"}
_KEYS = {"negation": "not", "is": "is", "possessive": "'s", "dash": "-"}
_CONTRACTIONS = {"re": "are", "ve": "have", "ll": "will", "d": "had", "m": "is"}


@dataclass(frozen=True)
class Token:
    """`key` is the text in lower case without accents, with "n't" as "not" and any dash as "-".

    Hyphens and quotation marks make no token. A time's `number` is its minutes since midnight.
    """

    key: str
    source: str = field(repr=False)
    start: int
    end: int
    capital: bool = False
    number: Fraction | None = None
    ordinal: bool = False
    time: bool = False

    @property
    def text(self) -> str:
        return self.source[self.start : self.end]

    @cached_property
    def stem(self) -> str:
        return stem(self.key)

    @property
    def is_word(self) -> bool:
        return self.key[0].isalpha()

    @cached_property
    def is_content(self) -> bool:
        """Whether it is a word that could name something."""
        return self.is_word and self.number is None and self.key not in FUNCTION_WORDS

    @property
    def is_count(self) -> bool:
        """Whether it is a number that is neither a place in a sequence nor a time."""
        return self.number is not None and not self.ordinal and not self.time


def tokens_of(text: str) -> list[Token]:
    """The text's tokens. A number of several words, such as "two and a half", is one."""
    return list(_remembered(text) if len(text) < _LONGEST_REMEMBERED else _joined(text))


@lru_cache(maxsize=1000)
def _remembered(text: str) -> list[Token]:
    return _joined(text)


def _joined(text: str) -> list[Token]:
    tokens: list[Token] = []
    for token in _split(text):
        if tokens and (number := _compound(tokens[-1], token)):
            key = tokens[-1].key + token.key
            tokens[-1] = replace(tokens[-1], key=key, end=token.end, number=number, ordinal=token.ordinal)
        elif token.key == "half" and _ends_in_count_and_a(tokens):
            whole = tokens[-3].number or 0
            tokens[-3:] = [replace(tokens[-3], key=f"{whole}.5", end=token.end, number=whole + Fraction(1, 2))]
        else:
            tokens.append(token)
    return tokens


def written(tokens: Sequence[Token]) -> str:
    """The tokens as the text has them, for quoting."""
    return tokens[0].source[tokens[0].start : tokens[-1].end] if tokens else ""


def _split(source: str) -> Iterator[Token]:
    text = source.translate(_PLAIN_MARKS)
    for match in _TOKEN.finditer(text):
        key, (start, end) = match[0].lower(), match.span()
        if match["time"] and (minutes := minutes_of(key)) is not None:
            yield Token(key.replace(" ", "").replace(".", ""), source, start, end, number=Fraction(minutes), time=True)
        elif match["number"] and _CODE.search(text, max(0, start - 4), start):
            yield Token(key, source, start, end)
        elif match["number"]:
            number = number_of(match["number"])
            yield Token(key.replace(",", ""), source, start, end, number=number, ordinal=bool(match["ordinal"]))
        elif match.lastgroup in _KEYS:
            yield Token(_KEYS[match.lastgroup], source, start, end)
        elif key in _BEFORE_NOT and text[end : end + 1].lower() == "n":
            yield Token(_BEFORE_NOT[key], source, start, end)
        else:
            yield _word(source, start, end)


def _word(source: str, start: int, end: int) -> Token:
    text = source[start:end]
    letters = unicodedata.normalize("NFKD", text.casefold())
    key = "".join(letter for letter in letters if not unicodedata.combining(letter)).replace("’", "'") or "_"
    key = key if text[0].isalpha() else _CONTRACTIONS.get(text[1:].lower(), key)
    value = ORDINALS.get(key, CARDINALS.get(key))
    number = None if value is None else Fraction(value)
    return Token(_SPELT_OUT.get(key, key), source, start, end, text[0].isupper(), number, key in ORDINALS)


def _ends_in_count_and_a(tokens: Sequence[Token]) -> bool:
    return len(tokens) > 2 and tokens[-3].is_count and tokens[-2].key == "and" and tokens[-1].key == "a"


def _compound(first: Token, second: Token) -> Fraction | None:
    """The number that two tokens make together: "2 million", "twenty-five", "twenty-first"."""
    if first.number is None or not first.is_count:
        return None
    if second.key in MULTIPLIERS and first.number < MULTIPLIERS[second.key] * 1000:
        return first.number * MULTIPLIERS[second.key]
    units = CARDINALS.get(second.key) or ORDINALS.get(second.key, 0)
    if CARDINALS.get(first.key, 0) >= 20 and 0 < units < 10:
        return first.number + units
    return None
