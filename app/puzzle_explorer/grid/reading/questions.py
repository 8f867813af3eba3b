"""Turns a clue's readings into what the review shows: its doubts, a plain question, and two or three answers."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from puzzle_explorer.core.formula.printer import text_of
from puzzle_explorer.core.importing.reading import ClueReading, Meaning, Passage
from puzzle_explorer.core.jobs import Task
from puzzle_explorer.core.results import Name
from puzzle_explorer.grid.reading.choice import Judge
from puzzle_explorer.grid.reading.clues.axes import Axis
from puzzle_explorer.grid.reading.clues.candidates import Candidate
from puzzle_explorer.grid.reading.clues.context import Context
from puzzle_explorer.grid.reading.clues.doubts import Doubt
from puzzle_explorer.grid.reading.clues.meaning import logic
from puzzle_explorer.grid.reading.clues.meaning.rules import Writer
from puzzle_explorer.grid.reading.clues.sentence import Sentence
from puzzle_explorer.grid.reading.clues.trees import Item

ANSWERS_OFFERED = 3

_ITEMS_RELATED = 3
_RELATIONS_TRIED = 12
_FOR_A_SOLUTION = " This reading was chosen because the puzzle works out with it, and not with the likelier one."
_OTHER_SYNTAX = "Its words can be put together in more than one way."


def clue_reading(
    name: Name, sentence: Sentence, chosen: Candidate, rivals: Sequence[Candidate], doubts: Sequence[Doubt]
) -> ClueReading:
    """`doubts` are those about its words that the user is to see."""
    departs = chosen is not sentence.candidates[0] and sentence.candidates[0] in rivals
    choices = [_choice_made(chosen, rival) + _FOR_A_SOLUTION * departs for rival in rivals]
    texts = dict.fromkeys([*choices[:2], *(doubt.text for doubt in doubts)])
    answers = list(dict.fromkeys([chosen, *rivals, *sentence.candidates]))[:ANSWERS_OFFERED]
    passage = Passage(sentence.text, chosen.understood, tuple(doubt.span for doubt in doubts if doubt.span))
    meanings = tuple(Meaning(rule) for rule in dict.fromkeys(each.rule for each in answers))
    question = _question(chosen, rivals, doubts, sentence.text)
    return ClueReading(name, passage, meanings[0], meanings, tuple(texts), question=question)


def unread(name: Name, sentence: Sentence) -> ClueReading:
    passage = Passage(sentence.text, tuple(span for span, _ in sentence.mentions), sentence.strange)
    return ClueReading(name, passage, problem=sentence.problem, question="Does it say one of these?")


def _choice_made(chosen: Candidate, rival: Candidate) -> str:
    for pick in chosen.picks:
        other = rival.answers.get(pick.question, pick.answer)
        if other != pick.answer:
            return f"“{pick.phrase}” is taken to mean {pick.answer}, but could mean {other}."
    for span, item in chosen.items.items():
        if rival.items.get(span) != item:
            words = chosen.lattice.tokens[0].source[span.start : span.end]
            category = chosen.lattice.context.categories[item.category].name
            return f"“{words}” is read as an item of {category}, but may mean something else."
    return _OTHER_SYNTAX


def _question(chosen: Candidate, rivals: Sequence[Candidate], doubts: Sequence[Doubt], text: str) -> str:
    phrases = [
        pick.phrase
        for rival in rivals
        for pick in chosen.picks
        if rival.answers.get(pick.question, pick.answer) != pick.answer
    ]
    phrases += [text[doubt.span.start : doubt.span.end] for doubt in doubts if doubt.span]
    return f"What does “{phrases[0]}” mean here?" if phrases else "Which is meant?"


def simple_relations(sentence: Sentence, context: Context) -> list[str]:
    """The plainest rules about the items that a clue names. One that is read and compares nothing gets no orders."""
    items = list(dict.fromkeys(item for _, item in sentence.mentions))[:_ITEMS_RELATED]
    is_plain = any(
        not {"Relation", "Mutual"} & {leaf.symbol for leaf in each.lattice.leaves} for each in sentence.candidates[:1]
    )
    axes = [] if is_plain else context.axes
    claims = dict.fromkeys(claim for claim in _relations(items, axes) if not isinstance(claim, bool))
    return [text_of(Writer(context).rule(claim)) for claim in list(claims)[:_RELATIONS_TRIED]]


def _relations(items: Sequence[Item], axes: Sequence[Axis]) -> Iterator[logic.Claim]:
    for axis in axes if len(items) == 1 else ():
        ends = [logic.same(items[0], end) for end in (axis.items[0], axis.items[-1])]
        yield from (*ends, *map(logic.not_, ends))
    if len(items) > 2:
        yield logic.differ(items)
        yield logic.counted(logic.same(items[0], other) for other in items[1:])
    for a, b in combinations(items, 2):
        yield logic.same(a, b)
        yield logic.differ([a, b])
    for axis in axes:
        for a, b in combinations(items, 2):
            if not axis.is_circle:
                yield logic.compared(a, b, logic.Gap(axis, "before"))
                yield logic.compared(b, a, logic.Gap(axis, "before"))
            yield logic.compared(a, b, logic.Gap(axis, "beside"))


def fitting(judge: Judge, others: Sequence[str], rules: Sequence[str]) -> Task[list[str]]:
    """Those of the rules that the other clues allow; first any that leave exactly one solution."""
    if not (yield from judge.allows(others)):
        return []
    solutions = {}
    for rule in rules:
        solutions[rule] = (yield from judge.verdict([*others, rule])).solutions
    return sorted((rule for rule in rules if solutions[rule]), key=lambda rule: solutions[rule] != 1)
