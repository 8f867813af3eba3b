"""The signs of which list a phrase belongs in: what it is, what is done with it, and what it stands beside."""

from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

from puzzle_explorer.grid.reading.knowledge import (
    KIND_OF_VERB,
    KINDS_OF_HEADING,
    REALM_OF_CUE,
    ROW_NOUNS,
    in_the_singular,
    kinds_of,
)
from puzzle_explorer.grid.reading.lists.roles import Role, Word
from puzzle_explorer.language.dictionary import can_be, is_past
from puzzle_explorer.language.tokens import Token
from puzzle_explorer.language.words import (
    ARTICLES,
    AUXILIARIES,
    POSSESSIVES,
    PREPOSITIONS,
    RELATIVES,
    deeds_of,
    stems,
    word_set,
)


class Sign(NamedTuple):
    """A kind of evidence and what it shows: the verb "drink", the kind "Colour"."""

    kind: str
    what: str = ""


FIRST_NAME, SURNAME = Sign("name", "first"), Sign("name", "last")
BARE, DEFINITE = Sign("lead", "none"), Sign("lead", "the")
BEING, HAVING, LIKING = Sign("light verb", "be"), Sign("light verb", "have"), Sign("light verb", "like")

COMPARING = word_set(
    """than before after ahead behind earlier later next left right above below between beside opposite beat apart
    adjacent twice half"""
)
_LIGHT_VERBS = {
    **dict.fromkeys(stems("has have had own keep belong"), HAVING),
    **dict.fromkeys(stems("is are was were be"), BEING),
    **dict.fromkeys(stems("like love enjoy prefer fan lover enthusiast buff"), LIKING),
}
_PREPOSITIONS = PREPOSITIONS | word_set("aboard inside onto")
_JOINERS = word_set("and or nor")
_DETERMINERS = ARTICLES | POSSESSIVES
_BEFORE_AN_OBJECT = _JOINERS | _DETERMINERS | word_set("not either neither both up out off back home different same")
_BEFORE_A_VERB = RELATIVES | word_set("not , ( also never do does did")
_OF_BEING = word_set("is was are were not who which , ( either neither")
_OF_A_CASE = (["case", ","], ["instance", ","], ["example", ","])
_SORTS = word_set("kind type sort variety style brand")
_WORDS_TO_A_VERB, _WORDS_TO_A_HINT = 9, 4
_WORDS_TO_AN_EXAMPLE = 7
_WORDS_FROM_A_HEADING = 5
_WORDS_IN_A_LINK = 6


def signs_around(words: Sequence[Word], phrase: range) -> set[Sign]:
    """What the rest of the sentence shows of the phrase at these places."""
    lead, rest = words[: phrase.start], words[phrase.stop :]
    signs = {_determiner(lead), *as_object(lead), *_as_subject(rest), *_as_complement(lead), *_neighbours(lead, rest)}
    return signs | set(_hints(lead)) | set(_part_played(lead, rest))


def _hints(lead: Sequence[Word]) -> Iterator[Sign]:
    """The realm that the nearest telling word before the phrase suggests: "was born on", "is called"."""
    for word in reversed(lead[-_WORDS_TO_A_HINT:]):
        if word.token.stem in REALM_OF_CUE and word.role is not Role.NAME:
            yield Sign("hint", REALM_OF_CUE[word.token.stem])
            return
        if word.is_nominal or word.key in (",", ";", "and", "but", *COMPARING):
            return


def _part_played(lead: Sequence[Word], rest: Sequence[Word]) -> Iterator[Sign]:
    """Whether it acts, as people do, and whether it is where something is."""
    before = [word for word in lead[-2:] if word.key not in _DETERMINERS][-1:]
    is_governed = any(word.key in _PREPOSITIONS - {"by", "than"} for word in before)
    following = [word for word in rest[:2] if word.key not in (",", "(")][:1]
    if is_governed:
        yield Sign("part", "governed")
    elif any(word.key in ("who", "whose", "'s") for word in following):
        yield Sign("part", "person")
    elif any(word.role is Role.VERB for word in following):
        yield Sign("part", "subject")
    elif any(word.role is Role.VERB and word.key not in AUXILIARIES for word in before):
        yield Sign("part", "object")
    if any(word.key == "which" for word in following):
        yield Sign("part", "thing")


def signs_of_noun(noun: Token) -> set[Sign]:
    """What a noun shows of the word that it goes with: "tea drinker", "red shirt", "a game of tag"."""
    singular = in_the_singular(noun.key)
    signs = {Sign("noun", singular), *(Sign("shown", kind) for kind in KINDS_OF_HEADING.get(singular, ()))}
    if noun.stem in _LIGHT_VERBS:
        return {_LIGHT_VERBS[noun.stem]}
    signs |= {Sign("hint", REALM_OF_CUE[cue]) for cue in (noun.stem, deed_of(noun)) if cue in REALM_OF_CUE}
    if deed := deed_of(noun):
        return signs | _of_verb(deed)
    return set() if noun.stem in ROW_NOUNS else signs


