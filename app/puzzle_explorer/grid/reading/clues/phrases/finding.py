"""Runs the phrase grammar over a clue, and keeps the phrases that the words around them allow."""

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import NamedTuple

from puzzle_explorer.grid.reading.clues.context import Context
from puzzle_explorer.grid.reading.clues.phrases import joints, neighbours, relations, traits
from puzzle_explorer.grid.reading.clues.phrases.amounts import PHRASES
from puzzle_explorer.grid.reading.clues.phrases.classes import class_leaves
from puzzle_explorer.grid.reading.clues.vocabulary import KIN, PLACES, UNITS
from puzzle_explorer.grid.reading.mentions import Mention
from puzzle_explorer.language.chart import Beam, Tree, phrases
from puzzle_explorer.language.dictionary import is_known, is_past, is_verb_form
from puzzle_explorer.language.tokens import Token
from puzzle_explorer.language.words import ABBREVIATIONS, ARTICLES, AUXILIARIES, POSSESSIVES, stems, word_set

__all__ = ["joints", "neighbours", "phrases_in", "relations", "traits"]  # Importing a module declares its rules.

CUES = word_set("Relation Open Mutual Between Owned Theirs Flank Trait Difference Threshold")
"""The phrases that say something of rows."""
BOUNDARIES = word_set("Comma Stop Semicolon And But Or Nor Closing Opening If Condition Unless Otherwise")
JOINTS = BOUNDARIES | word_set("Opener Who Other NotBoth False Unlike Ditto Tally Not Pronoun Balance Them")
IDLE = word_set("Idle Lately Manner")
"""The phrases that the clause grammar passes over for nothing."""
_OTHERS = word_set(
    """While When Then One Margin Ahead Count Amount Figure Against Following Still Regardless Retraction
    Nearer ThanTo Among Floating Adding Foremost Counting Next Amid Step"""
)

# A longer phrase of the first classes leaves no room for a shorter one of the second inside it.
_FIRM = word_set("Relation Trait Ditto Condition False Opener NotBoth Not Pronoun Balance Threshold Them ThanTo")
_YIELDING = word_set("Open Mutual Count Amount Figure While Ahead If Not Trait Pronoun Opener Against")
_MAY_FOLLOW_AN_ITEM = word_set("Relation Trait Mutual Count")

_COMPARING, _JOINING = word_set("than before after above below behind of to"), word_set("; . and but , -")
_CLAUSE_ENDS = ("", ".", ",", ";", "or", "nor", "and", "but")
_BRACKETS = {"(": "Opening", ")": "Closing"}
_NEIGHBOURS = stems("neighbour neighbor")
_SEQUENCE_WORDS = word_set("first last final")
_STRETCHES = word_set("top first last bottom podium medals")
_OF_CAUSE = word_set("over because due after owing")
_BEFORE_THAT = word_set("behind after before to of")
_BEAM = Beam(width=1, budget=20_000)
_PLAIN_PHRASE = 0.3
_SHORTER_READING, _SHORTER_THAN_ODD_READING = 2.0, 0.5
"""The cost of taking the number of "7 years older than" for an item, and that of "7 cats left of"."""


class _Found(NamedTuple):
    """A phrase among the clue's words. `named` are those that are surely part of an item."""

    phrase: Tree
    tokens: Sequence[Token]
    named: Collection[int]

    def key(self, at: int) -> str:
        return self.tokens[at].key if 0 <= at < len(self.tokens) else ""

    @property
    def words(self) -> Sequence[Token]:
        return self.tokens[self.phrase.start : self.phrase.end]

    @property
    def before(self) -> str:
        return self.key(self.phrase.start - 1)

    @property
    def after(self) -> str:
        return self.key(self.phrase.end)


