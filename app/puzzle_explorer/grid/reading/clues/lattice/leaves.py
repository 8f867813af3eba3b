"""A clue's mentions and phrases as leaves, each with what the words around it show."""

from collections.abc import Callable, Iterable, Iterator
from itertools import takewhile

from puzzle_explorer.grid.reading.clues.lattice.lacking import LACKS, says_lacking
from puzzle_explorer.grid.reading.clues.lattice.people import is_newcomer
from puzzle_explorer.grid.reading.clues.lattice.verbs import VERB, bare_denial, verb_weight
from puzzle_explorer.grid.reading.clues.lattice.words import Words
from puzzle_explorer.grid.reading.clues.phrases.finding import CUES
from puzzle_explorer.grid.reading.clues.trees import Cue, Item, Named, Relation, Trait
from puzzle_explorer.grid.reading.clues.vocabulary import PLACES, UNITS
from puzzle_explorer.grid.reading.mentions import Mention
from puzzle_explorer.language.chart import Tree
from puzzle_explorer.language.dictionary import is_past
from puzzle_explorer.language.tokens import written
from puzzle_explorer.language.words import AUXILIARIES, DETERMINERS, POSSESSIVES, PREPOSITIONS, stems, word_set

# What it costs to read words in one way where they seem to be meant in another.
_ITEM_AS_PHRASE, _NUMBER_IN_PHRASE, _COUNT_AS_ITEM, _ASIDE_AS_DESCRIPTION = 1.2, 1.2, 3.0, 1.5
_THEM_AS_ALL, _DENIAL_ACROSS_A_MARK, _SHUNNING_AS_HAVING = 1.7, 1.5, 2.4
_DENIAL_AS_DESCRIPTION = 0.6
_RANK_AS_ITEM, _LIST_AS_CLAUSES, _COMPARISON_AS_VERB = 1.6, 1.2, 1.6

_HOMES = word_set("house home flat apartment room cottage cabin seat chair")
_PAUSES = (",", "(", "-")
_LOOSE_PREPOSITIONS = PREPOSITIONS - word_set("with of from")
_OF_THE_PAST = word_set("was were had he she")


def mention_leaf(words: Words, mention: Mention) -> Tree:
    context, category = words.context, mention.category
    is_someone = category in context.people and words.key(mention.end) != "'s"
    named = Named(
        Item(category, mention.index),
        is_person=is_someone or words.is_person(mention.start, mention.end),
        is_bound=_LOOSE_PREPOSITIONS.isdisjoint(map(words.key, words.lead(mention.start))),
        is_name=category in context.names and (is_someone or not words.is_common_noun(mention.end + 1)),
        is_bare=_is_bare(words, mention),
        is_partner=category in context.partners,
        is_newcomer=is_newcomer(words, mention),
    )
    return Tree("Named", mention.start, mention.end, named, mention.cost + _rivalry(words, mention))


def _is_bare(words: Words, mention: Mention) -> bool:
    """Whether it is a value and no more, as in "before *March*" but not "before the March *meeting*"."""
    if "old" in map(words.key, range(mention.start, mention.end + 2)) and words.key(mention.start - 1) == "the":
        return False
    own = words.context.headings[mention.category] | PLACES | UNITS.keys()
    around = [*(words.tokens[at] for at in words.lead(mention.start)), *words.tokens[mention.end : mention.end + 1]]
    return all(each.stem in own for each in around if each.is_content or each.key == "one")


def _rivalry(words: Words, mention: Mention) -> float:
    """What it costs more to take a number for an item where it seems to count something else."""
    if not mention.optional:
        return 0
    if _is_decoration(words, mention):
        return _COUNT_AS_ITEM
    is_among_group = words.tokens[mention.start].ordinal and any(each.start == mention.end for each in words.groups)
    if is_among_group:
        return _COUNT_AS_ITEM
    if _may_rank_otherwise(words, mention):
        return _RANK_AS_ITEM
    around = [
        each for each in words.phrases if each.start <= mention.start and mention.end <= each.end and each.cost < 1
    ]
    longer = [
        each for each in around if each.symbol in CUES | {"Margin"} and each.end - each.start > len(mention.places)
    ]
    return _NUMBER_IN_PHRASE * any(each.symbol != "Trait" or each.meaning.numbers != (1,) for each in longer)


