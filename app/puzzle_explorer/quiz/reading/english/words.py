"""A sentence as the leaves that the chart parser starts from, and the words that it may pass over."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache, lru_cache
from typing import NamedTuple

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.language.chart import Skip, Tree
from puzzle_explorer.language.dictionary import is_known
from puzzle_explorer.language.inflection import plural, singular
from puzzle_explorer.language.tokens import Token, tokens_of
from puzzle_explorer.language.words import FUNCTION_WORDS, TITLES, word_set
from puzzle_explorer.quiz.reading.english.phrases import GRAMMAR
from puzzle_explorer.quiz.reading.english.phrases.rules import RIVAL, UNUSUAL
from puzzle_explorer.quiz.reading.english.vocabulary import INCIDENTAL, INCIDENTAL_PHRASES, PASSED_OVER, PEOPLE, heads
from puzzle_explorer.quiz.reading.layout import ROMAN
from puzzle_explorer.quiz.sheet import Sheet

INCIDENTAL_COST = 0.5
UNUSED_COST = 20.0

_SIGNS = {"+": "plus", "*": "times", "×": "times", "·": "times", "÷": "over", "^": "power", "**": "power", "#": "hash"}
_SIGNS |= {"²": "squared", "³": "cubed", "-": "hyphen", "−": "minus", "!=": "≠", "≠": "≠", "<>": "≠", "№": "hash"}
_SIGNS |= {"(": "open", ")": "close", "/": "over", "_": "_"}
_SIGN = re.compile(
    r"\*\*|!=|<>|_+|[+*×·÷^#²³≠№/−]|(?<=[\w)])-(?=[\w(])|(?<!\S)-(?=[^\W\d]|\()|[^\w\s\"'`´‘’“”…,:().;!?%&<>≤≥=—–\[\]-]"
)
_STOP_OF_A_TITLE = re.compile(r"\b(Mr|Mrs|Ms|Dr)\.")
_SPELT_TRUTHS = {"true": True, "false": False, "yes": True, "correct": True, "incorrect": False}
_BEFORE_A_NOUN = ("the", "which", "every", "each", "a", "an")
"""After these, "one" may stand for "question"."""
_AFTER_A_LETTER = word_set("answers appear appears occur occurs come comes before after used chosen first last close")
_SHORTEST_MISSPELT = 6
_LIKENESS_OF_A_MISSPELLING = 0.84


@dataclass(frozen=True)
class Lexicon:
    """The words that one puzzle adds to the grammar's."""

    names: tuple[tuple[str, int], ...] = ()
    """Each name of a question or a person, in lower case, with its number."""
    letters: str = ""
    has_truths: bool = True
    tribes: tuple[str, ...] = ()
    """What a truth-teller and a liar are called."""


class Word(NamedTuple):
    key: str
    start: int
    end: int
    token: Token | None = None

    @property
    def text(self) -> str:
        return self.token.text if self.token else ""


def words_of(text: str) -> list[Word]:
    """The tokens and, unlike a puzzle in prose, the signs of arithmetic. Any other mark is a word that nobody knows."""
    signs = [Word(_SIGNS.get(sign[0], _SIGNS.get(sign[0][0], sign[0])), *sign.span()) for sign in _SIGN.finditer(text)]
    rest = _STOP_OF_A_TITLE.sub(r"\1 ", _SIGN.sub(lambda sign: " " * len(sign[0]), text))
    words = [Word(_SIGNS.get(token.key, token.key), token.start, token.end, token) for token in tokens_of(rest)]
    return sorted(
        [*words, *(sign for sign in signs if not _is_joining_hyphen(text, sign))], key=lambda word: word.start
    )


def _is_joining_hyphen(text: str, sign: Word) -> bool:
    """Whether it only joins two words, as in "odd-numbered"."""
    before, after = text[max(sign.start - 2, 0) : sign.start], text[sign.end : sign.end + 2]
    return sign.key == "hyphen" and any(len(side) == 2 and side.isalpha() for side in (before, after))