def deed_of(noun: Token) -> str:
    """The stem of the verb in a noun such as "drinker", if it has one."""
    root = in_the_singular(noun.key).removesuffix("er")
    is_doer = noun.key.endswith(("er", "ers")) and any(can_be(verb, "verb") for verb in (root, f"{root}e", root[:-1]))
    return next(iter(deeds_of(noun.key)), "") if is_doer else ""


def as_object(lead: Sequence[Word]) -> set[Sign]:
    """The verb and the preposition that a phrase follows, be it alone or as one of a series."""
    preposition, is_in_series = "", False
    for word in reversed(lead[-_WORDS_TO_A_VERB:]):
        if word.role is Role.VERB:
            return _governed_by(word.token, preposition)
        if word.key in _PREPOSITIONS and preposition in ("", word.key):
            preposition = word.key
        elif word.key in _JOINERS - {"and"} and not preposition:
            is_in_series = True
        elif word.key in _SORTS and preposition == "of":
            preposition = ""
        elif word.role is Role.NOUN and preposition and not is_in_series:
            is_an_item = kinds_of([word.token]) and in_the_singular(word.key) not in KINDS_OF_HEADING
            is_an_item = is_an_item and preposition != "of"  # "lemonade on the porch"
            return _of_preposition(preposition) | (set() if is_an_item else signs_of_noun(word.token))
        elif word.key not in _BEFORE_AN_OBJECT - {"and"} and not (is_in_series and _is_fellow(word)):
            break
    return _of_preposition(preposition)


def as_example(words: Sequence[Word], phrases: Sequence[range], at: int) -> set[Sign]:
    """The signs of a story's example, with those of what it is an example of: "grows a crop (one is kale)"."""
    phrase = phrases[at]
    lead, rest = words[: phrase.start], words[phrase.stop : phrase.stop + 2]
    if len(rest) > 1 and rest[0].key == "and" and (rest[1].token.is_count or rest[1].key in POSSESSIVES):
        return {Sign("example")}  # "Jo and four others"
    reach = range(max(0, phrase.start - _WORDS_TO_AN_EXAMPLE), phrase.start)
    cue = max((place for place in reach if _opens_an_example(words, place)), default=None)
    if cue is None:
        return set()
    between = lead[cue + 3 :] if [word.key for word in lead[cue + 1 : cue + 3]] in _OF_A_CASE else lead[cue:]
    if any(word.key in (")", ",", ";", "each", "different") for word in between):
        return set()
    return _as_example_of(words, phrases[:at], cue)


def _as_example_of(words: Sequence[Word], before: Sequence[range], cue: int) -> set[Sign]:
    """`cue` is where the example opens. One of the phrases `before` it may be its heading."""
    earlier = [each for each in before if words[each.stop - 1].role is Role.NOUN]
    earlier = [each for each in earlier if words[each.stop - 1].key not in ("case", "instance", "example")]
    if not earlier:
        return {Sign("example")}
    different = [each for each in earlier[-2:] if each.start and words[each.start - 1].key in ("different", "same")]
    heading = earlier[-1] if earlier[-1].start > cue else (different or earlier)[-1]
    if words[heading.stop - 1].key in _SORTS:
        heading = earlier[-1]
    if cue - heading.stop > _WORDS_FROM_A_HEADING:
        return {Sign("example")}
    noun = words[heading.stop - 1].token
    own = {Sign("does", deed)} if (deed := deed_of(noun)) else signs_of_noun(noun)  # A rider rides, and is not ridden.
    return {Sign("example", in_the_singular(noun.key)), *own, *as_object(words[: heading.start])}


def as_the_remaining_one(lead: Sequence[Word]) -> set[Sign]:
    """The signs of an item that is named only to fill its list: "the other snack is pretzels"."""
    words = [word for word in lead[-5:] if word.key not in ARTICLES | {"called", "named"}][-3:]
    if len(words) < 3 or words[0].key not in ("other", "remaining", "missing") or words[2].key not in ("is", "was"):
        return set()
    return {Sign("example", in_the_singular(words[1].key)), *signs_of_noun(words[1].token)}


def links_in(words: Sequence[Word], phrases: Sequence[range]) -> Iterator[tuple[int, int, str]]:
    """How the sentence ties each two of its phrases, which are given by their numbers."""
    links = [_link(words[first.stop : second.start]) for first, second in pairwise(phrases)]
    for first, second in combinations(range(len(phrases)), 2):
        between = links[first:second]
        if set(between) <= {",", *_JOINERS}:
            joiner = next((link for link in links[second - 1 :] if link != ","), ",")
            is_object = bool(as_object(words[: phrases[first].start]) - {BEING})
            yield first, second, f"{joiner if joiner in _JOINERS else ','} {'objects' if is_object else 'rows'}"
        elif len(between) == 1:
            yield first, second, between[0]
        elif len(told := [link for link in between if link not in (",", "or", "nor")]) == 1 and told[0] != "and":
            yield first, second, f"{told[0]} of a series"
        else:
            yield first, second, "far compared" if "compared" in between else "far"


