"""Splits a sentence into words, numbers and punctuation, each with its place in the text."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction

from puzzle_explorer.grid.reading.english.vocabulary import AUXILIARIES, FUNCTION_WORDS, GENERIC, VERBS, stem
from puzzle_explorer.grid.values import (
    CARDINALS,
    CURRENCIES,
    MULTIPLIERS,
    NUMBER,
    ORDINALS,
    SPOKEN_TIME,
    minutes_of,
    number_of,
)

_TOKEN = re.compile(
    rf"""(?P<time>\b\d\d?(?:[:.][0-5]\d)?\ ?(?:[ap]\.m\b\.?|[ap]m\b|o'clock)
                 |\b(?:12(?::00)?\ )?(?:noon|midday|midnight)\b
                 |\b\d\d?:[0-5]\d\b|\b{SPOKEN_TIME}\b)
      |(?P<number>(?:(?<![\w+-])-)?(?-x:{NUMBER}))(?P<ordinal>(?:st|nd|rd|th)\b)?
      |(?P<negation>n?'n?t\b|(?<=[^\W\d_])nt\b|!=|≠|<>|=/=)
      |(?P<is>(?:(?<=\bhe)|(?<=\bshe)|(?<=\bit)|(?<=\bthere)|(?<=\bwho)|(?<=\bthat))'s\b)
      |(?P<possessive>(?<=[\w.])'s\b|(?<=s)'(?!\w))
      |(?P<word>(?<=\w)'(?:re|ve|ll|d|m)\b|\b[a-z][+-](?!\w)|\b(?:is|are|was|were|do|does|did|has|have|ca|wo)(?=nt\b)|[^\W\d_]+?(?=n't\b)|[^\W\d_]+)
      |(?P<pause>[,:()—–]|\ -+\ )
      |(?P<sign>[;.!?%&<>≤≥{CURRENCIES}])""",
    re.VERBOSE | re.IGNORECASE,
)
_CODE = re.compile(r"(?:[A-Za-z]|\b[A-Z]{1,3}-)$")  # The digits of "K-9" or "B52" count nothing.
_PLAIN_MARKS = str.maketrans("’‘`´−", "''''-")
_SPELT_OUT = {"%": "percent", "&": "and", "!": ".", "?": ".", "wo": "will", "ca": "can"}
_KEYS = {"negation": "not", "is": "is", "possessive": "'s", "pause": ","}
_CONTRACTIONS = {"re": "are", "ve": "have", "ll": "will", "d": "had", "m": "is"}


@dataclass(frozen=True)
class Token:
    """`key` is the text in lower case without accents. A time's `number` is its minutes since midnight."""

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

    @property
    def stem(self) -> str:
        return stem(self.key)

    @property
    def is_word(self) -> bool:
        return self.key[0].isalpha()

    @property
    def is_content(self) -> bool:
        """Whether it is a word that could name something."""
        return self.is_word and self.number is None and self.key not in FUNCTION_WORDS and self.stem not in GENERIC

    @property
    def deeds(self) -> list[str]:
        """The stems of what the word may be the doer of: "juggler" gives that of "juggling"."""
        doer = re.fullmatch(r"(\w{3,}?)(er|or|ist|ian)s?", self.key)
        return [stem(doer[1] + ending) for ending in ("ing", "", "e", "o", "y", "ery")] if doer else []

    @property
    def is_verb(self) -> bool:
        """Whether it looks like a verb in the present or past. Participles in -ing describe nouns, so they are not."""
        if self.key in AUXILIARIES:
            return True
        return not self.key.endswith("ing") and (self.stem in VERBS or (self.key.endswith("ed") and len(self.key) > 4))


def tokens_of(text: str) -> list[Token]:
    tokens: list[Token] = []
    for token in _split(text):
        if tokens and (number := _compound(tokens[-1], token)):
            tokens[-1] = replace(tokens[-1], key=tokens[-1].key + token.key, end=token.end, number=number)
        elif token.key == "half" and [each.key for each in tokens[-2:]] == ["and", "a"] and _is_count(tokens[-3:-2]):
            whole = tokens[-3].number or 0
            tokens[-3:] = [replace(tokens[-3], key=f"{whole}.5", end=token.end, number=whole + Fraction(1, 2))]
        else:
            tokens.append(token)
    return tokens


def written(tokens: Sequence[Token]) -> str:
    """The tokens as the text has them, for quoting."""
    return tokens[0].source[tokens[0].start : tokens[-1].end] if tokens else ""


def stems_of(tokens: Sequence[Token]) -> frozenset[str]:
    """The stems of the words that carry meaning."""
    return frozenset(token.stem for token in tokens if token.key not in FUNCTION_WORDS)


def spelling(tokens: Sequence[Token]) -> str:
    """The tokens run together, so that "F-150", "f150" and "F 150" are spelt alike."""
    return "".join(token.key for token in tokens if token.key != ".")


def stemmed(tokens: Sequence[Token]) -> str:
    """The spelling without endings, so that "lily" and "lilies" are alike."""
    return "".join(token.stem for token in tokens if token.key not in (".", "'s"))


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
        else:
            yield _word(source, start, end)


def _word(source: str, start: int, end: int) -> Token:
    text = source[start:end]
    letters = unicodedata.normalize("NFKD", text.casefold())
    key = "".join(letter for letter in letters if not unicodedata.combining(letter)).replace(" ", "") or "_"
    key = key if text[0].isalpha() else _CONTRACTIONS.get(text[1:].lower(), key)
    value = ORDINALS.get(key, CARDINALS.get(key))
    number = None if value is None else Fraction(value)
    return Token(_SPELT_OUT.get(key, key), source, start, end, text[0].isupper(), number, key in ORDINALS)


def _is_count(tokens: Sequence[Token]) -> bool:
    return any(token.number and not token.ordinal and not token.time for token in tokens)


def _compound(first: Token, second: Token) -> Fraction | None:
    """The number that two tokens make together: "2 million", "twenty-five"."""
    if first.number is None or not _is_count([first]):
        return None
    if second.key in MULTIPLIERS:
        return first.number * MULTIPLIERS[second.key]
    if CARDINALS.get(first.key, 0) >= 20 and 0 < CARDINALS.get(second.key, 0) < 10:
        return first.number + CARDINALS[second.key]
    return None
