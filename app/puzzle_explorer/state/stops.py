"""The places at which the transport bar can stop on its way through steps, with what the board shows at each."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from puzzle_explorer.core.deduction.why import Why
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.phrases import labels
from puzzle_explorer.core.results import Fact, Solution, Step
from puzzle_explorer.language.prose import counted, listed, sentence
from puzzle_explorer.state.scene import Scene

MOST_DIFFERENCES_NAMED = 4
LONGEST_ASIDE = 14


@dataclass(frozen=True)
class Stop:
    """`caption` goes above the board, `heading` and `text` on the card, and `summary` and `source` in the list.

    `number` counts steps, from 1. A step with a chain has several stops, and each but the first `follows_on`.
    """

    caption: str
    heading: str
    text: str
    summary: str
    show: Callable[[Scene], Scene] = lambda scene: scene
    number: int = 0
    tone: str = "accent"
    source: str = ""
    is_link: bool = False
    follows_on: bool = False


def _after(steps: Sequence[Step], index: int, link: int | None, scene: Scene) -> Scene:
    return scene.knowing(fact for step in steps[:index] for fact in step.adds).at_step(steps[index], link)


def _source(model: AnyModel, step: Step) -> str:
    cited = labels(model.named[name] for name in step.clues)
    technique = step.technique.lower() if len(step.technique) <= LONGEST_ASIDE and step.facts else ""
    return cited.replace(" and ", ", ") or technique


def stops_of_step(model: AnyModel, steps: Sequence[Step], index: int) -> list[Stop]:
    """One for each link of the step's chain, if it has one, and one for its conclusion."""
    step, number = steps[index], index + 1
    stops = [
        Stop(
            f"Supposing, in step {number}",
            f"Step {number} · Link {k + 1} of {len(step.chain)} · {link.technique}",
            link.text,
            link.summary,
            partial(_after, steps, index, k),
            number,
            tone="conflict" if link.contradiction else "ghost",
            source=_source(model, link),
            is_link=True,
            follows_on=k > 0,
        )
        for k, link in enumerate(step.chain)
    ]
    conclusion = Stop(
        f"After step {number}",
        f"Step {number} · {step.technique}",
        step.text,
        step.summary,
        partial(_after, steps, index, None),
        number,
        tone="conflict" if step.contradiction else "accent",
        source=_source(model, step),
        follows_on=bool(stops),
    )
    return [*stops, conclusion]


def stops_of_why(model: AnyModel, why: Why) -> list[Stop]:
    asked, claim = frozenset({why.fact.cell}), model.wording.fact(why.fact)
    if why.solution is not None:
        text = f"Nothing rules it out, and nothing forces it. In the solution on the board, {claim}."
        show = partial(replace, solution=why.solution, noted=asked)
        return [Stop("A solution that has it", "Still possible", text, "A solution that has it", show)]
    how = f"It takes {counted(len(why.steps), 'step')}" if why.steps else "It takes no clue"
    text = f"{how} to see that {claim}."
    first = Stop("Start", "Why?" if why.fact.holds else "Why not?", text, "Start", partial(replace, asked=asked))
    return [first, *(stop for index in range(len(why.steps)) for stop in stops_of_step(model, why.steps, index))]


def differences(model: AnyModel, solution: Solution, other: Solution) -> list[Fact]:
    """The facts of one solution that the other lacks."""
    theirs = set(model.solution_facts(other))
    return [fact for fact in model.solution_facts(solution) if fact not in theirs]


def difference_words(model: AnyModel, facts: Sequence[Fact]) -> str:
    named = [model.wording.fact(fact) for fact in facts[:MOST_DIFFERENCES_NAMED]]
    more = len(facts) - len(named)
    return sentence(f"Here {listed(named)}") + (f" The board has {counted(more, 'more difference')}." if more else "")


def stops_of_difference(model: AnyModel, first: Solution, second: Solution) -> list[Stop]:
    stops = []
    for name, solution, other in (("One solution", first, second), ("Another solution", second, first)):
        facts = differences(model, solution, other)
        show = partial(replace, solution=solution, noted=frozenset(fact.cell for fact in facts))
        text = f"The two differ in what is outlined. {difference_words(model, facts)}"
        stops.append(Stop(name, name, text, name, show))
    return stops
