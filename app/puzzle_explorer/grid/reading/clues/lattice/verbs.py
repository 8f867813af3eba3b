"""The verbs among a clue's plain words: one leaf for each stretch of them, at its likeliest verb.

A `Verb` has something after it, a `Bare` one names nothing ("plays golf often"), and an `Echo` repeats ("Bo did too").
"""

from collections.abc import Iterator
from itertools import islice

from puzzle_explorer.grid.reading.clues.lattice.lacking import keeps, may_keep
from puzzle_explorer.grid.reading.clues.lattice.words import SUBJECTS, TELLERS, Words
from puzzle_explorer.grid.reading.clues.trees import Echo
from puzzle_explorer.grid.reading.clues.vocabulary import BEING, HAVING, PLACES, WISHING
from puzzle_explorer.language.chart import Tree
from puzzle_explorer.language.dictionary import can_be, is_known, is_past, is_plural, is_verb_form
from puzzle_explorer.language.words import ARTICLES, AUXILIARIES, POSSESSIVES, PREPOSITIONS, word_set

# How sure it is that a word is a verb with a tense, which is also what it costs to pass over it.
AUXILIARY, VERB, PERHAPS_VERB, PARTICIPLE = 2.6, 1.3, 0.5, 0.2

GUESSED = "guessed"
"""The meaning of a strange verb that is taken for a denial."""
_VERB_AS_DENIAL, _KEEPING_AS_DENIAL, _WISH_AS_DENIAL = 2.0, 1.1, 0.6

_OPENS_OBJECT = ARTICLES | word_set("more less fewer exactly twice half either neither $ £ €")
_AFTER_IS = ARTICLES | word_set("at in on either neither next somewhere directly")
_TENSELESS = word_set("being having be been")
_BEFORE_NOUNS = (ARTICLES | POSSESSIVES | PREPOSITIONS | word_set("'s whose favorite favourite this each every")) - {
    "her"
}


def verb_weight(words: Words, at: int) -> float:
    token = words.tokens[at]
    before = "" if at - 1 in words.named else words.key(at - 1)
    if at in words.idle:
        return 0
    if token.key == "'s":
        return PERHAPS_VERB if words.key(at + 1) in _AFTER_IS else 0
    if token.key in AUXILIARIES:
        return 0 if token.key in _TENSELESS or before == "to" else AUXILIARY
    if not token.is_content or token.key.endswith("ing") or before in _BEFORE_NOUNS or (at and token.capital):
        return 0
    return _weight_of_form(words, at)


def _weight_of_form(words: Words, at: int) -> float:
    word = words.key(at)
    if word in ("called", "named", "surnamed") and words.is_common_noun(at - 1) and words.key(at - 2) in ("a", "an"):
        return 0  # "A woman called Clark" is Clark.
    if is_past(word):
        return VERB
    if not is_verb_form(word):
        return PERHAPS_VERB if not is_known(word) and word.endswith(("s", "ed")) else 0
    if not can_be(word, "noun"):
        return VERB
    if _is_noun_of_item(words, at) or _is_noun_of_trait(words, at):
        return 0
    follows_subject = at - 1 in words.named or words.is_person_noun(at - 1)
    return VERB if follows_subject and word.endswith("s") and words.tokens[at].stem in HAVING else PERHAPS_VERB


def _is_noun_of_trait(words: Words, at: int) -> bool:
    """As are the last words of "fourth place" and "an odd floor"."""
    is_place = words.tokens[at].stem in PLACES and not words.key(at).endswith("s")
    return is_place and any(each.symbol == "Trait" and each.end == at for each in words.phrases)


def _is_noun_of_item(words: Words, at: int) -> bool:
    """As are the last words of "the gauze dress" and "103 points"."""
    first = at - 1
    while first in words.named:
        first -= 1
    is_counted = words.tokens[at - 1].number is not None and is_plural(words.key(at)) and words.is_dangling(at + 1)
    following = words.tokens[at + 1 : at + 2]
    takes_object = any(each.number is not None or each.key in _OPENS_OBJECT for each in following)
    return is_counted or (
        not takes_object and words.key(first) in ARTICLES and first < at - 1 and not words.key(at).endswith("s")
    )