def _link(between: Sequence[Word]) -> str:
    keys = [word.key for word in between if word.key not in _DETERMINERS]
    if set(keys) <= {",", *_JOINERS, *_PREPOSITIONS} and (joiners := _JOINERS.intersection(keys)):
        return min(joiners)
    if keys in ([], [","], ["'s"]):
        return "".join(keys) or "beside"
    if COMPARING.intersection(keys):
        return "compared"
    if {*_JOINERS, ";", ".", "but"}.intersection(keys) or len(keys) > _WORDS_IN_A_LINK:
        return "far"
    return "is" if set(keys) <= _OF_BEING else "said"


def _opens_an_example(words: Sequence[Word], at: int) -> bool:
    before = words[at - 1].key if at else "."
    if words[at].key == "one":
        return before in ("(", ",", ";", "-", ".", "that", "and", "including", "in", "while", "but")
    if (before, words[at].key) in (("among", "them"), ("such", "as"), ("for", "example"), ("for", "instance")):
        return True
    return words[at].key in ("including", "include", "includes", "included")


def _is_fellow(word: Word) -> bool:
    return word.is_nominal or word.key == ","


def _determiner(lead: Sequence[Word]) -> Sign:
    key = lead[-1].key if lead else ""
    if key in ARTICLES:
        return DEFINITE if key == "the" else Sign("lead", "a")
    if key in POSSESSIVES or key in ("'s", "whose"):
        return Sign("lead", "owner" if key == "'s" else "pronoun")
    return Sign("lead", "count") if lead and lead[-1].role is Role.NUMBER else BARE


def _neighbours(lead: Sequence[Word], rest: Sequence[Word]) -> Iterator[Sign]:
    """The small words on either side."""
    before = [word for word in lead[-2:] if word.key not in _DETERMINERS][-1:]
    after = rest[1:2] if rest[1:] and rest[0].key in (",", "(") and rest[1].key in RELATIVES else rest[:1]
    for kind, neighbours in (("before", before), ("after", after)):
        if not neighbours:
            yield Sign(kind, ".")
        elif neighbours[0].role is Role.OTHER or neighbours[0].key in AUXILIARIES:
            yield Sign(kind, neighbours[0].key)
        else:
            yield Sign(kind, neighbours[0].role.name)


def _governed_by(verb: Token, preposition: str) -> set[Sign]:
    if verb.stem in _LIGHT_VERBS:
        return _of_preposition(preposition) or {_LIGHT_VERBS[verb.stem]}
    if verb.key in AUXILIARIES:
        return _of_preposition(preposition) or {Sign("light verb", "do")}
    return _of_verb(verb.stem, preposition) | _of_preposition(preposition)


def _of_verb(stem: str, preposition: str = "") -> set[Sign]:
    signs = {Sign("verb", stem), Sign("frame", f"{stem} {preposition}".strip())}
    return signs | {Sign("shown", KIND_OF_VERB[stem])} if stem in KIND_OF_VERB and not preposition else signs


def _of_preposition(word: str) -> set[Sign]:
    if word in ("", "of"):
        return set()
    return {HAVING if word == "with" else Sign("preposition", word)}


def _as_subject(rest: Sequence[Word]) -> set[Sign]:
    """The verb that the phrase undergoes or does, or what it owns: "tea is drunk", "the lamp cost", "Ann's hat"."""
    if rest[1:] and rest[0].key == "'s":
        return {Sign("owns", rest[1].token.stem)} if rest[1].is_nominal else set()
    following = [word for word in rest[:5] if word.key not in _BEFORE_A_VERB]
    if not following or following[0].role is not Role.VERB:
        return set()
    if following[1:] and _LIGHT_VERBS.get(following[0].key) == BEING and is_past(following[1].key):
        return _of_verb(following[1].token.stem)
    return set() if following[0].key in AUXILIARIES else {Sign("does", following[0].token.stem)}


def _as_complement(lead: Sequence[Word]) -> set[Sign]:
    """What the phrase is said to be: "whose subject was law", "Ann's gift is the kite"."""
    words = [word for word in lead[-6:] if word.key not in ARTICLES | {"not", "new", "favourite", "favorite"}]
    if len(words) < 3 or _LIGHT_VERBS.get(words[-1].key) != BEING or words[-2].role is not Role.NOUN:
        return set()
    is_a_heading = in_the_singular(words[-2].key) in KINDS_OF_HEADING
    return signs_of_noun(words[-2].token) if is_a_heading and words[-3].key in POSSESSIVES | {"'s", "whose"} else set()