def phrases_in(tokens: Sequence[Token], mentions: Sequence[Mention], context: Context) -> list[Tree]:
    sure = [mention for mention in mentions if not mention.optional]
    named = {at for mention in sure for at in mention.places}
    found = [_Found(each, tokens, named) for each in _parsed(tokens, named, context) if not _is_in_item(each, sure)]
    placed = [each for each in found if not _is_misplaced(each)]
    idle = [idle for each in placed if (idle := _idle_stretch(each, context))]
    kept = _longest(_without_idle_words([*(each.phrase for each in placed), *idle]), mentions)
    return [each._replace(symbol="Open") if each.symbol == "Step" else each for each in kept]


def _parsed(tokens: Sequence[Token], named: set[int], context: Context) -> list[Tree]:
    grouped = {at for group in context.lexicon.groups(tokens) for at in range(group.start, group.end)}
    found = phrases(PHRASES, class_leaves(tokens, named | grouped, context), CUES | JOINTS | IDLE | _OTHERS, _BEAM)
    return found + [Tree(_BRACKETS[token.key], at, at + 1) for at, token in enumerate(tokens) if token.key in _BRACKETS]


def _is_in_item(phrase: Tree, items: Sequence[Mention]) -> bool:
    return any(item.start <= phrase.start and phrase.end <= item.end for item in items)


def _is_misplaced(found: _Found) -> bool:
    return found.phrase.symbol in _IS_MISPLACED and _IS_MISPLACED[found.phrase.symbol](found)


def _idle_stretch(found: _Found, context: Context) -> Tree | None:
    phrase = found.phrase
    if phrase.symbol == "Regardless":
        marks = (",", ".", ";") if found.before in ("", ".") else (".", ";")
        ends = (at for at in range(phrase.end, len(found.tokens)) if found.key(at) in marks)
        return Tree("Idle", phrase.start, next(ends, len(found.tokens)))
    return Tree("Idle", phrase.start, phrase.end) if _is_no_rank(found, context) else None


def _without_idle_words(found: Sequence[Tree]) -> list[Tree]:
    """The phrases, but for those inside an idiom."""
    lately = {at for each in found if each.symbol == "Lately" for at in range(each.start, each.end)}
    found = [each for each in found if each.symbol == "Lately" or each.end - 1 not in lately]
    closed = [each for each in found if each.symbol in IDLE or each.symbol == "Tally"]
    return [each for each in found if not any(_is_inside(each, other) for other in closed)]


def _is_no_stop(found: _Found) -> bool:
    ends_item = found.phrase.start - 1 in found.named
    if not found.after or (len(found.before) == 1 and found.before.isalpha() and not ends_item):
        return True
    return found.before in ABBREVIATIONS and not (ends_item and found.tokens[found.phrase.end].capital)


def _is_no_idiom(found: _Found) -> bool:
    """As in "and her husband Bo" and "the first time slot"."""
    if found.words[0].key == "both":
        return found.before not in ("are", "were") or found.after == "of"
    if [word.key for word in found.words] == ["at", "least"]:
        return found.after not in ("he", "she", "they", "it", ",", ".")
    if found.words[-1].key == "more":
        return found.after == "than"
    if found.words[-1].key == "time":
        return found.after in ("slot", "period") or found.key(found.phrase.start - 1) == "the"
    reach = found.phrase.end + (found.words[0].key == "and")
    return any(at in found.named for at in range(found.phrase.start + 1, reach))


def _is_title(found: _Found) -> bool:
    """As in "Miss Hale", and "miss hale" typed in haste."""
    return found.words[-1].key == "miss" and (found.words[-1].capital or found.before not in ("not", "never"))


def _is_number_sign(found: _Found) -> bool:
    """As in "No. 4"."""
    following = found.tokens[found.phrase.end : found.phrase.end + 1]
    return found.words[-1].key == "no" and all(each.key == "." or each.number is not None for each in following)


def _is_plain_fact(found: _Found) -> bool:
    """ "Already has a bike" denies only where the clue goes on, as in "so he isn't saving for one"."""
    return found.words[0].key == "already" and all(each.key != "not" for each in found.tokens[found.phrase.end :])


