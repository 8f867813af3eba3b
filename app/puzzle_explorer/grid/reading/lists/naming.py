"""Finds a short name for a list: in its label, in the sentence around it, or in what its items are."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

from puzzle_explorer.grid.reading.knowledge import KIND_OF_VERB, PLACE_NOUNS, ROW_NOUNS, kinds_of
from puzzle_explorer.grid.reading.layout.items import QUOTES
from puzzle_explorer.grid.reading.lists.roles import Role, Word, tokens_in, words_of
from puzzle_explorer.grid.values import Measure, scale_of
from puzzle_explorer.language.dictionary import is_known, is_plural
from puzzle_explorer.language.inflection import singular
from puzzle_explorer.language.names import is_first_name
from puzzle_explorer.language.prose import capital
from puzzle_explorer.language.times import MONTHS
from puzzle_explorer.language.tokens import Token, tokens_of, written
from puzzle_explorer.language.words import ARTICLES, AUXILIARIES, PRONOUNS, TITLES, stem, stems, word_set

_NAME_OF_MEASURE = {Measure.MONEY: "Price", Measure.WEEKDAY: "Day", Measure.NUMBER: "", Measure.RANK: "Place"}
_NAME_OF_WORD = {
    stem(word): name
    for name, words in {
        "Origin": "from",
        "Destination": "to for visit",
        "Age": "aged old",
        "Weight": "weigh lb lbs kg ounce",
        "Distance": "mile km",
        "Height": "tall high",
        "Length": "long measure",
        "Location": "in",
        "Price": "cost pay",
        "Score": "score",
        "Name": "named called",
        "Home": "live",
        "Number": "numbered nos",
        "Job": "as",
        "Favourite": "like love prefer",
        "Order": "order",
        "Purchase": "buy",
        "Contents": "contain",
        "Cargo": "carry",
    }.items()
    for word in words.split()
}
_OF_TIME = stems("day week year morning evening night")
_JOURNEYS = stems("go travel fly sail drive head bound leave move visit trip ticket journey flight")
_OF_PLACES = ("City", "Nationality", "State")
_MEASURES = ("Age", "Weight", "Height", "Length", "Distance", "Score")
_INTRODUCING = word_set(": - ( , . among are were is was being include included includes namely either of")
_VAGUE = word_set("order kind kinds type types sort following characteristic time something consecutive successive")
_WORDS_IN_A_HEADING = 3
_NEAR, _FAR = 3, 6  # In words.


def name_from_label(label: str, items: Sequence[str]) -> str:
    """The name for a printed list: "Everyone has a different hair colour" gives "Hair colour"."""
    label = re.sub(r" ?\(\d+\)$", "", label).strip(" ,(-–—:" + QUOTES)
    words = words_of([label])[0]
    is_sentence = len(words) > _WORDS_IN_A_HEADING + ("(" in label) * 2 or (len(words) > 1 and words[0].token.is_count)
    if is_sentence or any(word.key in AUXILIARIES | ARTICLES | PRONOUNS for word in words):
        nouns = [phrase for phrase in _noun_phrases(words) if _says_what(phrase)]
        counted = _counted_noun(words, len(items))
        return _tidy(counted or (written(tokens_in(nouns[-1])) if nouns else "")) or kind_of(items)
    return _tidy(label.replace(":", " ")) or kind_of(items)


def name_from_sentence(words: Sequence[Word], start: int, end: int, items: Sequence[str], noun: str) -> str:
    """The name for the run between two places in a sentence. `noun` is one that follows it, as in "3 and 4 eyes"."""
    lead, kind = _lead_of([word for word in words if word.token.end <= start]), kind_of(items)
    following = [word.key for word in words if word.token.start >= end][:2]
    if "old" in [*following, *(word.key for word in lead[-2:])] or noun.endswith("old"):
        return "Age"
    name = _tidy(_fitting_heading(lead, items, kind)) or _measure_in([*noun.split(), *(each.key for each in lead[-1:])])
    if not name and noun and kind != "Date":
        return "Date" if noun.lower() in MONTHS else _tidy(noun)
    return name or _named_by_verb(lead, kind, items[0][0].isupper())


def _lead_of(words: list[Word]) -> list[Word]:
    """The words before a run, without those that belong to its first item or say nothing."""
    while words and (words[-1].key in ARTICLES or words[-1].key in ("one", "also")):
        words = words[:-1]
    return _without_order_note(words)


def _measure_in(words: Sequence[str]) -> str:
    names = (_NAME_OF_WORD.get(stem(word), "") for word in words)
    return next((name for name in names if name in _MEASURES), "")


def _fitting_heading(lead: Sequence[Word], items: Sequence[str], kind: str) -> str:
    heading = _numbered_thing(lead, len(items)) or _heading(lead, len(items))
    if stem(heading.lower().rpartition(" ")[2]) in _OF_TIME and not scale_of(items):
        heading = ""  # "On four days, Ann, Bo, Cy and Di …"
    return _heading_of_people(heading, lead, len(items)) if kind == "Name" else heading


def _heading_of_people(heading: str, lead: Sequence[Word], size: int) -> str:
    """The noun beside a run of people is often only their setting: "five members of the club (…"."""
    keys = [word.key for word in lead]
    last = heading.rpartition(" ")[2].lower()
    is_of_each = "different" in keys[-5:] or "each" in keys or "which" in keys[-3:] or last == "name"
    if "of" in keys[-6:] or (heading and not is_plural(last) and not is_of_each):
        return _counted_noun(lead, size) or (heading if is_plural(last) or is_of_each else "")
    return heading


def kind_of(items: Sequence[str]) -> str:
    """What general knowledge says that most of the items are, if anything."""
    return _kind_of(tuple(items))


@lru_cache(maxsize=500)
def _kind_of(items: tuple[str, ...]) -> str:
    if scale := scale_of(items):
        return _NAME_OF_MEASURE.get(scale.measure, scale.measure.name.capitalize())
    tokens = [tokens_of(item) for item in items]
    kinds = Counter(kind for each in tokens for kind in kinds_of(each) or kinds_of(each[-1:]))
    kinds["Name"] = sum(_is_a_person(each[0]) for each in tokens if each)
    if kinds["Name"]:  # Beside a first name, an unknown word is most likely one too.
        kinds["Name"] += sum(len(each) == 1 and _is_strange(each[0]) for each in tokens)
    kind, count = kinds.most_common(1)[0]
    return kind if 2 * count > len(items) else ""


def name_for_verb(verb: str) -> str:
    """The name for the things that a verb takes, by its stem: "Drink", "Purchase"."""
    return KIND_OF_VERB.get(verb) or _NAME_OF_WORD.get(verb, "")


def _heading(lead: Sequence[Word], size: int) -> str:
    """The noun that the run is set beside: "four friends (…", "a different pet: …", "the breeds are …"."""
    keys = [word.key for word in lead]
    if not lead or not (keys[-1] in _INTRODUCING or keys[-1] in ("numbered", "named", "called") or lead[-1].is_nominal):
        return ""
    clause_start = max((at + 1 for at, key in enumerate(keys[:-1]) if key in (";", ")")), default=0)
    clause = lead[clause_start:]
    if keys[-4:-2] == ["number", "of"] and lead[-2].role is Role.NOUN:
        return lead[-2].token.text
    if keys[-3:-2] == ["and"] and keys[-1] in ("are", "were") and not is_plural(keys[-2]):
        return ""  # "Mochi, Beans and Olive are …"
    if noun := _nearest_noun(clause):
        return written(tokens_in(noun))
    return _counted_noun(clause, size) if keys[-1] in _INTRODUCING else ""


def _nearest_noun(clause: Sequence[Word]) -> Sequence[Word]:
    """The noun phrase near the end of the clause that says what follows. One after "different" comes first."""
    nouns = [phrase for phrase in _noun_phrases(clause) if _says_what(phrase) or phrase[-1].token.stem in PLACE_NOUNS]
    different = [phrase for phrase in nouns if clause[clause.index(phrase[0]) - 1].key == "different"]
    if different and different[-1][-1] in clause[-_FAR:]:
        return different[-1]
    if not nouns or clause[-1].key == ",":
        return []
    reach = _FAR if clause[-1].key == "numbered" else _NEAR
    return nouns[-1] if nouns[-1][-1] in clause[-reach:] and _is_no_setting(nouns[-1], clause) else []


def _is_no_setting(noun: Sequence[Word], words: Sequence[Word]) -> bool:
    """Not so for the noun of "at the party were …"."""
    is_beside = noun[-1] is words[-1] or is_plural(noun[-1].key)
    is_place = noun[-1].token.stem in PLACE_NOUNS - stems("row order")
    before = [word.key for word in words[: words.index(noun[0])] if word.key not in ARTICLES]
    return before[-1:] not in (["at"], ["in"], ["on"], ["from"]) or is_beside or is_place


def _named_by_verb(lead: Sequence[Word], kind: str, are_names: bool) -> str:
    """A preposition names only a list of places."""
    if kind not in ("", *_OF_PLACES):
        return kind
    for word in reversed([each for each in lead[-2:] if each.role is Role.VERB or each is lead[-1]]):
        name = name_for_verb(word.token.stem)
        is_of_a_journey = any(each.token.stem in _JOURNEYS for each in lead[-_FAR:]) or name != "Destination"
        if name and (name not in ("Origin", "Destination", "Location") or kind or (are_names and is_of_a_journey)):
            return name
    return kind


def _counted_noun(words: Sequence[Word], size: int) -> str:
    for at, word in reversed(list(enumerate(words))):
        if word.token.is_count and word.token.number == size:
            phrases = _noun_phrases(words[at + 1 : at + 5])
            return phrases[0][-1].token.text if phrases else ""
    return ""


def _noun_phrases(words: Sequence[Word]) -> list[list[Word]]:
    def is_noun(word: Word) -> bool:
        return word.role is Role.NOUN or word.key in ("first", "last")

    phrases = [list(phrase) for are_nouns, phrase in groupby(words, is_noun) if are_nouns]
    return [phrase[-_WORDS_IN_A_HEADING:] for phrase in phrases if phrase[-1].role is Role.NOUN]


def _says_what(phrase: Sequence[Word]) -> bool:
    last = phrase[-1]
    is_empty = last.key in ("person", "people") or last.key in _VAGUE - {"time"}
    return not is_empty and (len(phrase) > 1 or last.token.stem not in PLACE_NOUNS & (ROW_NOUNS | {stem("house")}))


def _tidy(name: str) -> str:
    return name.capitalize() if name.isupper() and len(name) > 3 else capital(name)


def _without_order_note(lead: list[Word]) -> list[Word]:
    """The words without a closing "in no particular order"."""
    keys = [word.key for word in lead]
    if "order" not in keys[-3:] or "in" not in keys[-7:]:
        return lead
    start, end = (len(keys) - keys[::-1].index(key) - 1 for key in ("in", "order"))
    return [word for word in (*lead[:start], *lead[end + 1 :]) if word.key != "," or word is lead[-1]]


def _is_a_person(token: Token) -> bool:
    return token.key in TITLES or (is_first_name(token.key) and (token.capital or not is_known(token.key)))


def _is_strange(token: Token) -> bool:
    return token.is_word and not (is_known(token.key) or is_first_name(token.key) or kinds_of([token]))


def _numbered_thing(lead: Sequence[Word], size: int) -> str:
    """What is numbered, in "four houses stand in a row, numbered 1 to 4"."""
    if not lead or lead[-1].key not in ("numbered", "lettered", "labelled", "labeled"):
        return ""
    if len(lead) > 2 and lead[-3].key in ("in", "on", "at") and is_plural(lead[-2].key):
        return singular(lead[-2].key)  # "in cases numbered 1 to 4"
    nouns = [word.token for word in lead if word.role is Role.NOUN and is_plural(word.key)]
    places = [noun.text for noun in nouns if noun.stem in PLACE_NOUNS - ROW_NOUNS]
    counted = _counted_noun(lead, size)
    return singular(places[-1] if places else "" if stem(counted.lower()) in ROW_NOUNS else counted)
