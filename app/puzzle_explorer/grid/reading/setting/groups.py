"""Finds the groups within lists: "Women: Kim, Sam", "the salad and the sorbet are cold", "Ann (f)"."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from puzzle_explorer.grid.puzzle import MAX_GROUPS, Category, Group
from puzzle_explorer.grid.reading.knowledge import GENDER_OF_NOUN, ROW_NOUNS
from puzzle_explorer.grid.reading.lists.candidate import Candidate
from puzzle_explorer.grid.reading.mentions import Lexicon, Mention
from puzzle_explorer.language.dictionary import can_be, is_past
from puzzle_explorer.language.inflection import singular
from puzzle_explorer.language.tokens import Token, tokens_of
from puzzle_explorer.language.words import ARTICLES, AUXILIARIES, TITLES, stem

_TAGGED = re.compile(r"(.+?) ?\(([^\W\d][\w -]*)\)")
_THE_OTHERS = re.compile(
    r"\bthe (?:others|rest|(?:other|remaining)(?: \w+){1,2}) (?:are|were|is|was) (?:all |an? )?(?!not\b)(\w+)\W*$"
)
_LETTERS_OF_GENDERS = {"f": "woman", "w": "woman", "m": "man"}
_WITHIN_A_RUN = ARTICLES | {",", "and", "or", "'s"}
_BETWEEN_CLAUSES = (",", ";", "and", "but", "while", "whereas", ".")
_BEING = ("is", "are", "was", "were")
_WORDS_AROUND = 6


class Found(NamedTuple):
    """A group of the category at this index."""

    category: int
    group: Group


def without_tags(found: Candidate) -> tuple[Candidate, list[Candidate]]:
    """A list such as "Ann (f), Bo (m)" without what is in its brackets, and the parts that those mark."""
    tagged = [match for item in found.items if (match := _TAGGED.fullmatch(item))]
    items = tuple(match[1] for match in tagged)
    tags = dict.fromkeys(match[2] for match in tagged)
    if len(set(items)) < len(found.items) or len(tags) == len(items):
        return found, []
    parts = [replace(found, name=tag, items=tuple(match[1] for match in tagged if match[2] == tag)) for tag in tags]
    return replace(found, items=items), parts


def printed_groups(parts: Sequence[Candidate], categories: Sequence[Category]) -> Iterator[Found]:
    for part in parts:
        owners = [at for at, category in enumerate(categories) if set(part.items) <= set(category.items)]
        words = [token for token in tokens_of(part.name) if token.is_word]
        if owners and words:
            heading = {token.stem for token in tokens_of(categories[owners[0]].name)}
            telling = [word.key for word in words if word.stem not in heading] or [words[0].key]
            yield Found(owners[0], Group(_group_name(" ".join(telling)), part.items))


def groups_in(sentence: str, lexicon: Lexicon, clue_words: frozenset[str]) -> list[Found]:
    """The groups that a sentence of the story sets up. `clue_words` are the stems that the clues use."""
    tokens = tokens_of(sentence)
    runs = _runs_of_one_list(tokens, lexicon)
    if not runs:
        return []
    category, clauses = lexicon.categories[runs[0][0].category], _clauses(tokens, runs)
    lists_all = sum(map(len, runs)) == len(category.items)
    found = []
    for run, clause in zip(runs, clauses, strict=True):
        elsewhere = {token.stem for other in clauses if other is not clause for token in other}
        covers_list = (
            lists_all and len(category.items) > len(runs) > 1 and _is_parallel(clause, elsewhere, tokens, runs)
        )
        name = _name_among(_telling_words(clause, category, elsewhere), clue_words, covers_list)
        if name and _sets_up_a_group(name, run, runs, tokens):
            found.append(Found(run[0].category, Group(name, tuple(category.items[each.index] for each in run))))
    if lists_all and len(found) < len(runs) and not _are_counted_or_genders(found, tokens, len(runs)):
        return []
    return [*found, *_the_others(found, sentence, category)]


def _runs_of_one_list(tokens: Sequence[Token], lexicon: Lexicon) -> list[list[Mention]]:
    """The sentence's runs of some of a list's items. Nothing, if it has those of several lists."""
    sure = [each for each in lexicon.mentions(tokens) if each.cost < 1 and not each.doubt]
    runs = _runs(tokens, [each for each in sure if tokens[each.start].number is None])
    runs = [run for run in runs if len(run) < len(lexicon.categories[run[0].category].items)]
    is_mixed = len({mention.category for run in runs for mention in run}) > 1
    return _of_people(runs, tokens) if is_mixed else runs


def _the_others(found: Sequence[Found], sentence: str, category: Category) -> Iterator[Found]:
    """The group of "…; the others are grocers"."""
    grouped = {item for each in found for item in each.group.items}
    others = tuple(item for item in category.items if item not in grouped)
    if found and others and (match := _THE_OTHERS.search(sentence)):
        yield Found(found[0].category, Group(_group_name(match[1].lower()), others))


def _of_people(runs: Sequence[list[Mention]], tokens: Sequence[Token]) -> list[list[Mention]]:
    """Where a sentence tells women from men and goes on to other lists, the runs that make up the whole of one."""
    if len({GENDER_OF_NOUN.get(token.stem) for token in tokens if token.key not in TITLES} - {None}) < 2:
        return []
    category, count = Counter(mention.category for run in runs for mention in run).most_common(1)[0]
    return [run for run in runs if {mention.category for mention in run} == {category} and count > 2]


def _telling_words(clause: Sequence[Token], category: Category, elsewhere: set[str]) -> list[Token]:
    """Those that could name the clause's group: it alone has them, and they say something of these items only."""
    common = elsewhere | {token.stem for token in tokens_of(category.name)}
    of_all = {after.start for word, after in pairwise(clause) if word.key in ("each", "every", "no", "neither")}
    words = [word for word in clause if word.is_content and word.stem not in common and word.start not in of_all]
    return [word for word in words if word.source[word.end : word.end + 1] not in ("'", "’")]