def _is_no_denial(found: _Found) -> bool:
    """Who "gave up over a blister" gave up no blister. "Outside" denies only a stretch: "outside the top three"."""
    if found.words[0].key in ("outside", "out"):
        return found.after != "the" or found.key(found.phrase.end + 1) not in _STRETCHES
    if found.before == "than" and found.words[0].key.startswith(("any", "every")):
        return True  # "Older than anyone but Bo".
    has_no_object = found.phrase.meaning == "dislike" and found.after in _OF_CAUSE
    return has_no_object or _is_number_sign(found) or _is_plain_fact(found) or _is_title(found)


def _is_no_count(found: _Found) -> bool:
    is_definite = found.before in ("the", "these", "those", "all") and found.words[0].number is not None
    if found.words[0].key == "another":
        return found.before not in _COMPARING | {"as"}
    if found.words[0].key == "either":
        return any(each.key == "or" for each in found.tokens) or found.after in ("", ".", ",", ";")
    return is_definite or _is_number_sign(found)


def _is_no_relation(found: _Found) -> bool:
    """ "The neighbour with the cat" is anyone in the street, and "behind the red door" is in that house."""
    first, end = found.words[0], found.phrase.end
    if first.is_count and found.key(found.phrase.start - 2) == "there":
        return True  # "There are two people ahead of Bo" counts them.
    if _starts_with_pronoun(found):
        return True
    if first.key == "but":
        is_no_one = (found.key(end - 3), found.before) == ("no", "one")
        return not is_no_one and found.before not in ("everyone", "everybody", "all", "nobody")
    if first.key == "bordered" and found.after in ("in", "with"):
        return True
    if found.phrase.meaning.is_verb and found.before in ARTICLES and found.phrase.start - 1 not in found.named:
        return True
    if first.stem in _NEIGHBOURS and found.words[-1].key not in ("of", "to", "other"):
        return found.before == "the" or found.tokens[found.phrase.start - 1].is_count
    return first.key == "behind" and found.after == "the" and "door" in (found.key(end + 1), found.key(end + 2))


def _starts_with_pronoun(found: _Found) -> bool:
    """The "one" of "the one after Bo" and "the red one on the right" is no amount."""
    start, (first, *rest) = found.phrase.start, found.words
    follows_article = found.before == "the" or (start - 1 in found.named and found.key(start - 2) == "the")
    return first.key == "one" and follows_article and any(each.stem not in PLACES | UNITS.keys() for each in rest[:1])


def _is_no_next(found: _Found) -> bool:
    """It says who came next only as in "Bo came next" and "the next patient was Bo"."""
    if found.words[0].key == "the":
        return found.key(found.phrase.end + 1) not in ("is", "was") and found.after not in ("is", "was")
    return found.after not in (*_CLAUSE_ENDS, "came", "comes", "was", "is") or found.before in POSSESSIVES


def _is_other_end(found: _Found) -> bool:
    return found.after in ".,;" and any(each.key in ("end", "ends") for each in found.tokens[: found.phrase.start])


def _follows_owner(found: _Found) -> bool:
    return found.phrase.start - 1 in found.named and found.before.endswith("s") and found.after in ".,;"


def _is_complement(found: _Found) -> bool:
    """As in "Bo isn't its owner"."""
    return found.before in ("is", "was", "not") and found.after in _CLAUSE_ENDS


def _is_pronoun_one(found: _Found) -> bool:
    return len(found.words) == 1 and found.words[0].key == "one" and found.before in ("the", "no", "which")


def _stands_alone(found: _Found) -> bool:
    """Whether a "neither" or a "both" stands for people named before, as in "…; neither has the cat"."""
    is_object = found.after in ("", ".", ";") and found.before in _COMPARING
    return is_object or (found.before in _JOINING and _has_tense(found.after) and found.phrase.end not in found.named)


