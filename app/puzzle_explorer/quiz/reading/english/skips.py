"""The words that a reading may pass over, and at what cost."""

from collections.abc import Iterator, Sequence

from puzzle_explorer.language.chart import Skip, Tree
from puzzle_explorer.quiz.reading.english.asides import idle_stretches, sentences_in, set_apart
from puzzle_explorer.quiz.reading.english.phrases.rules import RIVAL
from puzzle_explorer.quiz.reading.english.vocabulary import INCIDENTAL, PASSED_OVER, WEIGHTY
from puzzle_explorer.quiz.reading.english.words import Lexicon, Word, key_at, known_places

INCIDENTAL_COST = 0.5
UNKNOWN_COST = 8.0
KNOWN_COST = 14.0
STRETCH_COST = 15.0
WEIGHTY_COST = 21.0

_OF_HONESTY = frozenset({"knight", "knights", "knave", "knaves", "liar", "liars", "lie", "lies", "lied", "lying"})
_BESIDE_AN_IDLE_STOP = ("", ".", "open", "close", "yes", "no", "true", "t", "_"), ("", ".", "q", "no", "false")


def idle_skips(words: Sequence[Word], lexicon: Lexicon) -> list[Skip]:
    """What says nothing."""
    skips = [Skip(start, end, RIVAL) for start, end in idle_stretches([word.key for word in words])]
    closing = [skip for skip in skips if skip.end == len(words) and key_at(words, skip.start - 1) == "."]
    skips += [skip._replace(start=skip.start - 1) for skip in closing]
    for at, word in enumerate(words):
        if word.key in PASSED_OVER or _is_idle_stop(words, at) or _is_idle_blank(words, at):
            skips.append(Skip(at, at + 1, 0))
        elif _is_incidental(words, at, lexicon):
            skips.append(Skip(at, at + 1, INCIDENTAL_COST))
    return skips


def loose_skips(words: Sequence[Word], leaves: Sequence[Tree]) -> Iterator[Skip]:
    """Any word, and any aside that names nothing on the sheet, and any sentence that names no answer."""
    naming, known = _naming_places(words, leaves), known_places(leaves)
    weighty = naming | {at for at, word in enumerate(words) if word.key in WEIGHTY}
    for at in range(len(words)):
        yield Skip(at, at + 1, WEIGHTY_COST if at in weighty else KNOWN_COST if at in known else UNKNOWN_COST)
    keys = [word.key for word in words]
    people = {at for leaf in leaves if leaf.symbol == "Named" for at in range(leaf.start, leaf.end)}
    for stretches, needed in ((set_apart(keys), weighty), (sentences_in(keys), naming - people)):
        yield from (Skip(start, end, STRETCH_COST) for start, end in stretches if needed.isdisjoint(range(start, end)))


def _naming_places(words: Sequence[Word], leaves: Sequence[Tree]) -> set[int]:
    """Where a word names a person, a tribe, a number, a letter or a truth."""
    naming = {at for leaf in leaves if leaf.symbol[0].isupper() for at in range(leaf.start, leaf.end)}
    naming |= {leaf.start for leaf in leaves if leaf.symbol in _OF_HONESTY}
    return {at for at in naming if words[at].text not in ("a", "no", "No")}


def _is_idle_stop(words: Sequence[Word], at: int) -> bool:
    """A full stop between two sentences is not, since they must not be read as one."""
    after, before = _BESIDE_AN_IDLE_STOP
    return words[at].key == "." and (key_at(words, at + 1) in after or key_at(words, at - 1) in before)


def _is_idle_blank(words: Sequence[Word], at: int) -> bool:
    """A blank inside a sentence is what it asks for. One before or after the sentence is room for the answer."""
    rest = [word for word in words[at + 1 :] if word.key not in (".", "_", "close")]
    return words[at].key == "_" and (not rest or (at == 0 and rest[0].text[:1].isupper()))


def _is_incidental(words: Sequence[Word], at: int, lexicon: Lexicon) -> bool:
    """A capital A is a letter or a name, unless it opens the sentence. Among letters, "correct" adds nothing."""
    word = words[at]
    if word.text == "A":
        return at == 0 or not (lexicon.letters or "a" in dict(lexicon.names))
    if not lexicon.has_truths and word.key in ("correct", "right", "correctly"):
        return word.key != "right" or key_at(words, at + 1) not in ("before", "after", "above", "below", "next")
    return word.key in INCIDENTAL