def _is_decoration(words: Words, mention: Mention) -> bool:
    """As is the ordinal of "a third-generation farmer"."""
    ordinal, noun = words.tokens[mention.start], words.tokens[mention.end : mention.end + 1]
    own = PLACES | words.context.headings[mention.category] | stems("best last prize")
    is_compound = ordinal.source[ordinal.end : ordinal.end + 1] == "-" and all(each.stem not in own for each in noun)
    return ordinal.ordinal and is_compound and words.key(mention.start - 1) in ("a", "an")


def _may_rank_otherwise(words: Words, mention: Mention) -> bool:
    """ "The first train to leave" need not be on platform 1."""
    context, noun = words.context, words.tokens[mention.end : mention.end + 1]
    is_labelled = any(each.stem in context.headings[mention.category] | PLACES for each in noun)
    is_plain_number = context.categories[mention.category].items[mention.index].isdecimal()
    is_in_time = any("when" in axis.topics and axis.category != mention.category for axis in context.axes)
    return words.tokens[mention.start].ordinal and is_plain_number and is_in_time and not is_labelled


def phrase_leaves(words: Words, phrase: Tree) -> Iterator[Tree]:
    """The phrase, and any other thing that it may be where it stands."""
    leaf = Tree(phrase.symbol, phrase.start, phrase.end, _placed(words, phrase), phrase.cost)
    if phrase.symbol in _VARIANTS:
        yield from _VARIANTS[phrase.symbol](words, leaf)
    else:
        yield leaf


def _dearer(leaf: Tree, cost: float) -> Tree:
    return leaf._replace(cost=leaf.cost + cost)


def _denials(words: Words, leaf: Tree) -> Iterator[Tree]:
    if says_lacking(words, leaf):
        yield Tree("Verb", leaf.start, leaf.end, LACKS)
        leaf = _dearer(leaf, _DENIAL_AS_DESCRIPTION)
    if words.key(leaf.start - 1) in _PAUSES:
        yield leaf._replace(symbol="Instead")
    owner = words.trail(leaf.end).stop
    if words.key(owner) in POSSESSIVES and words.is_common_noun(owner + 1) and words.is_dangling(owner + 1):
        yield bare_denial(words, leaf._replace(end=owner + 1))  # "Has never had a pet in her life."
    if _denies_again(words, leaf):
        yield leaf._replace(symbol="Again")
    if _forbids(words, leaf):
        yield leaf._replace(symbol="Forbid")
    if leaf.meaning == "dislike" and _picks_out_a_row(words, leaf):
        yield Tree("Verb", leaf.start, leaf.end)
        leaf = _dearer(leaf, _DENIAL_AS_DESCRIPTION)
    elif leaf.meaning == "dislike" and words.key(leaf.start - 1) != "not":
        yield Tree("Verb", leaf.start, leaf.end, cost=_SHUNNING_AS_HAVING)
    if words.is_dangling(leaf.end):
        yield bare_denial(words, leaf)
        if "whose" not in map(words.key, range(leaf.start)):
            yield leaf._replace(symbol="Undone")
    is_spent = words.is_dangling(leaf.end) and any(words.tokens[at].is_content for at in words.trail(leaf.end))
    yield _dearer(leaf, _DENIAL_ACROSS_A_MARK * (is_spent and words.key(words.trail(leaf.end).stop) != ":"))


def _picks_out_a_row(words: Words, denial: Tree) -> bool:
    """As in "the kid who gave up the toffee", which a denial could not: all rows but one lack an item."""
    is_relative = words.key(denial.start - 1) == "who" and words.key(denial.start - 2) not in _PAUSES
    return is_relative and words.key(denial.start - 3) == "the" and words.trail(denial.end).stop in words.named


def _denies_again(words: Words, denial: Tree) -> bool:
    """Two denials cancel only within one clause: "never keeps anything but cats"."""
    start = max((at for at in words.boundaries if at < denial.start), default=0)
    return any(each.symbol == "Not" and start <= each.start and each.end <= denial.start for each in words.phrases)


def _forbids(words: Words, denial: Tree) -> bool:
    """As in "Never start with Ann, and don't give Bo the cat"."""
    start = denial.start - (words.key(denial.start - 1) == "do")
    is_order = words.key(0) == "never" or (words.key(0), words.key(1)) == ("do", "not")
    return words.key(start) in ("never", "do") and (words.key(start - 1) in ("", ".", ";") or is_order)


def _relatives(words: Words, leaf: Tree) -> Iterator[Tree]:
    if words.key(leaf.start - 1) in _PAUSES and words.key(leaf.start) != "whoever":
        yield leaf._replace(symbol="Aside")
        yield _dearer(leaf, _ASIDE_AS_DESCRIPTION)
    else:
        yield leaf


