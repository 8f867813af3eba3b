"""Works out the lists of a puzzle that gives none, from what its sentences say is drunk, kept, worn and so on."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import combinations, pairwise

from puzzle_explorer.grid.reading.english.lexicon import Lexicon
from puzzle_explorer.grid.reading.english.lists import ItemList
from puzzle_explorer.grid.reading.english.sightings import Sighting, sightings_in
from puzzle_explorer.grid.reading.english.tokens import stemmed, tokens_of
from puzzle_explorer.grid.reading.english.vocabulary import GENERIC, KIND_OF_VERB, PLACES, SYNONYMS, UNITS
from puzzle_explorer.grid.values import scale_of
from puzzle_explorer.language.inflection import singular
from puzzle_explorer.language.prose import capital

_NAME = "Name"
_OPENING = re.compile(r"(three|four|five|six|seven|eight|nine|ten) (?!\w+ (?:to|from|before|after|apart))(?!year)")
_MIXED = "Trait"
_VAGUE = {"has", "like", "play"}  # Verbs that often serve two lists of one puzzle.
_FIGURES = ("Time", "Price", "Age")
_TITLES = {
    "from": "Origin",
    "to": "Destination",
    "live in": "Home",
    "has": "Belonging",
    "like": "Favourite",
    "is": "Role",
    "work as": "Job",
}


@dataclass
class _Group:
    """Sightings that belong in one list. `items` maps each item's stem to its first spelling."""

    title: str
    items: dict[str, str] = field(default_factory=dict)
    kinds: set[str] = field(default_factory=set)
    verbs: set[str] = field(default_factory=set)
    head: str = ""
    verb: str = ""


def inferred_lists(sentences: Sequence[str], lexicon: Lexicon, story: Sequence[str]) -> tuple[list[ItemList], int]:
    """The lists that the sentences imply beyond those known, perhaps short of items, and their full length."""
    seen = [sighting for text in sentences if not sets_the_scene(text) for sighting in sightings_in(text, lexicon)]
    # A noun in most sentences, as "boat" is in a puzzle about boats, stands for the rows and is no item.
    uses = Counter(_identity(sighting.text) for sighting in seen)
    groups = _grouped([s for s in seen if s.text[0].isupper() or uses[_identity(s.text)] < max(5, len(sentences) / 2)])
    size = lexicon.size or stated_size([*story, *sentences]) or max((len(group.items) for group in groups), default=0)
    groups = _merged(groups, size) if lexicon.size else _pooled(_merged(groups, size), size)
    groups = [group for group in groups if _is_a_list(group, size)]
    size = lexicon.size or max([size, *(len(group.items) for group in groups)])
    return [ItemList(group.title, _in_order(group)) for group in groups if len(group.items) <= size], size


def sets_the_scene(sentence: str) -> bool:
    """Whether the sentence speaks of all the rows, as a story does, and not of particular ones."""
    text = sentence.lower()
    if re.search(r"\b(between|left of|right of|next to|than)\b", text) and "each of" not in text:
        return False
    every = r"every(?! (day|morning|evening|night|week|\w+day|other|\w+ (but|except)))|everyone(?! else|\W*$)"
    return bool(
        re.search(rf"\b(each(?! other)|{every}|no two|there (are|were)|in a (row|line))\b", text)
        or _OPENING.match(text)
    )


def _in_order(group: _Group) -> tuple[str, ...]:
    """The items as they were met, or by their values if they have any."""
    items = tuple(group.items.values())
    values = [each.values[0] for item in items if (each := scale_of([item]))]
    return tuple(item for _, item in sorted(zip(values, items, strict=True))) if len(values) == len(items) else items


def stated_size(sentences: Sequence[str]) -> int:
    """The number in "there are five houses" or "four friends"."""
    for text in sentences:
        tokens = tokens_of(text)
        for at, (count, noun) in enumerate(pairwise(tokens)):
            counts_rows = noun.stem in GENERIC | PLACES or (noun.key.endswith("s") and noun.stem not in UNITS)
            opening = at == 0 or sets_the_scene(text)
            if count.number and 1 < count.number < 16 and not count.ordinal and counts_rows and opening:
                return int(count.number)
    return 0