def _is_no_trait(found: _Found) -> bool:
    """A bound with any cost counts things that no list measures. Nor is "the back door" a rank, or a listed item."""
    if found.words[0].key == "the" and found.phrase.cost and found.words[-1].key in ("front", "back", "rear"):
        return found.after not in _CLAUSE_ENDS
    if [word.key for word in found.words] == ["at", "most", "one"]:
        return found.after == "of"
    if found.phrase.meaning.name == "flanked":
        return found.before == "'s"
    if found.words[-1].key in ("opening", "closing", "headlining"):
        return found.after not in _CLAUSE_ENDS
    items = [found.tokens[at] for at in range(found.phrase.start, found.phrase.end) if at in found.named]
    if found.phrase.meaning.kind == "rank" and any(each.number is None for each in items):
        return True
    return bool(found.phrase.meaning.kind == "bound" and found.phrase.cost > 0)


def _is_no_age_gap(found: _Found) -> bool:
    """An amount stands right before its row only in "two years Bo's senior"."""
    has_preposition = found.words[-1].key in ("to", "on", "at")
    return not has_preposition and all(each.key not in ("senior", "elder", "junior") for each in found.tokens)


def _is_no_comparison(found: _Found) -> bool:
    """As is "the other" but after an end, and "older drives" in "the older drives the Fiat"."""
    last = found.words[-1].key
    if _starts_with_pronoun(found):
        return True
    if found.words[0].key == "the" and last in ("other", "one"):
        return not _is_other_end(found)
    has_object = found.after in ARTICLES or found.phrase.end in found.named
    return len(found.words) > 1 and found.before == "the" and has_object and _has_tense(last)


def _is_no_step(found: _Found) -> bool:
    """As are "after that of Bo" and "after that trip"."""
    following = found.tokens[found.phrase.end :][:1]
    is_noun_next = found.phrase.end not in found.named and any(
        each.is_content and not _has_tense(each.key) for each in following
    )
    return found.words[-1].key in ("that", "this") and (found.after == "of" or is_noun_next)


def _is_no_floater(found: _Found) -> bool:
    """The "both" of "Ann and Bo both ride" comes between a subject and its verb."""
    is_verb_next = found.after in AUXILIARIES or (is_verb_form(found.after) and found.phrase.end not in found.named)
    follows_subject = found.phrase.start - 1 in found.named or found.phrase.start - 2 in found.named
    return not is_verb_next or not follows_subject or found.before in AUXILIARIES | _COMPARING | _JOINING


def _has_tense(word: str) -> bool:
    return word in AUXILIARIES or is_past(word) or (is_verb_form(word) and word.endswith("s"))


_IS_MISPLACED: dict[str, Callable[[_Found], bool]] = {
    "Stop": _is_no_stop,
    "Idle": _is_no_idiom,
    "Not": _is_no_denial,
    "Count": _is_no_count,
    "Relation": _is_no_relation,
    "Mutual": _is_no_relation,
    "Manner": lambda found: (
        (found.phrase.meaning == "exclusive" and found.after not in ".,;)") or found.after == "from"
    ),
    "Owned": lambda found: found.words[0].key != "'s" and not _follows_owner(found),
    "Lately": lambda found: found.before in ("the", "very"),
    "Open": _is_no_comparison,
    "Pronoun": lambda found: (
        (found.words[0].key == "that" and (found.before not in _BEFORE_THAT or found.after == "of"))
        or (found.words[0].key == "its" and len(found.words) > 1 and not _is_complement(found))
        or (found.words[0].key == "the" and found.phrase.end in found.named)
    ),
    "Them": lambda found: found.phrase.cost > 0 and not _stands_alone(found),
    "Amount": _is_pronoun_one,
    "Figure": _is_pronoun_one,
    "Among": lambda found: found.before not in ("", ".", ";"),
    "Ahead": _is_no_age_gap,
    "Floating": _is_no_floater,
    "Margin": lambda found: found.after == "of",
    "One": lambda found: found.before in ("the", "no"),
    "Opener": lambda found: found.after in ".,;",
    "Trait": _is_no_trait,
    "Next": _is_no_next,
    "Step": _is_no_step,
    "Following": lambda found: "later" in map(found.key, range(found.phrase.end, found.phrase.end + 4)),
    "Flank": lambda found: found.words[0].key == "to" and all(each.key != "side" for each in found.tokens),
    "Amid": lambda found: found.after not in _CLAUSE_ENDS,
    "Foremost": lambda found: not any(each.key == "and" for each in found.tokens[found.phrase.end :]),
}


