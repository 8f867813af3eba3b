"""Finds whether a clue adds rows up, wherever it says so: "Ann and Bo *together* spent as much as Cy"."""

from puzzle_explorer.grid.reading.clues.lattice.words import Words, covered
from puzzle_explorer.grid.reading.clues.trees import SUM, Relation
from puzzle_explorer.language.chart import Tree

_AMOUNT_AS_SUM = 0.2


def settle(words: Words) -> None:
    """The words of adding then say nothing more, and a plain amount may be the total."""
    adding = [each for each in words.phrases if each.symbol == "Adding"]
    words.phrases = [each for each in words.phrases if each.symbol != "Adding"]
    is_of_several = any(each.symbol == "And" for each in words.phrases) or "two" in map(words.key, range(3))
    if not adding or not is_of_several or not words.context.axes:
        return
    if any(_compares_sizes(words, each) for each in words.phrases):
        words.manners |= {SUM}
    elif totals := _totals(words, adding):
        words.phrases += totals
    elif (words.key(adding[0].start - 2), words.key(adding[0].end - 1)) in (("is", "of"), ("was", "of")):
        words.manners |= {SUM}  # "Ann's age is the sum of Bo's and Cy's."
        words.phrases.append(adding[0]._replace(symbol="Relation", meaning=Relation("same")))
        return
    else:
        return
    places = covered(adding)
    words.idle |= places
    words.phrases = [each for each in words.phrases if each.start not in places or each.symbol == "Relation"]


def _compares_sizes(words: Words, phrase: Tree) -> bool:
    if phrase.symbol != "Relation" or phrase.meaning.kind not in ("beyond", "same"):
        return False
    is_of_size = phrase.meaning.kind == "same" or "when" not in phrase.meaning.comparison.topics
    is_of_rows = not any(each.symbol == "Figure" and each.start == phrase.end for each in words.phrases)
    is_of_rows = is_of_rows or words.key(phrase.end) == "the"
    has_size_word = words.key(phrase.end - 1) in ("than", "as") or words.key(phrase.start).startswith(("equal", "ex"))
    return is_of_size and is_of_rows and has_size_word


def _totals(words: Words, adding: list[Tree]) -> list[Tree]:
    """None where a phrase such as "add up to 7" has the amount already."""
    if any(each.symbol == "Mutual" and each.meaning.amount and each.meaning.kind == "total" for each in words.phrases):
        return []
    least = min(axis.values[0] + axis.values[1] for axis in words.context.axes)
    amounts = [each for each in words.phrases if each.symbol == "Amount" and each.meaning.size >= least]
    if not amounts or any(
        each.symbol == "Mutual" and each.end > adding[0].start >= each.start for each in words.phrases
    ):
        return []
    last = amounts[-1]
    return [Tree("Mutual", last.start, last.end, Relation("total", amount=last.meaning), _AMOUNT_AS_SUM)]
