"""One phrase derived from another: "the windmill built in {}" from "was built in {}", and "widest" from "wider"."""

import re
from functools import cache

from puzzle_explorer.grid.speech.phrase_book import phrase_book
from puzzle_explorer.grid.speech.predicate import Predicate, is_participle, predicate_of
from puzzle_explorer.grid.speech.setting import Setting
from puzzle_explorer.grid.words import SLOT
from puzzle_explorer.language.dictionary import can_be, inflections, is_plural, plain_forms
from puzzle_explorer.language.dictionary import is_past as is_past_tense
from puzzle_explorer.language.words import PREPOSITIONS, RELATIVES

_SUPERLATIVES = {"more": "the most", "less": "the least", "fewer": "the fewest", "before": "first", "after": "last"}
_SUPERLATIVES |= {"ahead": "first", "behind": "last", "above": "highest", "below": "lowest"}
_SUPERLATIVES |= {"left": "furthest left", "right": "furthest right"}
_SUPERLATIVES |= {point: f"furthest {point}" for point in ("north", "south", "east", "west")}
_NEVER_GOING_ON = ("featuring", "containing", "starring", "costing", "weighing", "measuring", "owning", "belonging")
_MEASURES = ("old", "tall", "long", "wide", "high", "deep", "thick")
_FURTHER = ("higher than", "further than", "farther than")
_JOINTS = ("than", "of", "from", "to")


def opens_a_modifier(word: str) -> bool:
    """Whether a phrase that starts so can follow a noun as it stands: "in India", "built in 1729", "going to Peru"."""
    return word in PREPOSITIONS or is_participle(word) or (word.endswith("ing") and can_be(word, "verb"))


def row_from_fact(fact: str, part: str, setting: Setting) -> str:
    verb, _, rest = fact.partition(" ")
    first, noun = rest.partition(" ")[0], setting.noun
    if part:
        return f"the {noun} whose {part} {fact}"
    if verb in ("is", "was"):
        if opens_a_modifier(first):
            return f"the {noun} {rest}"
        if rest.startswith("{}’s"):
            return rest if " " in rest else f"{rest} {noun}"
        if rest in ("the {}", "a {}", "an {}"):
            return "the {}"
    elif verb in ("has", "had") and first != "been" and not is_participle(first) and not _runs_on(rest):
        return f"the {noun} with {rest}"
    return f"the {noun} {'who' if setting.has_people else 'that'} {fact}"


def _runs_on(thing: str) -> bool:
    """'a great time in {}' is not something that one is with."""
    return not {"in", "at", "with"}.isdisjoint(thing.partition(SLOT)[0].split())


def fact_from_row(row: str, is_past: bool) -> str:
    """Empty for a row such as "the {} owner", which has no verb or preposition to go by."""
    be, have = ("was", "had") if is_past else ("is", "has")
    if row.startswith("{}’s "):
        return f"{be} {{}}’s"
    if doer := re.fullmatch(r"the \w+ \{\} (\w+)", row):
        return _done_by(doer[1])
    word, _, rest = _description_in(row).partition(" ")
    if word in ("", "whose", "of", "where"):
        return ""
    if word in RELATIVES:
        return rest if rest[:1].isalpha() else ""
    if word == "to":
        return f"{'went' if is_past else 'goes'} to {rest}"
    if word == "with":
        return f"{have} {rest}"
    if word in _NEVER_GOING_ON:
        deed = Predicate(plain_forms(word)["verb"], rest)
        return (deed.in_the_past() if is_past else deed).said()
    is_an_event = is_participle(word) and rest.startswith(("in ", "on "))
    return f"{'was' if is_an_event else be} {word} {rest}"


def _done_by(verb: str) -> str:
    """'was found by {}', for "the comet {} found"."""
    forms = inflections(plain_forms(verb).get("verb", ""), "verb")
    return f"was {forms[1]} by {SLOT}" if forms and is_past_tense(verb) else ""


def _description_in(row: str) -> str:
    """What follows "the" and a noun: "in {}", "who won {}". Empty if that is nothing plain."""
    lead = row.partition(SLOT)[0].split()
    for at in range(2, len(lead)):
        if lead[at] in RELATIVES or opens_a_modifier(lead[at]):
            return "" if "which" in lead[at + 1 :] else " ".join(row.split()[at:])
    return ""


def fact_from_comparison(comparison: str, preposition: str, has_a_unit: bool = False) -> str:
    """'left on {}' for 'left {} after', given the preposition of a time, and 'spent {}' for 'spent {} more than'."""
    lead, _, rest = comparison.partition(f" {SLOT} ")
    if preposition and rest in ("before", "after", "earlier than", "later than"):
        return f"{lead} {preposition} {SLOT}"
    counted = re.fullmatch(r"(?:more|fewer) (\w+) than", rest)
    if counted and is_plural(counted[1]):
        return f"{lead} {SLOT} {counted[1]}"
    is_an_amount = rest in ("more than", "less than") or (has_a_unit and rest in _FURTHER)
    return f"{lead} {SLOT}" if is_an_amount and " " not in lead and lead not in ("is", "was") else ""


@cache
def _opposites() -> list[list[str]]:
    """Pairs of words, the one for the lower value first."""
    return [pair.split("/") for pair in phrase_book().opposites.split()]