def _is_parallel(
    clause: Sequence[Token], elsewhere: set[str], tokens: Sequence[Token], runs: Sequence[Sequence[Mention]]
) -> bool:
    """Whether the clauses share a word, or each says what its items are."""
    if any(token.stem in elsewhere for token in clause if token.is_content):
        return True
    return all(tokens[run[-1].end].key in _BEING for run in runs if run[-1].end < len(tokens))


def _sets_up_a_group(
    name: str, run: Sequence[Mention], runs: Sequence[Sequence[Mention]], tokens: Sequence[Token]
) -> bool:
    is_gender = name in ("woman", "man")
    is_plural = any(len(each) > 1 for each in runs) or (is_gender and len(runs) > 1)
    has_a_verb = any(token.key in AUXILIARIES for token in tokens[run[-1].end :][:3])
    return is_plural and (len(runs) > 1 or is_gender or has_a_verb)


def _are_counted_or_genders(found: Sequence[Found], tokens: Sequence[Token], runs: int) -> bool:
    """As in "two witches … and two warlocks …"."""
    is_counted = sum(token.is_count for token in tokens) >= runs > 1
    return is_counted or any(each.group.name in ("woman", "man") for each in found)


def shared_word_groups(clues: Sequence[str], lexicon: Lexicon) -> Iterator[Found]:
    """The items that share a word which a clue uses alone: the "green" of "green & gold" and "green & white"."""
    shared = [Found(at, group) for at, category in enumerate(lexicon.categories) for group in _sharing_a_word(category)]
    alone = set()
    for tokens in map(tokens_of, clues if shared else ()):
        named = {at for mention in lexicon.mentions(tokens) if not mention.doubt for at in mention.places}
        alone |= {token.key for at, token in enumerate(tokens) if at not in named and token.stem not in ROW_NOUNS}
    return (each for each in shared if each.group.name in alone)