def _identity(text: str) -> str:
    return stemmed(tokens_of(SYNONYMS.get(text.lower(), [text])[0]))


def _title(sighting: Sighting, usual_kinds: dict[str, str]) -> str:
    """The list that a sighting belongs in, or nothing where it does not show."""
    text, kind, (verb, verb_as_written), head = sighting
    if head:
        return head.capitalize()
    if kind in ("Colour", "Day", "Month", *_FIGURES) and KIND_OF_VERB.get(verb) != "Drink":
        return kind
    if KIND_OF_VERB.get(verb) or kind:
        return KIND_OF_VERB.get(verb) or kind
    if text[0].isupper() and verb in ("", "is"):
        return ""
    return usual_kinds.get(verb) or (_TITLES.get(verb, verb_as_written.capitalize()) if verb else "")


def _grouped(seen: Sequence[Sighting]) -> list[_Group]:
    by_verb = Counter((each.verb.key, each.kind) for each in seen if each.verb.key and each.kind and not each.head)
    usual_kinds = {verb: kind for (verb, kind), n in reversed(by_verb.most_common()) if kind != "Colour" and n > 1}
    titles = [_title(sighting, usual_kinds) for sighting in seen]
    # A capitalised word that is ever a subject, and never has a kind, is a name wherever it appears.
    certain = {_identity(s.text) for s, title in zip(seen, titles, strict=True) if title and _shows_kind(s)}
    names = {_identity(s.text) for s, title in zip(seen, titles, strict=True) if not title and s.text[0].isupper()}
    groups: dict[str, _Group] = {}
    titled: dict[str, str] = {}
    for sighting, title in zip(seen, titles, strict=True):
        identity = _identity(sighting.text)
        if title == sighting.verb.written.capitalize():
            title = titled.setdefault(sighting.verb.key, title)
        if title := _NAME if identity in names - certain else title:
            group = groups.setdefault(title, _Group(title, head=sighting.head, verb=sighting.verb.written.capitalize()))
            text = singular(sighting.text) if sighting.kind == "Pet" else sighting.text
            group.items.setdefault(identity, capital(text))
            group.kinds |= {sighting.kind} - {""}
            group.verbs |= {sighting.verb.key} - {"", "is"} if title != _NAME else set()
    return list(groups.values())


def _shows_kind(sighting: Sighting) -> bool:
    return bool(sighting.kind or sighting.verb.key in KIND_OF_VERB or sighting.verb.key in ("from", "live in"))


def _merged(groups: list[_Group], size: int) -> list[_Group]:
    """The groups, with any two joined that share an item, a kind or a verb, and fit in one list."""
    for a, b in combinations(groups, 2):
        alike = a.items.keys() & b.items.keys() or (a.kinds & b.kinds and not (a.head and b.head))
        shared_verb = a.verbs & b.verbs and (
            not (a.kinds and b.kinds) or a.kinds | b.kinds == {"Food", "Fruit"} or a.verbs & b.verbs - _VAGUE
        )
        if (alike or shared_verb) and len(a.items | b.items) <= size:
            a.title = a.verb if a.kinds and b.kinds and not a.kinds & b.kinds and a.verb else a.title
            a.items, a.kinds, a.verbs = b.items | a.items, a.kinds | b.kinds, a.verbs | b.verbs
            return _merged([group for group in groups if group is not b], size)
    return groups


def _pooled(groups: list[_Group], size: int) -> list[_Group]:
    """The groups, with the short ones as one list if together they just make one: dancing, chess and reading."""
    short = [group for group in groups if 2 * len(group.items) <= size and group.title not in (_NAME, *_FIGURES)]
    items = {identity: text for group in short for identity, text in group.items.items()}
    if len(short) < 2 or not size - 1 <= len(items) <= size:
        return groups
    return [*(group for group in groups if group not in short), _Group(_MIXED, items)]


def _is_a_list(group: _Group, size: int) -> bool:
    if group.title in _FIGURES:
        return len(group.items) == size
    return len(group.items) > (1 if group.kinds or group.title == _NAME else max(1, size // 2)) or (
        size <= 3 and (bool(group.kinds) or group.title == _NAME)
    )