def leaves_of(words: list[Word], lexicon: Lexicon) -> list[Tree]:
    leaves = []
    for at, word in enumerate(words):
        keys = {word.key, *heads().get(word.key, ())}
        meanings = [*_numbers(word), *_roman(words, at), *_answers(word, keys, lexicon)]
        if _is_article(words, at):
            meanings = []
        if not meanings and (meant := _misspelt(word.key)):
            keys = {meant, *heads().get(meant, ())}
        if word.key == "one" and any(earlier.key in _BEFORE_A_NOUN for earlier in words[max(at - 3, 0) : at]):
            keys.add("such-one")
        leaves += [Tree(key, at, at + 1) for key in sorted(keys)]
        leaves += [Tree(symbol, at, at + 1, meaning, cost) for symbol, meaning, cost in meanings]
    tribes = list(_tribes(words, lexicon))
    return [*leaves, *_names(words, lexicon), *tribes, *_beings(words, lexicon, {leaf.end for leaf in tribes})]


def _beings(words: list[Word], lexicon: Lexicon, tribe_ends: set[int]) -> Iterator[Tree]:
    """Where no tribe is called so, a troll is just a person."""
    for at, word in enumerate(words):
        if lexicon.tribes and at + 1 not in tribe_ends and re.fullmatch(PEOPLE, word.key) and word.key != "one":
            yield Tree("person" if singular(word.key) == word.key else "people", at, at + 1)


def _is_article(words: list[Word], at: int) -> bool:
    """Whether the word is the "a" of "a question" or "a vowel", and so no letter."""
    following = _key_at(words, at + 1)
    is_noun = following.isalpha() and following not in FUNCTION_WORDS and following not in _AFTER_A_LETTER
    return is_noun and (words[at].text == "a" or (words[at].text == "A" and at == 0))


def _numbers(word: Word) -> Iterator[tuple[str, object, float]]:
    token = word.token
    if word.key.isdecimal() and len(word.key) < 16:
        yield "Num", int(word.key), 0
    elif token and token.number is not None and token.number.denominator == 1 and not token.time:
        yield "Nth" if token.ordinal else "Num", int(token.number), 0


def _roman(words: list[Word], at: int) -> Iterator[tuple[str, object, float]]:
    """A single letter is a numeral only after "question" or the like, or beside a longer numeral."""
    before = _key_at(words, at - 1)
    is_tag = bool({"question", "questions", "open"} & {before, *heads().get(before, ())})
    if words[at].key in ROMAN and (is_tag or any(len(word.key) > 1 and word.key in ROMAN for word in words)):
        yield "Num", ROMAN[words[at].key], UNUSUAL


def _answers(word: Word, keys: set[str], lexicon: Lexicon) -> Iterator[tuple[str, object, float]]:
    text = word.text
    if len(text) > 1 and set(text) <= set(lexicon.letters):
        yield "Values", tuple(map(x.Name, text)), 0
    if len(text) == 1 and text.upper() in lexicon.letters:
        yield "Letter", x.Name(text.upper()), RIVAL if text in "aiI" else 0
    if len(text) == 2 and text[0] in lexicon.letters and text[1] == "s":
        yield "Letters", x.Name(text[0]), 0
    if lexicon.has_truths:
        yield from (("Truth", x.Truth(_SPELT_TRUTHS[key]), 0) for key in keys & _SPELT_TRUTHS.keys())
        if text in ("T", "F", "no", "No") and text.lower() not in dict(lexicon.names) and text not in lexicon.letters:
            yield "Truth", x.Truth(text == "T"), UNUSUAL


def _places(words: list[Word], phrase: str) -> Iterator[tuple[int, int]]:
    wanted = _keys(phrase)
    for at in range(len(words) - len(wanted) + 1):
        if words[at].key == wanted[0] and tuple(word.key for word in words[at : at + len(wanted)]) == wanted:
            yield at, at + len(wanted)


@lru_cache(maxsize=1024)
def _keys(phrase: str) -> tuple[str, ...]:
    return tuple(word.key for word in words_of(phrase.replace("_", " "))) or ("",)


def _names(words: list[Word], lexicon: Lexicon) -> Iterator[Tree]:
    """Where people are called A, B and C, a small "a" is the article."""
    for name, number in lexicon.names:
        for start, end in _places(words, name):
            is_article = bool(lexicon.tribes) and words[start].text == "a"
            yield Tree("Named", start, end, x.Numeral(number), 2 * UNUSUAL if is_article else 0)