def main_verb(words: Words, run: range) -> int | None:
    """None also beside a "not", which stands for its verb."""
    at = max(run, key=lambda place: verb_weight(words, place))
    is_denied = any(
        each.symbol == "Not" and (each.end == run.start or each.start == run.stop) for each in words.phrases
    )
    return at if verb_weight(words, at) and not is_denied else None


def verb_leaves(words: Words, run: range, at: int) -> Iterator[Tree]:
    is_bare = words.is_dangling(run.stop)
    is_echo = {"too", "also", "well"} & set(map(words.key, run)) or {"but", "not", "or"} & set(
        map(words.key, range(run.start))
    )
    if is_bare and is_echo and not _has_content(words, range(at, run.stop)):
        yield Tree("Echo", at, at + 1, Echo())
    elif is_bare:
        yield Tree("Bare", at, at + 1)
    elif not {"when", "while"}.isdisjoint(map(words.key, range(at, run.stop))) and words.key(at) not in AUXILIARIES:
        yield Tree("Bare", at, at + 1, cost=PERHAPS_VERB)  # "Ann and Bo laughed when Cy fell."
    is_past_event = is_past(words.key(run.stop - 1)) and words.key(run.stop) == ","
    if keeps(words, run):
        yield Tree("Not", at, at + 1, GUESSED)
        yield Tree("Verb", at, at + 1, cost=_KEEPING_AS_DENIAL)
        return
    if (
        not is_bare
        or (words.key(run.stop) in (",", ":") and not is_past_event)
        or any(words.tokens[place].number is not None for place in run)
    ):
        yield Tree("Verb", at, at + 1)
    if not is_bare:
        yield from _as_a_denial(words, run, at)


def _as_a_denial(words: Words, run: range, at: int) -> Iterator[Tree]:
    if _only_wishes(words, run):
        yield Tree("Not", at, at + 1, "dislike", _WISH_AS_DENIAL)
    elif _is_strange(words, run, at):
        yield Tree("Not", at, at + 1, GUESSED, _VERB_AS_DENIAL)
    elif may_keep(words, run):
        yield Tree("Not", at, at + 1, GUESSED, _KEEPING_AS_DENIAL)


def _only_wishes(words: Words, run: range) -> bool:
    """As in "wanted the lamp but bought the rug"."""
    return any(words.tokens[at].stem in WISHING for at in run) and any(each.key == "but" for each in words.tokens)


def _is_strange(words: Words, run: range, at: int) -> bool:
    """Whether the verb before an item is one that neither the reader nor the puzzle knows, and so may be a denial.

    So may one in the past, in a clue that goes on to tell how things are now."""
    first = (each for each in words.tokens[at : run.stop] if each.key not in AUXILIARIES)
    verbs = [each for each in islice(first, 1) if each.is_content]
    is_known_verb = any(each.stem in HAVING | BEING or words.context.uses(each.stem, each.source) for each in verbs)
    is_over = is_past(words.key(at)) and "now" in map(words.key, range(run.stop, len(words.tokens)))
    return bool(verbs) and run.stop in words.named and verb_weight(words, at) >= VERB and (is_over or not is_known_verb)


def cost_of_skipping(words: Words, run: range, at: int) -> float:
    """Little for a verb that describes a noun: "the crater *found* in May", "the shell she *bought*"."""
    if words.is_dangling(run.stop):
        return PERHAPS_VERB if _has_content(words, run) else 0
    is_participle = is_past(words.key(at)) and words.key(at) not in AUXILIARIES and words.key(at + 1) in PREPOSITIONS
    follows_outsider = words.key(at - 1) in TELLERS or (words.key(at - 1) in SUBJECTS | {"it"} and at - 1 in words.idle)
    if follows_outsider or (is_participle and words.is_common_noun(at - 1)):
        return PARTICIPLE
    return verb_weight(words, at)


def bare_denial(words: Words, denial: Tree) -> Tree:
    """ "Bo doesn't", or "who doesn't like mornings"."""
    following = words.tokens[denial.end : denial.end + 1]
    if denial.meaning is True and not any(token.is_content or token.key in ARTICLES for token in following):
        return Tree("Echo", denial.start, denial.end, Echo(holds=False))
    return Tree("Bare", denial.start, denial.end, cost=PERHAPS_VERB)


def _has_content(words: Words, run: range) -> bool:
    return any(words.tokens[at].is_content for at in run)
