"""Hints for a player, from their own marks, in three stages: where to look, why, and what to mark."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from puzzle_explorer.core.deduction.driver import Deduction, needed_for
from puzzle_explorer.core.deduction.why import standing, steps_to
from puzzle_explorer.core.jobs import Cancel, Task
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.phrases import conflict_words, labels, unread_words
from puzzle_explorer.core.play import is_solved, mistakes, still_to_use
from puzzle_explorer.core.results import Cell, Fact, Level, Name, Step
from puzzle_explorer.core.solver.diagnosis import conflict
from puzzle_explorer.core.solver.solving import solver_for, verdict
from puzzle_explorer.language.prose import sentence


@dataclass(frozen=True)
class Hint:
    """`heading`, `text`, `clues`, `look_at` and `lit` are the first stage, which never says whether a cell holds.

    The second stage is `step`. The third marks the step's facts, or rubs out the first of `wrong`.
    """

    heading: str
    text: str
    clues: tuple[Name, ...] = ()
    look_at: Cell | None = None
    step: Step | None = None
    wrong: tuple[Fact, ...] = ()
    is_warning: bool = False
    lit: tuple[Cell, ...] = ()


def warning(model: AnyModel, cancel: Cancel) -> Task[Hint | None]:
    """What is wrong with the puzzle itself, which a player must hear before any mark is blamed."""
    status = (yield from verdict(model, cancel)).status
    if status == "none":
        guilty = () if model.why_no_steps() else (yield from conflict(model, cancel))
        text = f"{conflict_words(guilty)} Check for a slip in copying." if guilty else "No answer fits its rules."
        return Hint("The puzzle has no solution", f"It is not your marks. {text}", tuple(c.name for c in guilty))
    if status == "multiple":
        cause = unread_words(model) or "If it should have just one, a clue may be missing or miscopied."
        text = f"{cause} A mark counts as wrong only if no solution fits it."
        return Hint("The puzzle has several solutions", text, model.unread, is_warning=True)
    return (
        Hint("Undecided", "The app could not tell whether this puzzle can be solved.") if status != "unique" else None
    )


def hint(
    model: AnyModel,
    marks: Sequence[Fact],
    cancel: Cancel,
    *,
    view: str = "",
    about: Cell | None = None,
    warned: bool = False,
) -> Task[Hint]:
    """The next hint, or one `about` a cell. Once `warned` of several solutions, the player is not told again."""
    if (fault := (yield from warning(model, cancel))) and not (warned and fault.is_warning):
        return fault
    if notice := model.why_no_steps():
        return Hint("No hints", notice)
    if wrong := (yield from mistakes(model, marks, cancel)):
        return (yield from _about_mistake(model, marks, wrong, cancel, view))
    if is_solved(model, marks):
        return Hint("Solved", "There is nothing left to find.")
    if about:
        return (yield from _about_cell(model, [*model.givens(), *marks], about, cancel, view))
    return (yield from _next_hint(model, marks, cancel, view))


def _next_hint(model: AnyModel, marks: Sequence[Fact], cancel: Cancel, view: str) -> Task[Hint]:
    """Deduce from the marks as far as something that the player can mark."""
    known = [*model.givens(), *marks]
    deduction = Deduction(model, (yield from still_to_use(model, marks, cancel)), cancel, view)
    deduction.reasoner.learn(known)
    findings = []
    while finding := (yield from deduction.next_finding()):
        findings.append(finding)
        if any(map(deduction.reasoner.can_mark, finding.facts)):
            return _for_step(model, _as_one(deduction.leading_to_the_last(findings)))
    return (yield from _when_stalled(model, known, cancel))


def checked(model: AnyModel, marks: Sequence[Fact], cancel: Cancel) -> Task[Hint]:
    """Which marks are wrong, after any fault of the puzzle itself."""
    if (fault := (yield from warning(model, cancel))) and not fault.is_warning:
        return fault
    first = f"{fault.heading}. {fault.text}\n\n" if fault else ""
    if not (wrong := (yield from mistakes(model, marks, cancel))):
        return Hint("No wrong mark", first + ("A solution fits your marks." if fault else "All is right so far."))
    said = f"{'The first is' if wrong[1:] else 'You marked'} that {model.wording.fact(wrong[0])}."
    return Hint(f"{_marks_words(wrong)} cannot be right", first + said, wrong=wrong)


def _marks_words(wrong: Sequence[Fact]) -> str:
    return f"{len(wrong) if wrong[1:] else 'One'} of your marks"


def _as_one(steps: Sequence[Step]) -> Step:
    """The last step, with those that lead up to it as the first links of its chain."""
    *before, step = steps
    found = {fact for each in before for fact in each.facts}
    return replace(
        step,
        chain=(*(link for each in before for link in (*each.chain, replace(each, chain=()))), *step.chain),
        clues=tuple(dict.fromkeys(name for each in steps for name in each.clues)),
        because=tuple(dict.fromkeys(fact for each in steps for fact in each.because if fact not in found)),
    )


def _for_step(model: AnyModel, step: Step, lead_in: str = "") -> Hint:
    idea = next((each for each in (step, *step.chain) if each.idea and each.level), None)
    nudge = f" Try “{idea.technique}”: {idea.idea}." if idea else ""
    if step.where:
        text = f"See what is still open in {step.where}. What follows from that?"
        return Hint(f"Look at {step.where}", lead_in + text + nudge, step=step, lit=step.area)
    cell = step.facts[0].cell
    target = model.wording.cell(cell)
    clues = labels(model.named[name] for name in step.clues)
    if step.level >= Level.SUPPOSITION:
        heading = "Try it both ways"
        through = f" through {clues}" if clues else ""
        text = f"No single rule helps here. Think about {target}, and follow each possibility{through}."
    elif clues:
        heading = f"Look at {clues}"
        start = "Together with what you have marked, what" if step.because else "What"
        about = "its own answer" if target == clues else target
        text = f"{start} {'do they' if step.clues[1:] else 'does it'} tell you about {about}?"
    else:
        heading, text = "Look at your marks", f"You need no clue for this. What do your marks tell you about {target}?"
    return Hint(heading, lead_in + text + nudge, step.clues, cell, step)


def _about_mistake(
    model: AnyModel, marks: Sequence[Fact], wrong: Sequence[Fact], cancel: Cancel, view: str
) -> Task[Hint]:
    """Names the first wrong mark at the second stage, and then the steps from sound marks that refute it."""
    first = wrong[0]
    sound = [*model.givens(), *(mark for mark in marks if mark not in wrong)]
    behind = yield from steps_to(model, first.opposite(), sound, cancel, view)
    text = f"{_marks_words(wrong)} cannot be right. Look for {'them' if wrong[1:] else 'it'} first."
    return Hint("Something is wrong", text, step=_refutation(model, first, behind), wrong=(first,))


def _refutation(model: AnyModel, mark: Fact, steps: Sequence[Step]) -> Step:
    """A long reason starts with the clues alone, so that its findings come only as they are asked for."""
    heading, said = "A wrong mark", f"You marked that {model.wording.fact(mark)}"
    if not steps:
        return Step(heading, f"{said}, and no solution fits that together with your other marks.", heading)
    reason = _as_one(steps)
    if not reason.chain:
        return Step(heading, f"{said}, which cannot be. {reason.text}", heading, clues=reason.clues)
    clues = labels(constraint for constraint in model.constraints if constraint.name in reason.clues)
    rests_on = [clues] if clues else []
    if reason.because:
        rests_on.append("your other marks")
    grounds = ", with ".join(rests_on) or "the rules"
    opening = f"{said}. That cannot hold, given {grounds}. Go on to see why, step by step."
    chain = (Step(heading, opening, heading, clues=reason.clues), *reason.chain)
    ending = f"{reason.text} That is why it is wrong to mark that {model.wording.fact(mark)}."
    return Step(heading, ending, heading, clues=steps[-1].clues, chain=chain)


def _about_cell(model: AnyModel, known: Sequence[Fact], cell: Cell, cancel: Cancel, view: str) -> Task[Hint]:
    target = model.wording.cell(cell)
    answer = yield from standing(model, cell, cancel, known)
    if answer.solution is not None:
        return Hint("Your choice", f"The clues do not settle {target}. It can go either way.", look_at=cell)
    steps = yield from steps_to(model, answer.fact, known, cancel, view)
    if not steps:
        step = Step(
            "Already known", sentence(f"From what is marked, {model.wording.fact(answer.fact)}"), "", (answer.fact,)
        )
        return _for_step(model, step)
    can_mark = model.reasoner((), cancel, view).can_mark
    end = next((k for k, step in enumerate(steps, 1) if any(map(can_mark, step.facts))), len(steps))
    lead_in = f"It takes {len(steps)} steps to settle {target}, and this comes first. " if steps[end:] else ""
    return _for_step(model, _as_one(needed_for(model, steps, steps[end - 1].facts)), lead_in)


def _when_stalled(model: AnyModel, known: Sequence[Fact], cancel: Cancel) -> Task[Hint]:
    """No technique applies: something is settled but not written down, or else the player has a free choice."""
    solver = solver_for(model, cancel)
    for term in (*(constraint.rule for constraint in model.active), *map(model.fact_term, known)):
        solver.require(term)
    yield from solver.decide()
    written = set(known)
    unmarked = [fact for fact in model.solution_facts(model.read_solution(solver.valuation())) if fact not in written]
    for fact in unmarked:
        if not (yield from solver.decide([model.fact_term(fact.opposite())])):
            text = sentence(f"Given the clues and what you know, {model.wording.fact(fact)}")
            return _for_step(model, Step("Write it down", text, "", (fact,)))
    if not unmarked:
        return Hint("Solved", "There is nothing left to find.")
    step = Step("A free choice", f"In one of the solutions, {model.wording.fact(unmarked[0])}.", "", (unmarked[0],))
    text = f"Nothing more is forced, so the choice is yours. Try {model.wording.cell(unmarked[0].cell)}."
    return Hint("A free choice", text, look_at=unmarked[0].cell, step=step)
