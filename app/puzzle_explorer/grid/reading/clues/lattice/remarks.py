"""Finds a clue's colour: the remarks that name no item and compare nothing, which the parser need not see.

"Ann, *who was late as usual*, has the cat, *since she can't abide barking*."
"""

from collections.abc import Iterator
from itertools import pairwise

from puzzle_explorer.grid.reading.clues.lattice.verbs import VERB, verb_weight
from puzzle_explorer.grid.reading.clues.lattice.words import Words, covered
from puzzle_explorer.grid.reading.clues.phrases.finding import CUES
from puzzle_explorer.grid.reading.clues.vocabulary import HAVING, PLACES, UNITS
from puzzle_explorer.language.chart import Skip, Tree
from puzzle_explorer.language.words import RELATIVES, word_set

_OPENERS = word_set("Comma Stop Semicolon And But Opening Closing")
_SUBORDINATORS = word_set("until whenever despite")
_STRUCTURE = word_set("One Other Them If Condition Unless Otherwise Ditto Tally False Unlike Balance NotBoth")
_SENTENCE_ENDS = ("", ".", ";")
_SURE_PHRASE, _SURE_ITEM = 1.0, 1.7
_COLOUR, _EACH_STRANGE_WORD, _LIKELY_COLOUR = 2.4, 0.6, 1.1
_GONE_BY = {("last", "year"), ("last", "season"), ("last", "time"), ("year", "before")}


def remarks_in(words: Words) -> list[range]:
    """Each includes the joint before it, or else the one after. What comes before a "wait, no" is taken back."""
    if not words.named or _is_conditional(words):
        return []
    retracted = max((each.end for each in words.phrases if each.symbol == "Retraction"), default=0)
    found = [range(retracted)] if retracted else []
    for part in _parts(words):
        if (
            part.start >= retracted
            and (_says_nothing(words, part) or _is_of_the_past(words, part))
            and (remark := _as_remark(words, part))
        ):
            found.append(remark)
    return found


def possible(words: Words) -> Iterator[Skip]:
    """The parts that may be colour, though they have a number or a comparison: "the first to sign up".

    Each word that is strange to the puzzle makes that likelier."""
    if _is_conditional(words):
        return
    sure = covered(each for each in words.mentions if not each.optional)
    for part in _parts(words):
        if sure.isdisjoint(part) and not _has_structure(words, part) and (remark := _as_remark(words, part)):
            strange = sum(_is_strange(words, at) for at in part)
            end = remark.stop + (words.key(remark.stop) == "," and goes_on_with_verb(words, remark.stop))
            if (strange or not RELATIVES.isdisjoint(map(words.key, part))) and not _is_main_predicate(words, part):
                yield Skip(remark.start, end, max(_LIKELY_COLOUR, _COLOUR - _EACH_STRANGE_WORD * strange))


def _is_main_predicate(words: Words, part: range) -> bool:
    """As is the last part of "Ann, who is Greek, came second"."""
    return words.key(part.start) == "," and verb_weight(words, min(part.start + 1, part.stop - 1)) >= VERB


def _is_strange(words: Words, at: int) -> bool:
    token, context = words.tokens[at], words.context
    is_having = token.stem in HAVING and words.key(at - 1) != "to"
    is_known = is_having or token.stem in PLACES | context.person_nouns or context.uses(token.stem, token.source)
    is_measure = token.stem in UNITS or any(axis.is_about(frozenset([token.stem])) for axis in context.axes)
    return token.is_content and at not in words.significant and not is_known and not is_measure


def _is_of_the_past(words: Words, part: range) -> bool:
    """As is "who came second last year"."""
    keys = [words.key(at) for at in part]
    has_item = any(each.start in part and not each.optional for each in words.mentions)
    has_ordinal = any(words.tokens[at].ordinal for at in part)
    return "who" in keys and has_ordinal and not has_item and any(pair in _GONE_BY for pair in pairwise(keys))


def _has_structure(words: Words, part: range) -> bool:
    """Whether it has a joint that the rest of the clue depends on. A lone "one" is none."""
    joints = [each for each in words.phrases if each.symbol in _STRUCTURE]
    if [each.symbol for each in joints] == ["One"] and "of" not in (words.key(0), words.key(joints[0].end)):
        return False
    return any(each.start < part.stop and part.start < each.end for each in joints)