def _sharing_a_word(category: Category) -> Iterator[Group]:
    having: dict[str, list[str]] = defaultdict(list)
    for item in () if category.ordered else category.items:
        for word in dict.fromkeys(token.key for token in tokens_of(item) if token.is_content):
            having[word].append(item)
    heading = {token.stem for token in tokens_of(category.name)}
    for word, items in having.items():
        is_an_item = any(item.lower() == word for item in items)
        if 1 < len(items) < len(category.items) - 1 and not is_an_item and stem(word) not in heading:
            yield Group(word, tuple(items))


def with_groups(categories: Sequence[Category], found: Sequence[Found]) -> list[Category]:
    """The categories with these groups. Of two with one name in one category, the items are pooled."""
    owners = {group.name: at for at, group in reversed(found)}
    members: dict[str, dict[str, None]] = defaultdict(dict)
    for at, group in found:
        if owners[group.name] == at:
            members[group.name] |= dict.fromkeys(group.items)
    groups = [
        [Group(name, tuple(items)) for name, items in members.items() if owners[name] == at]
        for at in range(len(categories))
    ]
    return [replace(each, groups=tuple(own[:MAX_GROUPS])) for each, own in zip(categories, groups, strict=True)]


def _group_name(words: str) -> str:
    last = words.rpartition(" ")[2]
    return _LETTERS_OF_GENDERS.get(words) or GENDER_OF_NOUN.get(stem(last)) or singular(words)


def _runs(tokens: Sequence[Token], mentions: Sequence[Mention]) -> list[list[Mention]]:
    """The mentions, in runs such as "Ann, Bo and Cy". One ends after its "and"."""
    runs: list[list[Mention]] = []
    is_closed = True
    for mention in mentions:
        between = [token.key for token in tokens[runs[-1][-1].end : mention.start]] if runs else []
        between = between[2:] if between[:1] == ["'s"] else between  # "Ann's talk and Bo's talk"
        if is_closed or not set(between) <= _WITHIN_A_RUN:
            runs.append([mention])
            is_closed = False
        else:
            runs[-1].append(mention)
            is_closed = "and" in between
    return runs


def _clauses(tokens: Sequence[Token], runs: Sequence[Sequence[Mention]]) -> list[list[Token]]:
    """For each run, the words around it that are about it."""
    edges = [0]
    for run, following in pairwise(runs):
        breaks = [at for at in range(run[-1].end, following[0].start) if tokens[at].key in _BETWEEN_CLAUSES]
        strong = [at for at in breaks if tokens[at].key != ","]
        edges.append((strong or breaks or [run[-1].end])[-1])
    clauses = []
    for run, start, end in zip(runs, edges, [*edges[1:], len(tokens)], strict=True):
        after = tokens[run[-1].end : min(end, run[-1].end + _WORDS_AROUND)]
        stop = next((at for at, token in enumerate(after) if token.key == ";"), len(after))
        clauses.append([*tokens[max(start, run[0].start - _WORDS_AROUND) : run[0].start], *after[:stop]])
    return clauses


def _name_among(words: Sequence[Token], clue_words: frozenset[str], covers_list: bool) -> str:
    """The word that names a group: a gender, one that the clues use, or the last if the groups share out the list."""
    if genders := [
        GENDER_OF_NOUN[word.stem] for word in words if word.stem in GENDER_OF_NOUN and word.key not in TITLES - {"lady"}
    ]:
        return genders[-1]
    words = [word for word in words if word.stem not in ROW_NOUNS and word.key not in ("named", "called", "remaining")]
    used = [word for word in words if word.stem in clue_words] or (words if covers_list else [])
    described = [word for word in used if can_be(word.key, "noun") or can_be(word.key, "adj") or is_past(word.key)]
    return singular(described[-1].key) if described else ""