def _tribes(words: list[Word], lexicon: Lexicon) -> Iterator[Tree]:
    for name, is_honest in zip(lexicon.tribes, (True, False), strict=False):
        plurals = {plural(name), f"{name}es", re.sub("fe?$", "ves", name), re.sub("man$", "men", name)} - {name}
        forms = [("Tribe", name), ("Tribe", name.split()[0]), *(("Tribes", form) for form in plurals)]
        for symbol, form in dict.fromkeys(forms):
            yield from (Tree(symbol, start, end, x.Truth(is_honest)) for start, end in _places(words, form))


def skips_of(words: list[Word], lexicon: Lexicon, skips_any: bool) -> list[Skip]:
    """With `skips_any`, a reading may leave any word unused."""
    skips = [Skip(start, end, RIVAL) for phrase in INCIDENTAL_PHRASES for start, end in _places(words, phrase)]
    for at, word in enumerate(words):
        if (
            at > 1
            and words[at - 2].key in ("in", "on", "of", "at")
            and words[at - 1].key in ("this", "the")
            and _is_quiz(word)
        ):
            skips.append(Skip(at - 2, at + 1, INCIDENTAL_COST))
        if _is_quiz(word) and at and words[at - 1].key in ("this", "the") and _key_at(words, at + 1) == "'s":
            skips.append(Skip(at - 1, at + 2, INCIDENTAL_COST))
        if word.key in PASSED_OVER or _is_idle_stop(words, at):
            skips.append(Skip(at, at + 1, 0))
        elif _is_incidental(word, at, lexicon):
            skips.append(Skip(at, at + 1, INCIDENTAL_COST))
        elif skips_any:
            skips.append(Skip(at, at + 1, UNUSED_COST))
    return skips


def _key_at(words: list[Word], at: int) -> str:
    return words[at].key if 0 <= at < len(words) else ""


def _is_idle_stop(words: list[Word], at: int) -> bool:
    """A full stop between two sentences is not, since they must not be read as one."""
    is_closing = _key_at(words, at + 1) in ("", ".", "open", "yes", "no", "true", "t", "_")
    return words[at].key == "." and (is_closing or _key_at(words, at - 1) in ("", ".", "q", "no", "false"))


def _is_quiz(word: Word) -> bool:
    return "quiz" in (word.key, *heads().get(word.key, ()))


def _is_incidental(word: Word, at: int, lexicon: Lexicon) -> bool:
    """A capital A is a letter or a name, unless it opens the sentence. Among letters, "correct" adds nothing."""
    if word.text == "A":
        return at == 0 or not (lexicon.letters or "a" in dict(lexicon.names))
    if not lexicon.has_truths and word.key in ("correct", "right", "correctly"):
        return True
    return word.key in INCIDENTAL


@cache
def known_words() -> frozenset[str]:
    return frozenset({*GRAMMAR.words(), *heads(), *INCIDENTAL, *PASSED_OVER})


@lru_cache(maxsize=1024)
def _misspelt(key: str) -> str:
    """The grammar's word that this one is a slip for. A word of English is no slip."""
    if len(key) < _SHORTEST_MISSPELT or key in known_words() or is_known(key):
        return ""
    return "".join(get_close_matches(key, sorted(known_words()), n=1, cutoff=_LIKENESS_OF_A_MISSPELLING))


def unknown_in(words: list[Word], lexicon: Lexicon) -> list[Word]:
    """The words that mean nothing to the grammar, wherever they stand."""
    meant = (leaf for leaf in leaves_of(words, lexicon) if leaf.symbol[0].isupper() or leaf.symbol in known_words())
    known = {at for leaf in meant for at in range(leaf.start, leaf.end)}
    return [word for at, word in enumerate(words) if at not in known]


def lexicon_of(sheet: Sheet) -> Lexicon:
    """A person with two names also goes by each of them that is theirs alone."""
    names = {slot.id.casefold(): slot.index + 1 for slot in sheet.slots if slot.title == slot.id}
    parts = [(part, number) for name, number in names.items() for part in name.split("_")] if sheet.tribes else []
    uses = Counter(part for part, _ in parts)
    names |= {
        part: number for part, number in parts if uses[part] == 1 and part.isalpha() and part not in {*TITLES, *names}
    }
    return Lexicon(tuple(names.items()), sheet.letters, not all(slot.letters for slot in sheet.slots), sheet.tribes)