def is_telling(words: Words, phrase: Tree) -> bool:
    """Whether a phrase is likely to say something of rows where it stands."""
    if phrase.symbol == "Margin" and words.key(phrase.start) == ",":
        return True
    if phrase.symbol not in CUES - {"Difference"} or phrase.cost >= _SURE_PHRASE:
        return False
    has_number = any(each.symbol in ("Count", "Figure") and each.start == phrase.end for each in words.phrases)
    return phrase.symbol != "Relation" or has_number or not words.is_dangling(phrase.end)


def _is_conditional(words: Words) -> bool:
    """Where one statement depends on another, none is mere colour."""
    return any(each.symbol in ("If", "Unless", "Tally", "False") for each in words.phrases)


def _parts(words: Words) -> Iterator[range]:
    """The stretches between joints, each with the joints that open it."""
    joints = {at for each in words.phrases if each.symbol in _OPENERS for at in range(each.start, each.end)}
    joints |= {at for at, token in enumerate(words.tokens) if token.key in _SUBORDINATORS}
    joints -= words.named | words.idle
    starts = [at for at in sorted(joints) if at - 1 not in joints or words.key(at - 1) == ")"]
    for start, end in pairwise([0, *starts, len(words.tokens)]):
        if start < end:
            yield range(start, end)


def _says_nothing(words: Words, part: range) -> bool:
    if _has_structure(words, part) or any(each.start in part and each.cost < _SURE_ITEM for each in words.mentions):
        return False
    for phrase in (*words.phrases, *words.groups):
        overlaps = phrase.start < part.stop and part.start < phrase.end
        if overlaps and is_telling(words, phrase):
            return False
    has_content = any(words.tokens[at].is_content and at not in words.idle for at in part)
    return has_content and not takes_back(words, part)


def takes_back(words: Words, stretch: range) -> bool:
    """Whether it denies an item named before: "but she doesn't want one"."""
    said = [words.tokens[at] for at in stretch if words.tokens[at].is_word]
    denial = next((at for at, word in enumerate(said) if word.key in ("not", "never")), None)
    if denial is None or said[-1].key not in ("one", "it", "them") or said[-2].key == "which":
        return False
    verbs = [word for word in said[denial + 1 :] if word.is_content]
    is_of_having = all(verb.stem in HAVING or words.context.uses(verb.stem, verb.source) for verb in verbs)
    return is_of_having and len(verbs) <= 1


def _as_remark(words: Words, part: range) -> range | None:
    """The part with the marks that set it off, if the clue is whole without it."""
    first, closing = words.key(part.start), words.key(part.stop)
    if not part.start:
        return range(part.stop + 1) if closing in (",", ".", ";", "-") else None
    if first == "(":
        return range(part.start, part.stop + 1) if closing == ")" else None
    if closing == ":" or first == ")":
        return None
    if first in _SENTENCE_ENDS:
        return _opening_remark(words, part)
    return part if _is_detachable(words, part) else None


def _is_detachable(words: Words, part: range) -> bool:
    """Whether it is a relative clause, a further clause, a tail or an insertion."""
    first, closing = words.key(part.start), words.key(part.stop)
    follows_verb = _has_verb(words, range(part.start))
    if words.key(part.start + 1) in RELATIVES and first in (",", "-"):
        return closing not in ("and", "but") or _ends_with(words, part)
    if follows_verb and _has_verb(words, part):
        return closing in _SENTENCE_ENDS or closing == "," or _ends_with(words, part)
    is_tail = follows_verb and first == "," and closing in _SENTENCE_ENDS
    return is_tail or (first == closing and first in (",", "-") and goes_on_with_verb(words, part.stop))


def _opening_remark(words: Words, part: range) -> range | None:
    """A whole sentence, or what leads up to the first comma of one."""
    if words.key(part.stop) in _SENTENCE_ENDS:
        return part
    return range(part.start + 1, part.stop + 1) if words.key(part.stop) == "," else None


def _ends_with(words: Words, part: range) -> bool:
    """Whether no item comes between the part and the next mark, so that its clause cannot go on to name one."""
    rest = range(part.stop + 1, len(words.tokens))
    mark = next((at for at in rest if words.key(at) in (",", ".", ";")), rest.stop)
    return words.named.isdisjoint(range(part.stop, mark))


def _has_verb(words: Words, stretch: range) -> bool:
    return any(at not in words.named and verb_weight(words, at) >= VERB for at in stretch)


def goes_on_with_verb(words: Words, comma: int) -> bool:
    run = words.trail(comma + 1)
    is_verb_next = any(verb_weight(words, at) for at in run[:2]) and words.key(comma + 1) not in ("the", "a", "an")
    return is_verb_next or (not run and comma + 1 not in words.named)
