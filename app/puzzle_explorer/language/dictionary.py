"""Which words English has, and what each is a form of.

The table is LemmInflect's, made from the SPECIALIST Lexicon. It is sorted, so it is searched as it stands: the
package's own loader takes twenty times as long.
"""

import gzip
from bisect import bisect_left
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Literal

WordClass = Literal["noun", "verb", "adj", "adv", "aux"]


@cache
def _entries(table_name: str = "lemma_lu") -> list[str]:
    """Lines such as "wore,verb,wear", in order."""
    package = find_spec("lemminflect")
    assert package and package.origin
    table = Path(package.origin).parent / "resources" / f"{table_name}.csv.gz"
    return sorted(gzip.decompress(table.read_bytes()).decode().splitlines())


@lru_cache(maxsize=20_000)
def plain_forms(word: str) -> dict[str, str]:
    """By word class, the plain form of a word: "left" gives the verb "leave" and the noun "left". Case counts."""
    entries, forms = _entries(), {}
    at = bisect_left(entries, f"{word},")
    while at < len(entries) and entries[at].startswith(f"{word},"):
        _, word_class, spellings = entries[at].rsplit(",", 2)
        forms[word_class] = spellings.split("/")[0]
        at += 1
    return forms


@lru_cache(maxsize=2_000)
def inflections(word: str, word_class: WordClass) -> tuple[str, ...]:
    """A verb's past and participle, or an adjective's comparative and superlative. Nothing, if it has none."""
    entries, start = _entries("infl_lu"), f"{word},{word_class},"
    at = bisect_left(entries, start)
    if at == len(entries) or not entries[at].startswith(start):
        return ()
    first, second, *_ = [*entries[at].removeprefix(start).split(","), ""]
    return tuple(_usual_spelling(forms) for forms in (first, second or first)) if first else ()


def _usual_spelling(forms: str) -> str:
    """The first, unless another is British: "travelled"."""
    spellings = forms.split("/")
    return next((spelling for spelling in spellings if spelling.endswith("elled")), spellings[0])


def can_be(word: str, word_class: WordClass) -> bool:
    return word_class in plain_forms(word)


def is_known(word: str) -> bool:
    """Whether it is a noun, verb, adjective or adverb of everyday English. Names are not."""
    return bool(plain_forms(word.lower()))


def is_verb_form(word: str) -> bool:
    """Whether it can be a verb. Many nouns can: "house", "fish"."""
    return can_be(word, "verb")


def is_past(word: str) -> bool:
    """Whether it is a past tense or participle that differs from its verb: "wore", "worn", "baked"."""
    return plain_forms(word).get("verb", word) != word and not word.endswith(("ing", "s"))


def is_plural(word: str) -> bool:
    return word == "people" or plain_forms(word).get("noun", word) != word
