"""Tells the story from the clues, in prose that does not mark them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from puzzle_explorer.grid.reading.knowledge import GENDER_OF_NOUN
from puzzle_explorer.grid.reading.layout.headings import is_task, relates_rows, sets_the_scene, speaks_of_the_puzzle
from puzzle_explorer.grid.reading.layout.parts import Layout, refers_back, sample_of
from puzzle_explorer.grid.reading.mentions import Lexicon, Mention
from puzzle_explorer.language.prose import capital
from puzzle_explorer.language.tokens import Token, tokens_of, written

_SURE_ENOUGH = 0.8
_FACT_OF_ALL = re.compile(  # "…, but nobody has the job that matches his name."
    r"\b(?:nobody|no one|no-one|none of|no (?!two)\w+)\b[^.;,]{0,80}\b(?:match\w*|correspond\w*"
    r"|same (?:\w+ ){0,2}as (?:his|her|their|its)|same (?:first )?(?:letter|initial))\b[^.;,]{0,60}\.?",
    re.IGNORECASE,
)
_OF_GENDERS = re.compile(
    r"(?:Only )?[A-Z]\w*(?:(?:,|,? and) [A-Z]\w*)+ are (?:the )?(?:only )?(?:two |three )?"
    r"(?:women|men|girls|boys|ladies|females?|males?)(?: (?:in|among|of) [\w ]+)?\.?"
)
_DENIAL = re.compile(r"\b(?:no|nobody|none|neither|only)\b", re.IGNORECASE)


@dataclass
class Telling:
    """`asides` are the sentences of the story that name items, and so may be clues too."""

    story: list[str] = field(default_factory=list)
    clues: list[str] = field(default_factory=list)
    asides: list[str] = field(default_factory=list)


def telling_of(layout: Layout, listing: frozenset[str], lexicon: Lexicon) -> Telling:
    """`listing` are the sentences that only give lists or groups."""
    prose = layout.prose
    listing = frozenset(sentence for sentence in listing if not _says_more(sentence, lexicon))
    named, listing = _named_in(prose, listing, lexicon)
    telling = Telling()
    is_in_prose = not layout.clues or (layout.has_clues_in_prose and sum(map(bool, named)) > len(layout.clues))
    among_clues = _where_clues_are(prose, named, listing) if is_in_prose else range(0)
    for at, sentence in enumerate(prose):
        may_be_a_clue = at in among_clues and _may_tell(sentence, listing)
        _add(sentence, named[at], may_be_a_clue, telling, lexicon)
    told = len(layout.clues)
    while not layout.is_numbered and told > 1 and _is_a_parting_word(layout.clues[told - 1], lexicon):
        told -= 1
    for at, clue in enumerate(layout.clues):
        is_story = at >= told or (not layout.is_numbered and _is_story(clue, listing, lexicon))
        (telling.story if is_story else telling.clues).append(clue)
    _add_facts(telling)
    return telling


def _named_in(
    prose: Sequence[str], listing: frozenset[str], lexicon: Lexicon
) -> tuple[list[list[Mention]], frozenset[str]]:
    """The items that each sentence tells of, and the `listing` with a first sentence that only introduces them."""
    named = [_items_in(sentence, lexicon) if _may_tell(sentence, listing) else [] for sentence in sample_of(prose)]
    first = next((at for at, mentions in enumerate(named) if mentions), None)
    if first is not None and _only_introduces(prose[first], named[first], lexicon):
        listing, named[first] = listing | {prose[first]}, []
    return named + [[] for _ in prose[len(named) :]], listing


def _add_facts(telling: Telling) -> None:
    facts = {sentence: fact[0] for sentence in sample_of(telling.story) if (fact := _FACT_OF_ALL.search(sentence))}
    telling.clues += (capital(fact.rstrip('?!"”')) for fact in facts.values())
    telling.asides = [aside for aside in telling.asides if aside not in facts]


def _is_story(clue: str, listing: frozenset[str], lexicon: Lexicon) -> bool:
    """Whether what stands among the clues only gives a list, or is chatter."""
    if clue in listing:
        return _only_lists(_items_in(clue, lexicon), lexicon)
    return _is_chatter(clue, lexicon)


def _is_a_parting_word(sentence: str, lexicon: Lexicon) -> bool:
    return not lexicon.mentions(tokens_of(sentence)) and _is_idle(sentence, lexicon)


def _is_chatter(sentence: str, lexicon: Lexicon) -> bool:
    if not speaks_of_the_puzzle(sentence):
        return False
    tokens = tokens_of(sentence)
    return all(each.optional or tokens[each.start].ordinal for each in lexicon.mentions(tokens))


def _add(sentence: str, named: Sequence[Mention], may_be_a_clue: bool, telling: Telling, lexicon: Lexicon) -> None:
    """Add a sentence of the prose, which names these items, as a clue or as story."""
    if may_be_a_clue and refers_back(sentence, telling.clues) and (named or not sets_the_scene(sentence)):
        telling.clues[-1] += f" {sentence}"
    elif may_be_a_clue and (named or not _is_idle(sentence, lexicon)):
        telling.clues.append(sentence)
    else:
        telling.story.append(sentence)
        telling.asides += [sentence] if named and not _only_lists(named, lexicon) else []


def _is_idle(sentence: str, lexicon: Lexicon) -> bool:
    """Whether a sentence that names no item for sure is only scenery or chatter: "Due tomorrow, obviously"."""
    if sets_the_scene(sentence) or _is_chatter(sentence, lexicon):
        return True
    tokens = tokens_of(sentence)
    has_a_name_or_number = any(map(_is_a_name_or_number, tokens[1:]))
    has_a_group = bool(lexicon.groups(tokens)) or any(token.stem in GENDER_OF_NOUN for token in tokens)
    may_name = has_a_name_or_number or has_a_group or any(not each.optional for each in lexicon.mentions(tokens))
    return len(lexicon.categories) > 1 and not may_name and not relates_rows(sentence) and not _DENIAL.search(sentence)


def _is_a_name_or_number(token: Token) -> bool:
    return (token.capital and token.key != "i") or token.number not in (None, 1) or token.ordinal


def _may_tell(sentence: str, listing: frozenset[str]) -> bool:
    if _OF_GENDERS.fullmatch(sentence):
        return False
    return sentence not in listing and not is_task(sentence) and not sentence.endswith(":") and " " in sentence


def _items_in(sentence: str, lexicon: Lexicon) -> list[Mention]:
    tokens = tokens_of(sentence)
    mentions = [each for each in lexicon.mentions(tokens) if each.cost <= _SURE_ENOUGH]
    if sets_the_scene(sentence):  # Its numbers count the rows.
        mentions = [each for each in mentions if tokens[each.start].number is None]
    return mentions


def _only_lists(mentions: Sequence[Mention], lexicon: Lexicon) -> bool:
    """Whether a sentence just goes through whole lists, as "Ann, Bo and Cy went to the fair" does."""
    items = {mention.item for mention in mentions}
    return bool(items) and len(items) == len(lexicon.categories[0].items) * len({item.category for item in items})


def _where_clues_are(prose: Sequence[str], named: Sequence[Sequence[Mention]], listing: frozenset[str]) -> range:
    """From the first sentence after the lists that names an item, up to the question after the last that does."""
    naming = [at for at, mentions in enumerate(named) if mentions]
    middle = naming[len(naming) // 2] if naming else len(prose)
    introduced = max((at for at in range(middle) if prose[at] in listing), default=-1)
    if not naming:
        return range(introduced + 1, len(prose))
    first = next(at for at in naming if at > introduced or len(named[at]) > 1)
    while first - 1 > introduced and relates_rows(prose[first - 1]):
        first -= 1
    end = next((at for at in range(naming[-1] + 1, len(prose)) if is_task(prose[at])), len(prose))
    return range(first, end)


def _says_more(sentence: str, lexicon: Lexicon) -> bool:
    """Whether a sentence that gives a list is a clue as well: "Ann, Bo and Cy came before Di"."""
    mentions = _items_in(sentence, lexicon)
    tokens = tokens_of(sentence)
    gaps = (
        written(tokens[first.end : second.start])
        for first, second in pairwise(mentions)
        if first.category == second.category
    )
    return any(map(relates_rows, gaps))


def _only_introduces(sentence: str, mentions: Sequence[Mention], lexicon: Lexicon) -> bool:
    """As "Ann and Bo and their cousins Cy and Di went out" does."""
    is_one_list = len({mention.category for mention in mentions}) == 1 and _only_lists(mentions, lexicon)
    return is_one_list and len(mentions) > 2 and not relates_rows(sentence)