def comparing_word(phrase: str) -> str:
    """The word that does the comparing: "wider", "after", "ahead". Empty if there is none."""
    known = {word for pair in _opposites() for word in pair}
    words = re.sub(r"f[au]rther (?=north|south|east|west|left|right|ahead|behind)", "", phrase).split()[1:]
    return next((word for word in words if word in known or _superlative(word)), "")


def means_more(word: str) -> bool:
    """Whether the comparing word usually speaks of the higher value."""
    return not any(word == low for low, _ in _opposites())


def _superlative(word: str) -> str:
    if not word.endswith("er") and word != "worse":
        return ""
    for word_class in ("adj", "adv"):
        plain = plain_forms(word).get(word_class, word)
        if plain != word and (forms := inflections(plain, word_class)):
            return forms[1]
    return ""


def _swapped(phrase: str, word: str, other: str) -> str:
    return re.sub(rf"\b{re.escape(word)}\b", lambda _: other, phrase, count=1)


def opposite(phrase: str, usual: str) -> str:
    """The comparison the other way round. Of "taller" and "longer", `usual` shows which answers "shorter"."""
    word = comparing_word(phrase)
    others = [pair[1 - pair.index(word)] for pair in _opposites() if word in pair]
    if word == "more" and not phrase.endswith("more than"):
        following = phrase.partition(" more ")[2].partition(" ")[0]
        others = ["fewer"] if is_plural(following) else others
    if not others:
        plain = plain_forms(word).get("adj")
        return _swapped(phrase, word, f"less {plain}") if plain else ""
    if word == "longer" and not phrase.startswith(("is {", "was {", "has a", "had a")):
        return _swapped(phrase, word, "less time")
    other = next((other for other in others if other in usual.split()), others[0])
    turned = _swapped(phrase, word, other)
    return turned.replace("behind of", "behind") + (" of" if turned.endswith("ahead") else "")


def extreme(comparison: str) -> str:
    """'is the widest' for 'is {} wider than'. Empty if there is no telling."""
    word = comparing_word(comparison)
    lead, found, rest = comparison.replace(f" {SLOT}", "").partition(f" {word}")
    if not (word and found):
        return ""
    if "numbered" in comparison:
        return f"has the {'highest' if means_more(word) else 'lowest'} number"
    rest = " ".join(each for each in rest.split() if each not in (*_JOINTS, "away", "along"))
    top = _SUPERLATIVES.get(word) or f"the {_superlative(word)}"
    if lead in ("is", "was") and word in ("before", "after"):
        top = "the earliest" if word == "before" else "the latest"
    lead = lead.removesuffix(" to the").removesuffix(" a").removesuffix(" an")
    lead = re.sub(" f[au]rther$", "", lead)
    if match := re.fullmatch("(has|had) an? (.+?)(?: that (?:is|was))?", lead):
        return f"{match[1]} the {top.removeprefix('the ')} {match[2]}"
    return f"{lead} {top} {rest}".rstrip()


def comparison_from_fact(fact: str, usual: str, more: bool, is_time: bool) -> str:
    """A comparison with the fact's own verb, where one fits: "was formed {} earlier than", "is {} wider than"."""
    lead, _, trail = fact.partition(f" {SLOT}")
    *verb, last = lead.split()
    ending = usual.partition(SLOT)[2]
    if is_time:
        return f"{' '.join(verb)} {SLOT}{ending}" if verb and last in ("in", "on", "at") else ""
    measure = trail.rpartition(" ")[2]
    if lead in ("is", "was") and measure in _MEASURES:
        higher = f"{lead} {SLOT} {inflections(measure, 'adj')[0]} than"
        return higher if more else opposite(higher, usual)
    deed = lead.removesuffix(" for")
    if " " in deed or predicate_of(deed).verb in ("be", "was", "have", "did have"):
        return ""
    is_of_places = comparing_word(usual) in ("ahead", "behind", "before", "after", "left", "right", "above", "below")
    if is_of_places:
        return f"{deed} {SLOT}{ending}"
    if trail.strip() == measure and is_plural(measure):
        return f"{deed} {SLOT} {'more' if more else 'fewer'} {measure} than"
    return f"{deed} {SLOT} {'more' if more else 'less'} than"


def with_slot(comparison: str) -> str:
    """The comparison with a place for the amount, if it was typed without one."""
    if SLOT in comparison:
        return comparison
    word = comparing_word(comparison)
    if word:
        return re.sub(rf" ((?:to the )?{re.escape(word)})\b", r" {} \1", comparison, count=1)
    verb, _, rest = comparison.partition(" ")
    return f"{verb} {SLOT} {rest}".rstrip()


def either_of(first: str, second: str) -> str:
    """'is either the youngest or the oldest'. Both are said of one subject."""
    one, other = first.split(), second.split()
    shared = 0
    while shared < min(len(one), len(other)) - 1 and one[shared] == other[shared] and one[shared] != "the":
        shared += 1
    if not shared:
        return f"{first}, or else {second}"
    if len(one) - shared > 2 and one[-1] == other[-1]:
        one = one[:-1]
    return " ".join([*one[:shared], "either", *one[shared:], "or", *other[shared:]])
