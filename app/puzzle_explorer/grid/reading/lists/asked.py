"""Names the lists that have no name yet after what the story asks for: "each grows a different crop"."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from puzzle_explorer.grid.reading.knowledge import KINDS_OF_HEADING, in_the_singular
from puzzle_explorer.grid.reading.lists.candidate import Candidate, Origin, shape_of
from puzzle_explorer.grid.reading.lists.evidence import Evidence
from puzzle_explorer.grid.reading.lists.naming import kind_of
from puzzle_explorer.grid.reading.lists.roles import Role, Word
from puzzle_explorer.grid.values import scale_of
from puzzle_explorer.language.prose import capital
from puzzle_explorer.language.words import stem, word_set

_NO_HEADINGS = word_set("kind type sort way number amount order time day thing one position place")


def with_asked_names(lists: Sequence[Candidate], evidence: Evidence) -> list[Candidate]:
    """A noun goes to the list whose kind it heads, or to the only list without a name if it is the only noun left."""
    story = [evidence.words[at] for at in evidence.prose if at not in evidence.told or at in evidence.scenes]
    taken = {stem(word) for each in lists for word in each.name.lower().split()}
    nouns = [noun for noun in dict.fromkeys(_different_things(story)) if stem(noun) not in taken]
    named = list(lists)
    for at, each in enumerate(lists):
        kind = kind_of(each.items)
        fitting = [noun for noun in nouns if kind in KINDS_OF_HEADING.get(noun, ())]
        if fitting and each.name in ("", kind) and each.origin is not Origin.PRINTED:
            named[at] = replace(each, name=capital(fitting[0]))
            nouns.remove(fitting[0])
    nameless = [at for at, each in enumerate(named) if each.name in ("", "Item") and _is_of_things(each)]
    if len(nameless) == len(nouns) == 1:
        named[nameless[0]] = replace(named[nameless[0]], name=capital(nouns[0]))
    return named


def _different_things(story: Sequence[Sequence[Word]]) -> Iterator[str]:
    for words in story:
        for at, word in enumerate(words):
            phrase = list(takewhile(lambda each: each.role is Role.NOUN or each.key == "of", words[at + 1 : at + 5]))
            if word.key == "different" and (nouns := _head_of(phrase)):
                yield in_the_singular(nouns[-1])


def _head_of(phrase: Sequence[Word]) -> list[str]:
    """The nouns before any "of", unless they say nothing: "piece of music", "kind of pie"."""
    keys = [word.key for word in phrase]
    keys = keys[2:] if keys[:1] in (["kind"], ["type"], ["sort"]) else keys
    return [key for key in takewhile(lambda key: key != "of", keys) if in_the_singular(key) not in _NO_HEADINGS]


def _is_of_things(candidate: Candidate) -> bool:
    return (
        shape_of(candidate.tokens[0]) == "word" and not scale_of(candidate.items) and kind_of(candidate.items) != "Name"
    )
