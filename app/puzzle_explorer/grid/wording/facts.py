"""What is known about a grid, in words: facts gathered by item, a sentence for each row, and answers to questions."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from puzzle_explorer.core.results import Fact
from puzzle_explorer.grid.layout import cell
from puzzle_explorer.grid.speech.nouns import noun_of, owned
from puzzle_explorer.grid.speech.phrase_book import HABIT, IDENTITY
from puzzle_explorer.grid.speech.predicate import Predicate
from puzzle_explorer.grid.speech.speaker import Speaker
from puzzle_explorer.language.prose import capital, listed, sentence


class Line(NamedTuple):
    """Cross-outs in one line of the grid: `item` goes with none of `others`, which are of one category."""

    item: int
    others: list[int]


def lines_of(say: Speaker, crossed_out: Iterable[Fact]) -> list[Line]:
    """The cross-outs gathered into as few lines as greed finds."""
    category_of = say.layout.category_of
    pairs, lines = [say.subject_first(*fact.cell) for fact in crossed_out], []
    while pairs:
        both_ways = [*pairs, *([b, a] for a, b in pairs)]
        (item, category), _ = Counter((a, category_of(b)) for a, b in both_ways).most_common(1)[0]
        others = sorted({b for a, b in both_ways if a == item and category_of(b) == category})
        pairs = [pair for pair in pairs if not (item in pair and set(pair) & set(others))]
        lines.append(Line(item, others))
    return lines


def only_words(say: Speaker, item: int, left: Sequence[int]) -> str:
    """'the Dane can only be in house 2 or 3'."""
    subject, predicate = say.link(item, left)
    return f"{subject} {predicate.after('can only')}"


def _line_clauses(say: Speaker, lines: Iterable[Line]) -> Iterator[tuple[str, str]]:
    """Subjects with what is ruled out for them or, where that is shorter, what is left. Two alike share a clause."""
    subjects: dict[tuple[Predicate, bool], list[str]] = {}
    for item, others in lines:
        left = [k for k in say.layout.items_of(say.layout.category_of(others[0])) if k not in others]
        is_left = 0 < len(left) < len(others)
        options = left if is_left else others
        subject, predicate = say.link(item, options) if others[1:] else say.clause(item, others[0])
        subjects.setdefault((predicate, is_left), []).append(subject)
    every = [subject for alike in subjects.values() for subject in alike]
    for (predicate, is_left), alike in subjects.items():
        rest = predicate.after("can only") if is_left else predicate.said(False)
        if len(alike) == 2 and all(every.count(subject) == 1 for subject in alike):
            yield (listed(alike), rest) if is_left else (f"neither {alike[0]} nor {alike[1]}", predicate.said())
        else:
            yield from ((subject, rest) for subject in alike)


def joined(clauses: Sequence[str]) -> str:
    """Clauses as a list, with a comma before "and" where a clause has a list of its own."""
    if len(clauses) > 1 and any(joint in clause for joint in (" or ", " and ", " nor ") for clause in clauses):
        mark = "; " if len(clauses) > 2 and any(", " in clause for clause in clauses) else ", "
        return f"{mark.join(clauses[:-1])}{mark}and {clauses[-1]}"
    return listed(clauses)


def facts_words(say: Speaker, facts: Sequence[Fact]) -> str:
    """The facts as part of a sentence, in which no subject comes twice."""
    placed = [say.clause(*fact.cell) for fact in facts if fact.holds]
    if len(placed) == len(facts) == 2 and placed[0][1] == placed[1][1]:
        return f"{placed[0][0]} and {placed[1][0]} {placed[0][1].of_both()}"
    said: dict[str, list[str]] = {}
    for subject, predicate in placed:
        said.setdefault(subject, []).append(predicate.said())
    for subject, rest in _line_clauses(say, lines_of(say, (fact for fact in facts if not fact.holds))):
        said.setdefault(subject, []).append(rest)
    return joined([f"{subject} {joined(rests)}" for subject, rests in said.items()])


def row_sentences(say: Speaker, facts: Collection[Fact]) -> list[str]:
    """For each row, what the facts put in it."""
    layout = say.layout
    others = [item for item in layout.items if item not in layout.rows]
    return [
        _row_sentence(say, row, say.subject_first(*(item for item in others if Fact(cell(item, row)) in facts)))
        for row in layout.rows
    ]


def _row_sentence(say: Speaker, row: int, found: Sequence[int]) -> str:
    if not found:
        return f"{say.heading(row)}: nothing is settled yet."
    has_a_name = say.voice(found[0]).rank <= IDENTITY
    if say.voice(row).rank <= IDENTITY or not (has_a_name or say.is_place(row)):
        return sentence(f"{say.who(row)} {listed(say.has(item).said() for item in found)}")
    if has_a_name:
        subject, found = say.who(found[0]), found[1:]
    else:
        subject = "someone" if say.has_people else "it"
    said = listed(say.has(item).said() for item in found)
    return f"{say.heading(row)}: {subject} {said}".rstrip(" .") + "."


def question_words(say: Speaker, item: int, category: int) -> str:
    """The question of which item of the category is in this one's row: "Who keeps the fish?"."""
    voice, noun = say.voices[category], noun_of(say.layout.categories[category])
    if voice.rank <= IDENTITY and voice.says_is:
        rivals = sum(other.rank <= voice.rank for other in say.voices)
        if rivals == 1 and say.voice(item).rank > IDENTITY:
            return f"{'Who' if say.has_people else f'Which {say.row_noun}'} {say.has(item).said()}?"
    if voice.ask:
        return voice.ask.replace("{}", say.who(item))
    auxiliary, _, verb = Predicate(voice.verb).said(False).partition(" not ")
    if voice.rank == HABIT and auxiliary in ("does", "did") and verb.isalpha() and verb not in ("have", "like"):
        return f"What {auxiliary} {say.who(item)} {verb}?"
    return f"What {say.be(owned(say.who(item), noun)).said()}?"


def usual_question(say: Speaker, story: str) -> tuple[int, int]:
    """The item and category to ask about first: who has the item that a question in the story names, if one does."""
    layout, asked = say.layout, " ".join(re.findall(r"[^.!?]*\?", story[:2000])).casefold()
    category = min(range(len(layout.categories)), key=lambda index: say.voices[index].rank)
    items = [item for item in layout.items if layout.category_of(item) != category]
    named = [item for item in items if re.search(rf"(?<!\w){re.escape(layout.names[item].casefold())}(?!\w)", asked)]
    return (named or items)[0], category


def answer_words(say: Speaker, item: int, category: int, forced: Collection[Fact], is_unique: bool) -> str:
    """The answer to that question, from all that holds in every solution."""
    options = say.layout.items_of(category)
    left = [other for other in options if Fact(cell(item, other), False) not in forced]
    if len(left) == 1:
        return sentence(say.pair(item, left[0]) + ("" if is_unique else ", in every solution"))
    if len(left) == len(options):
        return "That is still wide open: the clues rule nothing out."
    return f"That is still open. {capital(only_words(say, item, left))}."