def _is_no_rank(found: _Found, context: Context) -> bool:
    """As in "a maximum range of 5", "was first climbed by", "the top of a lighthouse" and "the winner from Peru"."""
    trait, word = found.phrase, found.words[-1]
    if trait.symbol != "Trait" or trait.meaning.kind != "rank" or not found.after:
        return False
    if word.key in ("winner", "champion"):
        return found.after in ("who", "from", "of", "in", "with")
    if word.key in ("top", "bottom") and found.after == "of" and trait.end + 2 in found.named:
        return True
    noun = found.tokens[trait.end]
    if found.before in POSSESSIVES and noun.is_count and found.key(trait.end + 1) not in ("", "."):
        noun = found.tokens[trait.end + 1]
    if len(found.words) > 1 or not noun.is_content:
        return False
    return _is_plain_adjective(found, noun, context)


def _is_plain_adjective(found: _Found, noun: Token, context: Context) -> bool:
    """Whether a word such as "first" or "best" only describes the word after it."""
    trait, word = found.phrase, found.words[-1]
    if _is_participle(noun.key):
        follows_noun = found.key(trait.start - 2) in ARTICLES
        return word.key in _SEQUENCE_WORDS and (follows_noun or found.before in AUXILIARIES | {"not"})
    if word.key == "best" and noun.stem in KIN:
        return True
    if trait.start == 2 and found.key(0) in ("at", "during") and _is_occasion(noun, context):
        return True
    if found.before in ("a", "an"):
        return not word.ordinal
    has_owner = found.before in POSSESSIVES | {"whose"} or (found.before == "'s" and trait.start - 2 in found.named)
    is_owned = has_owner and word.key in _SEQUENCE_WORDS | {"best"}
    is_measured = any(noun.stem in axis.words or axis.is_about(frozenset([noun.stem])) for axis in context.axes)
    return is_owned and not is_measured and noun.stem not in PLACES | context.person_nouns


def _is_occasion(noun: Token, context: Context) -> bool:
    """As in "At the first rehearsal"."""
    return noun.stem not in PLACES | UNITS.keys() | context.heading_words | context.person_nouns and is_known(noun.key)


def _is_participle(word: str) -> bool:
    is_past_form = is_past(word) or (word.endswith("ed") and not is_known(word))
    return is_past_form and word not in ("placed", "ranked", "seeded")


def _is_inside(phrase: Tree, other: Tree) -> bool:
    is_within = other.start <= phrase.start and phrase.end <= other.end
    return is_within and (phrase.start, phrase.end, phrase.symbol) != (other.start, other.end, other.symbol)


def _longest(found: Sequence[Tree], mentions: Sequence[Mention]) -> Iterator[Tree]:
    """A phrase inside a longer one is kept only where the words left over may be an item."""
    for phrase in found:
        longer = [other for other in found if _is_inside(phrase, other) and _outweighs(other, phrase)]
        if not longer:
            yield phrase
        elif phrase.symbol in _MAY_FOLLOW_AN_ITEM and all(_leaves_item(phrase, other, mentions) for other in longer):
            extra = _SHORTER_READING if longer[0].cost < _PLAIN_PHRASE else _SHORTER_THAN_ODD_READING
            yield phrase._replace(cost=phrase.cost + extra)


def _outweighs(longer: Tree, phrase: Tree) -> bool:
    if longer.end - longer.start == phrase.end - phrase.start:
        return False
    if longer.symbol == "Step":
        return True
    return longer.symbol == phrase.symbol or (longer.symbol in _FIRM and longer.cost < 1 and phrase.symbol in _YIELDING)


def _leaves_item(phrase: Tree, longer: Tree, mentions: Sequence[Mention]) -> bool:
    inside = [each for each in mentions if each.start < longer.end and longer.start < each.end and each.cost < 2]
    return any(each.end <= phrase.start or each.start >= phrase.end for each in inside)
