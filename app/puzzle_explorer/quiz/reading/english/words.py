"""A sentence as the leaves that the chart parser starts from."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache, lru_cache
from typing import NamedTuple

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.language.chart import Tree
from puzzle_explorer.language.dictionary import can_be, is_known
from puzzle_explorer.language.inflection import plural, singular
from puzzle_explorer.language.numbers import CARDINALS
from puzzle_explorer.language.tokens import Token, tokens_of
from puzzle_explorer.language.words import FUNCTION_WORDS, TITLES, word_set
from puzzle_explorer.quiz.reading.english.phrases import GRAMMAR
from puzzle_explorer.quiz.reading.english.phrases.rules import RIVAL, UNUSUAL
from puzzle_explorer.quiz.reading.english.vocabulary import (
    INCIDENTAL,
    PASSED_OVER,
    PEOPLE,
    SHORT_TITLES,
    compounds,
    heads,
)
from puzzle_explorer.quiz.reading.numbering import ROMAN
from puzzle_explorer.quiz.sheet import Sheet

_SIGNS = {"+": "plus", "*": "times", "×": "times", "·": "times", "÷": "over", "^": "power", "**": "power", "#": "hash"}
_SIGNS |= {"²": "squared", "³": "cubed", "-": "hyphen", "−": "minus", "!=": "≠", "≠": "≠", "<>": "≠", "№": "hash"}
_SIGNS |= {"(": "open", ")": "close", "/": "over", "_": "_", "|": "bar", "→": "imply"}
_SIGNS |= {"⇒": "imply", "⟹": "imply", "↔": "iff", "⇔": "iff", "⟺": "iff", "⊕": "xor", "~": "¬"}
_SIGN = re.compile(
    r"\*\*|!=|<>|_+|[+*×·÷^#²³≠№/−]|(?<=[\w)])-(?=[\w(])|(?<!\S)-(?=[^\W\d]|\()|[^\w\s\"'`´‘’“”…,:().;!?%&<>≤≥=—–\[\]-]"
)
_STOP_OF_A_TITLE = re.compile(rf"\b({'|'.join(SHORT_TITLES)})\.")
_SPELT_TRUTHS = {"true": True, "false": False, "yes": True, "correct": True, "incorrect": False}
_BEFORE_A_NOUN = ("the", "which", "every", "each", "a", "an")
"""After these, "one" may stand for "question"."""
_AFTER_A_LETTER = word_set("answers appear appears occur occurs come comes before after used chosen first last close")
_SHORTEST_MISSPELT = 6
_AFTER_A_SPEAKING_I = word_set("am m have has lie tell say come know agree always never would")
_IN_A_LIST = ("or", "either", ",")
_LONGEST_LIST = 10
_PLURAL_NUMBERS = {plural(word): number for word, number in CARDINALS.items()}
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
    nouns: tuple[str, ...] = ()
    """What the text calls its questions or people, in the singular."""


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
    leaves = [leaf for at in range(len(words)) for leaf in _leaves_at(words, at, lexicon)]
    tribes = list(_tribes(words, lexicon))
    return [*leaves, *_names(words, lexicon), *tribes, *_beings(words, lexicon, {leaf.end for leaf in tribes})]


def _leaves_at(words: list[Word], at: int, lexicon: Lexicon) -> Iterator[Tree]:
    word, keys = words[at], _keys_at(words, at, lexicon)
    meanings = [
        *_numbers(word),
        *_roman(words, at),
        *_labels(words, at),
        *_letters(word, lexicon),
        *_truths(word, keys, lexicon),
    ]
    if word.key == "i" and not keys:
        meanings.append(("Num", 1, UNUSUAL))
    if _is_article(words, at):
        meanings = []
    if not meanings and (meant := _misspelt(word.key)):
        keys = {meant, *heads().get(meant, ())}
    yield from (Tree(key, at, at + 1) for key in sorted({*keys, *_roles(words, at)}))
    yield from (Tree(symbol, at, at + 1, meaning, cost) for symbol, meaning, cost in meanings)
    for compound, head in compounds().get(word.key, ()):
        if [each.key for each in words[at : at + len(compound)]] == compound:
            yield Tree(head, at, at + len(compound))


def _keys_at(words: list[Word], at: int, lexicon: Lexicon) -> set[str]:
    """The word, and those that it stands for in this place."""
    key, following = words[at].key, key_at(words, at + 1)
    if key == "just" and following in ("when", "if"):
        return {"exactly"}
    if key == "'s" and following in (".", ","):
        return {key}
    if key == "i" and not lexicon.tribes and not _is_speaking(words, at):
        return set()
    return {key, *heads().get(key, ())}


def _is_speaking(words: list[Word], at: int) -> bool:
    """Whether an "I" is a statement that speaks of itself, and no Roman numeral."""
    return any(word.text.lower().lstrip("'’") in _AFTER_A_SPEAKING_I for word in words[at + 1 : at + 2])


def _roles(words: list[Word], at: int) -> Iterator[str]:
    """What a word stands for only in some places."""
    word = words[at]
    if word.key == "one" and any(earlier.key in _BEFORE_A_NOUN for earlier in words[max(at - 3, 0) : at]):
        yield "such-one"
    if key_at(words, at - 1) == "this" and word.key not in known_words() and can_be(word.key, "noun"):
        yield "quiz"
    if (
        len(word.key) == 1
        and word.key.isalpha()
        and key_at(words, at + 1).isdecimal()
        and words[at + 1].start == word.end
    ):
        yield "q"


def _beings(words: list[Word], lexicon: Lexicon, tribe_ends: set[int]) -> Iterator[Tree]:
    """Where no tribe is called so, a troll is just a person."""
    one, many = ("person", "people") if lexicon.tribes else ("question", "questions")
    for at, word in enumerate(words):
        is_being = lexicon.tribes and re.fullmatch(PEOPLE, word.key) and word.key != "one"
        if at + 1 not in tribe_ends and (is_being or singular(word.key) in lexicon.nouns):
            yield Tree(one if singular(word.key) == word.key else many, at, at + 1)


def _is_article(words: list[Word], at: int) -> bool:
    """Whether the word is the "a" of "a question" or "a vowel", and so no letter."""
    following = key_at(words, at + 1)
    is_noun = following.isalpha() and following not in FUNCTION_WORDS and following not in _AFTER_A_LETTER
    is_shouted = is_noun and following in ("vowel", "consonant")
    return is_noun and (words[at].text == "a" or (words[at].text == "A" and (at == 0 or is_shouted)))


def _numbers(word: Word) -> Iterator[tuple[str, object, float]]:
    token = word.token
    if word.key.isdecimal() and len(word.key) < 16:
        yield "Num", int(word.key), 0
    elif token and token.number is not None and token.number.denominator == 1 and not token.time:
        yield "Nth" if token.ordinal else "Num", int(token.number), 0
    elif word.key in _PLURAL_NUMBERS:
        yield "Nums", _PLURAL_NUMBERS[word.key], UNUSUAL if word.key == "ones" else 0


def _labels(words: list[Word], at: int) -> Iterator[tuple[str, object, float]]:
    """In "3 is false" and "so is 2 or 3", the verb shows that the digits name a question and count nothing."""
    if not words[at].key.isdecimal() or len(words[at].key) > 3:
        return
    near = words[at : at + _LONGEST_LIST], words[max(at - _LONGEST_LIST, 0) : at]
    later, earlier = (
        [word.key for word in side if not word.key.isdecimal() and word.key not in _IN_A_LIST] for side in near
    )
    after, before = "".join(later[:1]), earlier[-2:]
    if after in ("is", "was", "has", "holds") or before in (["so", "is"], ["nor", "is"], ["neither", "is"]):
        yield "Label", x.Numeral(int(words[at].key)), 0


def _roman(words: list[Word], at: int) -> Iterator[tuple[str, object, float]]:
    """A single letter is a numeral only after "question" or the like, or beside a longer numeral."""
    before = key_at(words, at - 1)
    is_tag = bool({"question", "questions", "open"} & {before, *heads().get(before, ())})
    if words[at].key in ROMAN and (
        is_tag or len(words) == 1 or any(len(word.key) > 1 and word.key in ROMAN for word in words)
    ):
        yield "Num", ROMAN[words[at].key], UNUSUAL


def _letters(word: Word, lexicon: Lexicon) -> Iterator[tuple[str, object, float]]:
    text = word.text
    if len(text) > 1 and set(text) <= set(lexicon.letters):
        yield "Values", tuple(map(x.Name, text)), 0
    if len(text) == 1 and text.upper() in lexicon.letters:
        yield "Letter", x.Name(text.upper()), RIVAL if text in "aiI" else 0
    if len(text) == 2 and text[0] in lexicon.letters and text[1] == "s":
        yield "Letters", x.Name(text[0]), 0


def _truths(word: Word, keys: set[str], lexicon: Lexicon) -> Iterator[tuple[str, object, float]]:
    text = word.text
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
        for start, end in {*_places(words, name), *_places(words, re.sub("^([od])_", r"\1'", name))}:
            is_article = bool(lexicon.tribes) and words[start].text == "a"
            yield Tree("Named", start, end, x.Numeral(number), 2 * UNUSUAL if is_article else 0)


def telling_word(tribe: str, tribes: Sequence[str]) -> str:
    """The word that tells it from the other: "red" of "red goblin", "T" of "type T"."""
    shared = {word for other in tribes if other != tribe for word in other.split()}
    return next((word for word in tribe.split() if word not in shared), tribe)


def _tribes(words: list[Word], lexicon: Lexicon) -> Iterator[Tree]:
    for name, is_honest in zip(lexicon.tribes, (True, False), strict=False):
        plurals = {plural(name), f"{name}es", re.sub("fe?$", "ves", name), re.sub("man$", "men", name)} - {name}
        forms = [
            ("Tribe", name),
            ("Tribe", telling_word(name, lexicon.tribes)),
            *(("Tribes", form) for form in plurals),
        ]
        for symbol, form in dict.fromkeys(forms):
            yield from (Tree(symbol, start, end, x.Truth(is_honest)) for start, end in _places(words, form))


def key_at(words: Sequence[Word], at: int) -> str:
    return words[at].key if 0 <= at < len(words) else ""


@cache
def known_words() -> frozenset[str]:
    return frozenset({*GRAMMAR.words(), *heads(), *INCIDENTAL, *PASSED_OVER, "."})


@lru_cache(maxsize=1024)
def _misspelt(key: str) -> str:
    """The grammar's word that this one is a slip for. A word of English is no slip."""
    if len(key) < _SHORTEST_MISSPELT or key in known_words() or is_known(key):
        return ""
    return "".join(get_close_matches(key, sorted(known_words()), n=1, cutoff=_LIKENESS_OF_A_MISSPELLING))


def known_places(leaves: Iterable[Tree]) -> set[int]:
    """Where the words are that mean something to the grammar."""
    meant = (leaf for leaf in leaves if leaf.symbol[0].isupper() or leaf.symbol in known_words())
    return {at for leaf in meant for at in range(leaf.start, leaf.end)}


def unknown_in(words: list[Word], lexicon: Lexicon) -> list[Word]:
    known = known_places(leaves_of(words, lexicon))
    return [word for at, word in enumerate(words) if at not in known]


def lexicon_of(sheet: Sheet, nouns: tuple[str, ...] = ()) -> Lexicon:
    """A person with two names also goes by each of them that is theirs alone."""
    names = {slot.id.casefold(): slot.index + 1 for slot in sheet.slots if slot.title == slot.id}
    parts = [(part, number) for name, number in names.items() for part in name.split("_")] if sheet.tribes else []
    uses = Counter(part for part, _ in parts)
    names |= {
        part: number for part, number in parts if uses[part] == 1 and part.isalpha() and part not in {*TITLES, *names}
    }
    has_truths = not all(slot.letters for slot in sheet.slots)
    return Lexicon(tuple(names.items()), sheet.letters, has_truths, sheet.tribes, nouns)
