"""Whether a phrase from a clue has a shape that other sentences can be made of. When in doubt, it has not."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from puzzle_explorer.grid.speech.phrases import comparing_word, opens_a_modifier
from puzzle_explorer.grid.speech.predicate import MODALS, is_participle
from puzzle_explorer.grid.wording.learning.excerpts import COPULAS, MEASURES, NEGATIONS, is_verb
from puzzle_explorer.grid.words import SLOT
from puzzle_explorer.language.dictionary import can_be, is_plural, plain_forms
from puzzle_explorer.language.inflection import plural
from puzzle_explorer.language.numbers import CARDINALS, ORDINALS
from puzzle_explorer.language.words import AUXILIARIES, FUNCTION_WORDS, PRONOUNS, RELATIVES, word_set

_LONGEST_PHRASE = 8
_SHORTEST_STEM = 3
_NOT_OF_EVERY_ITEM = (
    PRONOUNS
    | NEGATIONS
    | set(ORDINALS)
    | set(MODALS) - {"will"}
    | word_set("same only other next opposite between adjacent among there whoever someone middle end either")
    | word_set("any some every all much most least last perfect mere whopping odd-numbered even-numbered")
    | word_set("somewhere sometime directly immediately than north south east west where")
    | word_set("mr mrs ms miss mister sir lady lord dame madam madame aunt auntie uncle")
    | word_set("hates hated dislikes disliked loathes loathed avoids avoided refuses refused lacks lacked")
)
_UNCOUNTED = word_set("time money weight cash water food")
_OF_SEVERAL = word_set("are were have do")
_VAGUE = r"(?:at )?some ?time|somewhat|somewhere|directly|immediately|right"
_ONE_UNIT = r"(?:half an hour|(?:an?|on the|the|one) (?:hour|minute|day|week|month|year|floor|place|seat))"
_AMOUNT = rf"[$£€]?(?P<number>\d[\d,]*(?:\.\d+)?|{'|'.join(list(CARDINALS)[1:])})\b(?P<unit>(?: [a-z]+\.?){{0,2}})"


def is_general(phrase: Sequence[str]) -> bool:
    """Whether the phrase could be said of any item of its category."""
    others = [word.lower().rstrip(".") for word in phrase if SLOT not in word]
    if len(phrase) > _LONGEST_PHRASE or not _NOT_OF_EVERY_ITEM.isdisjoint(others):
        return False
    return all(re.fullmatch(r"[^\W\d_]+(?:[-.’][^\W_]+)*", word) and not _is_superlative(word) for word in others)


def _is_superlative(word: str) -> bool:
    return word.endswith("est") and plain_forms(word).get("adj", word) != word


def head_of(row: Sequence[str]) -> str:
    """The noun that a row is called by: "crater" in "the crater in {}", "the {} crater" and "{}’s crater"."""
    slot = _slot_in(row)
    if (modifier := _modifier_in(row)) is not None:
        return " ".join(row[1:modifier])
    if _ends_with_its_own_verb(row):
        return row[1]
    tail = row[slot + 1 :]
    owners = [at for at, word in enumerate(tail) if word.endswith("’s")]
    tail = tail[owners[-1] + 1 :] if owners else tail
    return " ".join(word for word in tail if word not in ("year-old", "year", "old"))


def _slot_in(phrase: Sequence[str]) -> int:
    return next(at for at, word in enumerate(phrase) if SLOT in word)


def _modifier_in(row: Sequence[str]) -> int | None:
    """Where "in {}" or "who won {}" starts, after "the" and a noun."""
    places = range(2, _slot_in(row)) if row[0] == "the" else ()
    return next((at for at in places if row[at] in RELATIVES or opens_a_modifier(row[at])), None)


def _ends_with_its_own_verb(row: Sequence[str]) -> bool:
    """'the comet {} found'."""
    return len(row) == 4 and row[0] == "the" and row[2] == SLOT and is_verb(row[3]) and not can_be(row[3], "noun")


def is_described(row: Sequence[str]) -> bool:
    """Whether the row is a noun and a description, which leaves no doubt that the noun is a word for it."""
    return _modifier_in(row) is not None or _ends_with_its_own_verb(row)


def is_a_doer(noun: str) -> bool:
    """'drinker', 'cyclist' and 'fan', but not 'paper' or 'door'."""
    stem = noun[:-2]
    is_of_a_verb = any(
        can_be(verb, "verb") for verb in (stem, stem + "e", stem[:-1] if stem[-1:] == stem[-2:-1] else "")
    )
    return noun.endswith(("ist", "fan")) or (
        noun.endswith(("er", "or")) and is_of_a_verb and len(stem) >= _SHORTEST_STEM
    )


def is_bare(row: Sequence[str]) -> bool:
    """'Ann', 'Officer Fox'."""
    return row[-1] == SLOT and all(word[0].isupper() for word in row[:-1])


def is_possessive(row: Sequence[str]) -> bool:
    return any(word.endswith("’s") for word in row[:-1])


def is_row(phrase: Sequence[str]) -> bool:
    """Whether it is one noun phrase, and not a clause or a part of one."""
    if not is_general(phrase) or phrase[-1].endswith("’s") or _is_the_one_of(phrase):
        return False
    if phrase[0] != "the":
        return is_bare(phrase) or phrase[0] == f"{SLOT}’s"
    return _is_one_thing(head_of(phrase).rpartition(" ")[2]) and not (_has_a_main_verb(phrase) or _runs_on(phrase))


def _is_the_one_of(phrase: Sequence[str]) -> bool:
    """'the one {}', 'the one of {}' and 'the one to {}' lean on a noun that came before."""
    return tuple(phrase[:2]) == ("the", "one") and phrase[-1] == SLOT and phrase[2] in (SLOT, "of", "to", "into")


def _runs_on(row: Sequence[str]) -> bool:
    """'the boy in locker {} keeps', which has the start of what is said of him."""
    slot = _slot_in(row)
    follows_its_noun = _modifier_in(row) == slot - 2 and row[slot - 1] not in FUNCTION_WORDS
    return follows_its_noun and slot < len(row) - 1 and is_verb(row[slot + 1])


def _is_one_thing(noun: str) -> bool:
    """A row may lack a noun, as "the {}" does, or have a name for one."""
    if not noun.islower() or noun == "one":
        return True
    return noun not in MEASURES and can_be(noun, "noun") and not is_plural(noun)


def _has_a_main_verb(phrase: Sequence[str]) -> bool:
    """One verb may belong to a "who" or a "that"."""
    before = phrase[1 : _slot_in(phrase)]
    verbs = [word for word in before if is_verb(word) and not is_participle(word) and word not in ("be", "been")]
    return len(verbs) > (0 if RELATIVES.isdisjoint(before) else 1)


def is_fact(phrase: Sequence[str]) -> bool:
    """Whether it is one thing said of one row."""
    if not RELATIVES.isdisjoint(phrase):
        return False
    names_an_owner = any(word.endswith("’s") and word != f"{SLOT}’s" for word in phrase[-1:])
    has_a_second_verb = not (AUXILIARIES - {"be", "been"}).isdisjoint(phrase[1:])
    return phrase[0] not in _OF_SEVERAL and is_general(phrase) and not (names_an_owner or has_a_second_verb)


class Comparison(NamedTuple):
    """`phrase` has the slot where the `number` and its `unit` stood, if they did."""

    phrase: str
    number: str = ""
    unit: str = ""


def comparison_in(said: str, has_amount: bool) -> Comparison | None:
    """The words between two rows as a comparison. The clue's amount, if it has one, must be found in them."""
    word = comparing_word(said)
    start, _, end = said.partition(f" {word}")
    if not word or not is_verb(said.split()[0]) or not COPULAS.isdisjoint(said.split()[1:2]):
        return None
    if start.endswith(" to the"):
        start, word = start.removesuffix(" to the"), f"to the {word}"
    amount = re.search(rf" (?:{_ONE_UNIT}(?: (?:{_VAGUE}))?|{_VAGUE}|{_AMOUNT})$", start)
    lead = start[: amount.start()] if amount else start
    ending = _ending(word, end.split())
    if ending is None or (has_amount and not amount) or lead.endswith((" a", " an")):
        return None
    if not is_fact(lead.split()) or not set(CARDINALS).isdisjoint(lead.split()):
        return None
    number, unit = (amount["number"] or "", (amount["unit"] or "").strip()) if amount else ("", "")
    return Comparison(f"{lead} {SLOT} {ending}", number, unit)


def _ending(word: str, rest: Sequence[str]) -> str | None:
    """'wider than', 'ahead of', 'more eggs than'."""
    if list(rest) in ([], ["than"], ["of"]):
        return " ".join([word, *rest])
    if len(rest) != 2 or rest[1] != "than" or rest[0] in FUNCTION_WORDS or not rest[0].isalpha():
        return None
    noun = rest[0]
    is_one_of_a_count = word in ("more", "fewer") and can_be(noun, "noun") and not is_plural(noun)
    return f"{word} {plural(noun) if is_one_of_a_count and noun not in _UNCOUNTED else noun} than"
