"""The phrases round the items of a clue: "the crater in {}", "was formed in {}", "is {} wider than"."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from puzzle_explorer.grid.layout import Layout
from puzzle_explorer.grid.speech.predicate import SAME_IN_THE_PAST
from puzzle_explorer.grid.words import SLOT
from puzzle_explorer.language.dictionary import can_be, is_past, is_plural, plain_forms
from puzzle_explorer.language.inflection import singular
from puzzle_explorer.language.names import is_first_name
from puzzle_explorer.language.sentences import sentences_of
from puzzle_explorer.language.words import ARTICLES, AUXILIARIES, FUNCTION_WORDS, RELATIVES, word_set

COPULAS = word_set("is was are were")
NEGATIONS = word_set("not never neither nor no different none nobody cannot")
_FILLER = word_set("also now still already definitely certainly both then just really actually exactly precisely")
_JOINTS = word_set(", ; and or nor either neither but if while whereas than before after behind above below beside")
_JOINTS_OF_TWO = {"ahead of", "left of", "right of", "next to", "the other"}
_CONTRACTIONS = {
    "won’t": "will not",
    "can’t": "can not",
    "n’t": " not",
    "doesnt": "does not",
    "didnt": "did not",
    "isnt": "is not",
    "wasnt": "was not",
    "that’s": "that is",
    "who’s": "who is",
}
MEASURES = word_set("old tall long wide high deep away")
_MARK = re.compile(r"Item(\d+)_")
_LONGEST_NAME_WITH_CASE = 2


@dataclass(frozen=True)
class Excerpt:
    """An item with the words that belong to it. `phrase` has the slot in its place.

    `lead` is all that stands between the last excerpt and this one, and `is_lowered` if the item lost its capital.
    """

    item: int
    lead: tuple[str, ...]
    phrase: tuple[str, ...]
    is_lowered: bool


def excerpts_of(text: str, items: Collection[int], layout: Layout) -> Iterator[list[Excerpt]]:
    """Those of each sentence, for these items."""
    marked, lowered = _marked(text, items, layout)
    # Initials end no sentence before an item, as in "P.M. Peel".
    for sentence in sentences_of(re.sub(r"(?<=[A-Z]\.[A-Z]\.) (?=Item)", "~", marked)):
        words, excerpts, start = _words(sentence.replace(".~", ". ")), [], 0
        for at, word in enumerate(words):
            mark = _MARK.search(word)
            if not mark or at < start:
                continue
            cut = start + _after_last_joint(words[start:at], is_first=not start)
            end = at + 1 + _tail_length(words[cut:at], layout.names[int(mark[1])], words[at + 1 :])
            phrase = (*words[cut:at], _MARK.sub(SLOT, word, count=1), *words[at + 1 : end])
            excerpts.append(Excerpt(int(mark[1]), tuple(words[start:cut]), phrase, int(mark[1]) in lowered))
            start = end
        yield excerpts


def _marked(text: str, items: Collection[int], layout: Layout) -> tuple[str, set[int]]:
    """The text with a mark in place of each item that it spells out once, and the items that it has in lower case."""
    text, lowered = re.sub(r'["“”]|\([^()]*\)|[{}]', "", text).replace("'", "’"), set()
    for item in sorted(items, key=lambda item: -len(layout.names[item])):
        name = layout.names[item].replace("'", "’")
        spelling = r"\s+".join(map(re.escape, name.rstrip(".").split())) + (r"\.?" if name.endswith(".") else "")
        flags = re.IGNORECASE if len(name) > _LONGEST_NAME_WITH_CASE else re.NOFLAG
        found = list(re.finditer(rf"(?<![\w$£€])(?<!\d[.,]){spelling}(?!\w|[.,:]\d|[+-](?!\w))", text, flags))
        if len(found) == 1:
            text = f"{text[: found[0].start()]}Item{item}_{text[found[0].end() :]}"
            if found[0][0].islower() and not name.islower():
                lowered.add(item)
    return text, lowered


def _words(sentence: str) -> list[str]:
    for short, full in _CONTRACTIONS.items():
        sentence = sentence.replace(short, full)
    words = re.sub(r"([,;])(?!\d)", r" \1 ", sentence.rstrip(".!? ")).split()
    if words and (words[0].lower() in FUNCTION_WORDS or _is_common_noun(words)):
        words[0] = words[0].lower()
    return [word for word in words if word not in _FILLER]


def _is_common_noun(words: Sequence[str]) -> bool:
    """Whether a sentence opens as "Player number 7" does, and not as "Officer Fox"."""
    return len(words) > 1 and words[1].islower() and can_be(words[0].lower(), "noun") and not is_verb(words[1])


def _after_last_joint(words: Sequence[str], is_first: bool) -> int:
    for at in reversed(range(len(words))):
        is_one = words[at] == "one" and words[at - 1 : at] != ["the"]
        if words[at] in _JOINTS or is_one or " ".join(words[max(0, at - 1) : at + 1]) in _JOINTS_OF_TWO:
            return at + 1
        if at and words[at] in COPULAS and words[at + 1 : at + 2] == ["the"] and RELATIVES.isdisjoint(words[:at]):
            return at + 1
    return int(is_first and words[:1] == ["of"])


def is_verb(word: str) -> bool:
    """Whether the word can be the verb of a sentence about one row."""
    if word in AUXILIARIES or word in SAME_IN_THE_PAST or is_past(word):
        return True
    return word.endswith("s") and plain_forms(word).get("verb", word) != word


def _awaits_its_own_verb(before: Sequence[str], name: str) -> bool:
    """Whether the item is the subject of a clause inside the phrase: "the comet {} found", "the isle on which {}"."""
    if "which" in before[3:]:
        return True
    return len(before) == 2 and before[0] == "the" and before[1].islower() and is_first_name(name.split()[0])


def _tail_length(before: Sequence[str], name: str, words: Sequence[str]) -> int:
    """How many of the words after an item still belong to it: "feet tall", "family’s windmill"."""
    ends_a_predicate = bool(before) and is_verb(before[0])
    may_have_a_unit = name[-1].isdigit() and list(before[:1]) == ["the"]
    for at, (word, following) in enumerate(pairwise([*words, ""])):
        if not _can_belong(word) or (before[2:] and _is_a_verb_of_several(word)):
            return at
        is_unit = may_have_a_unit and not at and is_plural(word) and not _starts_an_object(following)
        if is_verb(word) and not (ends_a_predicate or is_unit or _is_a_noun_here(word, following)):
            return at + _awaits_its_own_verb(before, name)
    return len(words)


def _is_a_verb_of_several(word: str) -> bool:
    """'live' and 'carpooled', which follow several subjects and which `is_verb` does not know."""
    is_a_verb = can_be(word, "verb") or word.endswith("ed")
    return is_a_verb and not (is_verb(word) or can_be(singular(word), "noun") or word in MEASURES)


def _starts_an_object(word: str) -> bool:
    return word in ARTICLES or bool(_MARK.search(word))


def _can_belong(word: str) -> bool:
    is_a_word = re.fullmatch(r"[^\W\d_][\w’-]*", word) and not _MARK.search(word)
    return bool(is_a_word) and word not in _JOINTS and (word not in FUNCTION_WORDS or word in MEASURES)


def _is_a_noun_here(word: str, following: str) -> bool:
    """In "the size 6 set was", "set" is no verb, since one follows."""
    if word in AUXILIARIES or not can_be(singular(word), "noun"):
        return False
    if following in ("", *_JOINTS - {"either", "neither", "before", "after", "behind", "above", "below", "beside"}):
        return True
    return following in AUXILIARIES or following in MEASURES or (is_past(following) and not is_past(word))