def _whens(words: Words, leaf: Tree) -> Iterator[Tree]:
    """ "When Ann has the cat, Bo has the dog" is a rule, but in the past it tells what happened."""
    if not leaf.start and not any(is_past(each.key) or each.key in _OF_THE_PAST for each in words.tokens):
        yield leaf._replace(symbol="If")
    if words.key(leaf.start - 2) == "the" and words.key(leaf.start - 1) in ("one", "day", "night", "week", "month"):
        yield leaf._replace(symbol="Who", meaning="thing")


def _traits(words: Words, leaf: Tree) -> Iterator[Tree]:
    if _bounds_a_count(words, leaf):
        return
    if words.key(leaf.end - 1) in ("first", "front") and _follows_with(words, leaf):
        relation = Relation("beyond", leaf.meaning.comparison, reach="loose", cue=leaf.meaning.cue)
        yield leaf._replace(symbol="Open", meaning=relation)
    else:
        start = leaf.start + (words.key(leaf.start) == "the" and words.tokens[leaf.end - 1].number is None)
        yield _dearer(leaf, _ITEM_AS_PHRASE * words.named.issuperset(range(start, leaf.end)))


def _dittos(words: Words, leaf: Tree) -> Iterator[Tree]:
    """The verb of "neither has the cat" may be that of a subject "neither"."""
    yield leaf
    if any(each.symbol == "Them" and each.start == leaf.start for each in words.phrases):
        yield Tree("Verb", leaf.end - 1, leaf.end)


def _counts(words: Words, leaf: Tree) -> Iterator[Tree]:
    """ "One of them" is more likely one of those just named than one of all."""
    is_them = any((each.symbol, each.start, each.end) == ("Them", leaf.start, leaf.end) for each in words.phrases)
    yield _dearer(leaf, _THEM_AS_ALL * (is_them and min(words.named, default=0) < leaf.start))


def _figures(words: Words, leaf: Tree) -> Iterator[Tree]:
    is_item = not words.named.isdisjoint(range(leaf.start, leaf.end))
    counts_rows = not leaf.meaning.unit.isdisjoint(words.context.person_nouns)
    yield _dearer(leaf, _ITEM_AS_PHRASE * (is_item or counts_rows))


def _opens(words: Words, leaf: Tree) -> Iterator[Tree]:
    """ "Two days after" is not open in "two days after Bo"."""
    takes_object = any(each.symbol == "Relation" and each.end == leaf.end for each in words.phrases)
    has_plain_object = words.key(leaf.end) in DETERMINERS or words.is_common_noun(leaf.end)
    if not takes_object or (words.is_dangling(leaf.end) and not has_plain_object):
        yield leaf


def _relations(words: Words, leaf: Tree) -> Iterator[Tree]:
    """A relation has its object before the next mark, unless it shares it with another."""
    following = words.key(leaf.end)
    around = {words.key(leaf.end + 1), *map(words.key, range(leaf.start - 2, leaf.start))}
    if following not in (",", ".", ";", ")") or around & {"or", "nor"}:
        yield leaf
    if leaf.meaning.is_verb and leaf.end - leaf.start == 1:
        yield Tree("Verb", leaf.start, leaf.end, cost=_COMPARISON_AS_VERB)  # "The book follows a nun."


def _conjunctions(words: Words, leaf: Tree) -> Iterator[Tree]:
    """Between two items of one list, an "or" seldom does more than join the two."""
    if leaf.symbol == "And" and words.context.partners and not _is_of_two(words, leaf):
        yield leaf._replace(symbol="Coupling")
    if _joins_like_items(words, leaf):
        yield leaf._replace(symbol="Joint", meaning=leaf.symbol.lower())
        yield _dearer(leaf, _LIST_AS_CLAUSES)
    else:
        yield leaf


def _is_of_two(words: Words, joint: Tree) -> bool:
    """As in "Ted and Sylvia both…" and "Ted and Sylvia are not married to each other"."""
    following = (at for at in range(joint.end, len(words.tokens)) if at not in words.idle)
    rest = takewhile(lambda key: key not in (".", ";", "and"), map(words.key, following))
    return not {"both", "each"}.isdisjoint(rest)


