"""The solution as at the back of a magazine: a few paragraphs, with the routine left out."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from math import ceil
from typing import Any

from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.narrator import Narrator
from puzzle_explorer.core.phrases import labels
from puzzle_explorer.core.results import Fact, Name, Step
from puzzle_explorer.language.prose import sentence

SHARE_OF_THE_WORDS = 1 / 3
SHARE_FOR_IDEAS = 0.6
"""Of the words, those that the harder steps may take before the plain results have their turn."""
MOST_WORDS = 300
MOST_PARAGRAPHS = 5
MOST_CLUES_NAMED = 4
STEPS_PER_PARAGRAPH = 5
WORDS_TO_CLOSE = 6


@dataclass(frozen=True)
class Paragraph:
    """`steps` has the numbers, from 1, of the steps that it stands for."""

    text: str
    steps: range


def brief(model: AnyModel, steps: Sequence[Step]) -> tuple[Paragraph, ...]:
    """Between them the paragraphs stand for every step, in order, and have at most a third of the steps' words."""
    if not steps:
        return ()
    narrator = model.narrator()
    budget = min(int(SHARE_OF_THE_WORDS * sum(_length(step.text) for step in steps)), MOST_WORDS)
    answer = narrator.answer(steps)
    if _length(answer) + WORDS_TO_CLOSE > budget:
        answer = ""
    budget -= _length(answer)
    clauses = _clauses(model, narrator, steps)
    told = _within(steps, clauses, budget - WORDS_TO_CLOSE)
    paragraphs = []
    for start, end in pairwise([*_paragraph_starts(steps, told), len(steps)]):
        text = _prose(narrator, [(steps[k], clauses[k]) for k in told if start <= k < end])
        paragraphs.append(Paragraph(text, range(start + 1, end + 1)))
    if not told or told[-1] + 1 < len(steps):
        room = budget - sum(_length(each.text) for each in paragraphs)
        clues = _labels(model, _clues_for_the_rest(steps, told))
        if told and not clues:
            ways = narrator.the_rest(steps[told[-1] + 1 :])
            closing = next((way for way in ways if _length(way) <= room), ways[-1])
        else:
            closing = _closing(clues, bool(told), room)
        paragraphs[-1] = _ending_with(paragraphs[-1], closing)
    return (*paragraphs[:-1], _ending_with(paragraphs[-1], answer))


def _ending_with(paragraph: Paragraph, text: str) -> Paragraph:
    return replace(paragraph, text=f"{paragraph.text} {text}".strip())


def _length(text: str) -> int:
    return len(text.split())


def _clauses(model: AnyModel, narrator: Narrator[Any], steps: Sequence[Step]) -> list[str]:
    """Each step in short. One that is told also names the clues of the routine steps that lead up to it."""
    untold_clues: dict[Fact, set[Name]] = {}
    clauses = []
    for step in steps:
        names = set(step.clues).union(*(untold_clues.get(fact, ()) for fact in step.because))
        named = names if len(names) <= MOST_CLUES_NAMED or not step.clues else set(step.clues)
        clauses.append(_in_short(narrator, step, _labels(model, named)))
        if not clauses[-1]:
            untold_clues |= dict.fromkeys(step.facts, names)
    return clauses


def _labels(model: AnyModel, names: Collection[Name]) -> str:
    return labels(constraint for constraint in model.constraints if constraint.name in names)


def _in_short(narrator: Narrator[Any], step: Step, clues: str) -> str:
    """The step as a clause; empty if it is routine."""
    if step.contradiction:
        return f"that breaks {clues}" if clues else "that is impossible"
    if gist := narrator.gist(step):
        return gist
    facts = narrator.settled_by(step) or (step.facts if step.level else ())
    return f"{narrator.facts(facts)} ({clues or 'by elimination'})" if facts else ""


def _turns(steps: Sequence[Step], clauses: Sequence[str], budget: int) -> list[tuple[list[int], float]]:
    """Who may be told, and up to how many words in all: a contradiction, the ideas, the results, the other ideas."""
    every = [index for index, clause in enumerate(clauses) if clause]
    last_with_a_clue = max((index for index in every if steps[index].clues), default=len(steps))
    ideas = sorted((index for index in every if steps[index].level), key=lambda index: -steps[index].level)
    return [
        ([index for index in every if steps[index].contradiction], budget),
        (ideas, SHARE_FOR_IDEAS * budget),
        ([index for index in every if index <= last_with_a_clue and not steps[index].level], budget),
        (ideas, budget),
    ]


def _within(steps: Sequence[Step], clauses: Sequence[str], budget: int) -> list[int]:
    """The steps to tell, in order."""
    told: set[int] = set()
    spent = 0
    for candidates, limit in _turns(steps, clauses, budget):
        for index in candidates:
            cost = 0 if index in told else _length(clauses[index]) + 1  # One more, for a "so".
            if spent + cost > limit:
                break
            told.add(index)
            spent += cost
    return sorted(told)


def _prose(narrator: Narrator[Any], told: Sequence[tuple[Step, str]]) -> str:
    """A result that rests on the one before it, and on nothing else, joins its sentence."""
    sentences: list[str] = []
    leading: set[Fact] = set()
    for step, clause in told:
        if step.because and leading.issuperset(step.because) and ", so " not in clause + sentences[-1]:
            sentences[-1] += f", so {clause}"
        else:
            sentences.append(clause)
        leading = set(step.adds)
    return " ".join(map(narrator.as_sentence, sentences))


def _clues_for_the_rest(steps: Sequence[Step], told: Sequence[int]) -> set[Name]:
    """Those of the steps after the last that is told, and of all the untold steps that these rest on."""
    rest_starts = told[-1] + 1 if told else 0
    clues: set[Name] = set()
    wanted: set[Fact] = set()
    for index, step in reversed(list(enumerate(steps))):
        if index >= rest_starts or (index not in told and wanted.intersection(step.adds)):
            clues.update(step.clues)
            wanted.update(step.because)
    return clues


def _closing(clues: str, follows_on: bool, room: int) -> str:
    if not follows_on:
        with_clues = f"Use {clues}."
        return with_clues if clues and _length(with_clues) <= room else "See the steps."
    with_clues = sentence(f"the rest follows from {clues}")
    return with_clues if _length(with_clues) <= room else "The rest follows the same way."


def _paragraph_starts(steps: Sequence[Step], told: Sequence[int]) -> list[int]:
    """A paragraph has its share of what is told, and ends where it can just before a step that is not routine."""
    count = min(MOST_PARAGRAPHS, ceil(len(told) / STEPS_PER_PARAGRAPH))
    starts = [0]
    for paragraph in range(1, count):
        due = round(paragraph * len(told) / count)
        nearby = [k for k in (due, due - 1, due + 1) if k < len(told) and told[k - 1] >= starts[-1]]
        first = next((k for k in nearby if steps[told[k]].level and not steps[told[k - 1]].level), due)
        starts.append(told[first - 1] + 1)
    return list(dict.fromkeys(starts))