def _joins_like_items(words: Words, joint: Tree) -> bool:
    lead = words.trail(joint.end)
    likely = [each for each in words.mentions if each.start in words.named]
    before = {each.category for each in likely if each.end == joint.start}
    after = [each for each in likely if each.start == lead.stop and each.category in before]
    return bool(after) and not any(verb_weight(words, at) for at in (*lead, *words.trail(after[0].end)))


_VARIANTS: dict[str, Callable[[Words, Tree], Iterator[Tree]]] = {
    "Not": _denials,
    "Who": _relatives,
    "When": _whens,
    "Trait": _traits,
    "Ditto": _dittos,
    "Count": _counts,
    "Figure": _figures,
    "Open": _opens,
    "Relation": _relations,
    "Or": _conjunctions,
    "And": _conjunctions,
}


def _follows_with(words: Words, phrase: Tree) -> bool:
    """As in "on consecutive days, with Ann first"."""
    has_pair = any(each.symbol == "Mutual" and each.end < phrase.start for each in words.phrases)
    is_tail = "with" in map(words.key, range(phrase.start - 4, phrase.start)) or words.key(phrase.start - 2) == ","
    return has_pair and words.is_dangling(phrase.end) and is_tail


def _bounds_a_count(words: Words, trait: Tree) -> bool:
    """ "At most two" counts in "at most two people"."""
    counts = (each for each in words.phrases if each.symbol == "Count" and each.start == trait.start)
    has_noun = any(each.end > trait.end for each in counts) or any(each.start == trait.end for each in words.groups)
    return trait.meaning.kind == "bound" and has_noun


def _placed(words: Words, phrase: Tree) -> object:
    meaning = phrase.meaning
    if isinstance(meaning, Relation):
        return meaning._replace(cue=_cue(words, phrase))
    if isinstance(meaning, Trait):
        is_one = words.key(phrase.start - 1) in ("of", "among", "in")
        is_person = words.is_person(phrase.start, phrase.end) or words.is_person_noun(phrase.end - 1)
        is_verb = meaning.kind == "rank" and verb_weight(words, phrase.start) >= VERB
        return meaning._replace(
            cue=_cue(words, phrase), is_person=is_person, is_verb=is_verb, is_plural=meaning.is_plural and not is_one
        )
    if phrase.symbol == "Pronoun" and _is_object(words, phrase.start):
        return meaning._replace(case="object")
    return meaning


def _is_object(words: Words, at: int) -> bool:
    """Whether an "it" or a "her" is one."""
    if words.key(at) == "her":
        following = words.tokens[at + 1 : at + 2]
        return at + 1 not in words.named and not any(each.is_content or each.key == "own" for each in following)
    if words.key(at) != "it" or not at:
        return False
    follows_verb = words.tokens[at - 1].is_content and at - 1 not in words.named
    follows_relation = any(each.end == at and each.symbol == "Relation" for each in words.phrases)
    is_last = words.key(at + 1) in ("", ".", ";", ",") and words.key(at - 1) not in AUXILIARIES
    return is_last or follows_verb or follows_relation or words.key(at - 1) in PREPOSITIONS


def _cue(words: Words, phrase: Tree) -> Cue:
    start = phrase.start - ((words.key(phrase.start - 2), words.key(phrase.start - 1)) == ("not", "the"))
    while start - 1 in words.significant and words.key(start - 1) in ("not", "either", "neither", "no"):
        start -= 1
    lead, trail = words.lead(start), words.trail(phrase.end)
    if words.key(phrase.end - 1) == "than" and words.key(lead.start) in _HOMES and lead.start - 1 in words.named:
        lead = lead[1:]  # "The owner of the red house is older" compares no houses.
    end = next((at for at in trail if verb_weight(words, at) >= VERB), trail.stop)
    return Cue(
        written(words.tokens[phrase.start : phrase.end]),
        before=_stems(words, lead),
        after=_stems(words, range(phrase.end, end)),
        around=_stems(words, (at for at in range(len(words.tokens)) if at not in words.named)),
        has_head=any(words.key(at) in DETERMINERS for at in words.lead(start)),
        is_definite=words.key(start - 2) == "the" and words.is_person_noun(start - 1),
    )


def _stems(words: Words, places: Iterable[int]) -> frozenset[str]:
    """Those of the words that tell, but not the unit of an item: the "year old" of "the 9-year-old"."""

    def is_unit(at: int) -> bool:
        return (
            is_unit(at - 1)
            if words.key(at) == "old" and at
            else words.tokens[at].stem in UNITS and at - 1 in words.named
        )

    return frozenset(words.tokens[at].stem for at in places if words.tokens[at].is_content and not is_unit(at))
