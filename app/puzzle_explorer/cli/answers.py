"""What each subcommand answers for one file, as JSON fields and as lines for people."""

import random
from argparse import Namespace
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from puzzle_explorer.cli.terminal import Line, Terminal
from puzzle_explorer.core.deduction.brief import brief
from puzzle_explorer.core.deduction.driver import walkthrough
from puzzle_explorer.core.deduction.rating import rate, rating_of
from puzzle_explorer.core.errors import MAX_BOOKLET, PuzzleError
from puzzle_explorer.core.generating import change_between
from puzzle_explorer.core.jobs import Cancel, Stopped, Stream, events, finish
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.phrases import OUTCOMES, STATUSES, count_words, labels, unread_words
from puzzle_explorer.core.puzzle import Puzzle
from puzzle_explorer.core.results import (
    Count,
    GeneratorRequest,
    Name,
    Progress,
    Report,
    Solution,
    Status,
    Step,
    Walkthrough,
)
from puzzle_explorer.core.solver import diagnosis
from puzzle_explorer.core.solver.comparison import compare as find_witness
from puzzle_explorer.core.solver.solving import verdict
from puzzle_explorer.files.assistant import request_for
from puzzle_explorer.files.importing import load, source_of
from puzzle_explorer.files.reading import Loaded
from puzzle_explorer.files.saving import save
from puzzle_explorer.kinds import drawn, faults_of, generator_of, kind_of, model_of
from puzzle_explorer.language.prose import capital, counted

ANSWERED, NO, BAD_INPUT, UNDECIDED = 0, 1, 2, 3


@dataclass(frozen=True)
class Answer:
    fields: Mapping[str, Any]
    lines: Sequence[Line] = ()
    status: int = ANSWERED


@dataclass
class Request:
    file: str
    options: Namespace
    cancel: Cancel
    terminal: Terminal
    loaded: list[Loaded] = field(default_factory=list)

    def open(self) -> AnyModel:
        self.loaded.append(finish(load(Path(self.file), self.cancel), self.cancel))
        return self.loaded[-1].model

    def notes(self) -> dict[str, Any]:
        """The fields that every answer about a puzzle has."""
        doubts = [doubt for loaded in self.loaded for doubt in loaded.doubts]
        return {"unread": self.loaded[0].model.unread, "doubts": doubts} if self.loaded else {}

    def warnings(self) -> list[str]:
        """An export that only copies the clues does not leave out the unread ones."""
        copies = self.options.subcommand == "export" and not self.options.output.lower().endswith((".csv", ".smt2"))
        unread = [] if copies else [unread_words(loaded.model) for loaded in self.loaded]
        return [*filter(None, unread), *(doubt for loaded in self.loaded for doubt in loaded.doubts)]


def _shown(model: AnyModel, solution: Solution) -> Line:
    return drawn(model, solution) or kind_of(model).answers.table(model, solution)


def _json(model: AnyModel, solution: Solution) -> list[Any]:
    return kind_of(model).answers.as_json(model, solution)


def solve(request: Request) -> Answer:
    model, limit = request.open(), request.options.limit
    found: list[Solution] = []
    settled = False
    with suppress(Stopped):
        for solution in events(model.solutions(request.cancel), request.cancel):
            found.append(solution)
            request.terminal.progress(f"{counted(len(found), 'solution')} so far")
            if len(found) >= max(limit, 2):
                break
        settled = True
    status: Status = "multiple" if len(found) > 1 else "unknown" if not settled else "unique" if found else "none"
    lines: list[Line] = [
        "A solution, which may or may not be the only one." if found and status == "unknown" else STATUSES[status] + "."
    ]
    if len(found) > 1 and not settled:
        lines.append(f"Time ran out after {counted(len(found), 'solution')}.")
    for number, solution in enumerate(found[:limit], 1):
        lines += [*([f"Solution {number}"] if len(found) > 1 else []), _shown(model, solution)]
    fields = {"status": status, "solutions": [_json(model, solution) for solution in found[:limit]]}
    return Answer(fields, lines, UNDECIDED if status == "unknown" else ANSWERED)


def count(request: Request) -> Answer:
    model = request.open()
    latest, status = Count(0, exact=False), UNDECIDED
    with suppress(Stopped):
        for latest in events(model.count(request.cancel, request.options.distinct), request.cancel):
            request.terminal.progress(count_words(latest), latest.progress)
        status = ANSWERED
    lines: list[Line] = [count_words(latest) + "."]
    if status == UNDECIDED:
        lines.append("Time ran out before the count was finished. Allow more with --timeout.")
    # A lower bound's tallies are partial, and its estimates are guesses.
    extra = latest.extra if latest.exact else {}
    lines += kind_of(model).answers.tallies(extra)
    return Answer({"count": latest.number, "exact": latest.exact, **extra}, lines, status)


def _step_json(model: AnyModel, step: Step) -> dict[str, Any]:
    chain = {"chain": [_step_json(model, link) for link in step.chain]} if step.chain else {}
    return {
        "technique": step.technique,
        "text": step.text,
        "clues": step.clues,
        "because": [model.fact_formula(fact) for fact in step.because],
        "facts": [model.fact_formula(fact) for fact in step.adds],
        **chain,
    }


def _numbered(steps: Sequence[Mapping[str, Any]]) -> Iterator[str]:
    for number, step in enumerate(steps, 1):
        name = f"{step['technique']}: " if "technique" in step else ""
        yield f"{number:3}. {name}{step['text'].removeprefix(name)}"
        yield from (f"       - {link['text']}" for link in step.get("chain", ()))


def explain(request: Request) -> Answer:
    model, method, cancel = request.open(), request.options.method, request.cancel
    methods: dict[str, Callable[[AnyModel, Cancel], Stream[object]]] = {"deduce": walkthrough, **kind_of(model).methods}
    if method not in methods:
        raise PuzzleError(f"The method “{method}” does not apply to a {model.kind} puzzle.")
    if request.options.brief and method != "deduce":
        raise PuzzleError(f"--brief is for the method “deduce”, not “{method}”.")
    report, whole = Report((), "unknown"), None
    with suppress(Stopped):
        for event in events(methods[method](model, cancel), cancel):
            if isinstance(event, Step):
                report = Report((*report.steps, _step_json(model, event)), "unknown")
            elif isinstance(event, Walkthrough):
                report, whole = Report(tuple(_step_json(model, step) for step in event.steps), event.outcome), event
            elif isinstance(event, Report):
                report = event
            request.terminal.progress(f"{counted(len(report.steps), 'step')} so far")
    return _explanation(model, report, whole, request.options.brief)


def _explanation(model: AnyModel, report: Report, whole: Walkthrough | None, in_brief: bool) -> Answer:
    """`whole` is the finished walkthrough, if the method gives one and time did not run out."""
    fields: dict[str, Any] = {"outcome": report.outcome, "steps": report.steps}
    body, notes = list(_numbered(report.steps)), [OUTCOMES[report.outcome], model.why_no_steps()]
    if whole and whole.outcome == "solved" and not any(constraint.trial for constraint in model.active):
        rating = rating_of(whole.steps)
        fields["difficulty"] = rating.difficulty
        notes.append(f"{capital(rating.difficulty)}. {rating.reason}")
    if in_brief:
        paragraphs = brief(model, whole.steps) if whole else ()
        fields["summary"] = [{"text": paragraph.text, "steps": list(paragraph.steps)} for paragraph in paragraphs]
        body = [f"{paragraph.text}\n" for paragraph in paragraphs] or body
    return Answer(fields, [*body, *filter(None, notes)], UNDECIDED if report.outcome == "unknown" else ANSWERED)


def diagnose(request: Request) -> Answer:
    model, cancel = request.open(), request.cancel
    if notice := model.why_no_steps():
        raise PuzzleError(notice)
    status = "unknown"
    found: dict[str, Sequence[Name]] = {"conflict": (), "repair": (), "redundant": ()}
    lines = [STATUSES["unknown"] + "."]
    with suppress(Stopped):
        settled = finish(verdict(model, cancel), cancel).status
        if settled == "none":
            found["conflict"] = [c.name for c in finish(diagnosis.conflict(model, cancel), cancel)]
            repair = finish(diagnosis.repair(model, cancel), cancel)
            found["repair"] = repair or ()
        if settled != "unknown":
            found["redundant"] = list(events(diagnosis.spare(model, cancel), cancel))
            status, lines = settled, [STATUSES[settled] + "."]
    headings = {"conflict": "In conflict", "repair": "Fewest to drop", "redundant": "Each could go alone"}
    shown = ("conflict", "repair") if status == "none" else ("redundant",) if status != "unknown" else ()
    lines += [f"{headings[key]}: {labels(model.named[name] for name in found[key]) or 'none'}." for key in shown]
    return Answer({"status": status, **found}, lines, UNDECIDED if status == "unknown" else ANSWERED)


def verify(request: Request) -> Answer:
    broken = faults_of(request.open(), " ".join(request.options.answer))
    lines = ["Not a solution.", *broken] if broken else ["That is a solution."]
    return Answer({"valid": not broken, "broken": broken}, lines, NO if broken else ANSWERED)


def compare(request: Request) -> Answer:
    files, first = request.options.files, request.open()
    request.file = files[1]
    second = request.open()
    request.file = files[0]
    witness = finish(find_witness(first, second, request.cancel), request.cancel)
    if not witness:
        return Answer({"equivalent": True}, ["The two puzzles have the same solutions."])
    owner = files[0 if witness.in_first else 1]
    fields = {"equivalent": False, "witness": _json(witness.model, witness.solution), "only_in": owner}
    return Answer(fields, [f"They differ. This solves only {owner}:", _shown(witness.model, witness.solution)], NO)


def _generated(request: Request, asked: GeneratorRequest) -> Stream[Progress | Puzzle]:
    options, generator = request.options, generator_of(request.options.kind)
    if options.source:
        flag, file, make = "--from", options.source, generator.rework
    elif Path(options.theme).suffix:
        flag, file, make = "--theme", options.theme, generator.generate_like
    else:
        yield from generator.generate(asked, request.cancel)
        return
    if not make:
        raise PuzzleError(f"A {options.kind} puzzle cannot be generated with {flag} and a file.")
    # Until there is a puzzle, an error is about the file that is read.
    request.file = file
    puzzle = request.open().puzzle
    if puzzle.kind != options.kind:
        raise PuzzleError(f"This is a {puzzle.kind} puzzle, and {flag} needs a {options.kind}.")
    yield from make(puzzle, asked, request.cancel)
    request.file = options.output


def generate(request: Request) -> Answer:
    options, cancel = request.options, request.cancel
    if Path(request.file).suffix.lower() == ".txt":
        raise PuzzleError("A generated puzzle is saved as TOML. Name a .toml file, and use export for text.")
    seed = random.randrange(10**6) if options.seed is None else options.seed
    asked = GeneratorRequest(options.size, options.difficulty, seed, options.categories, options.theme)
    for event in events(_generated(request, asked), cancel):
        if isinstance(event, Progress):
            request.terminal.progress(event.text, event.fraction)
        else:
            model = model_of(event)
    # The rating has time of its own, so that a puzzle made at the last moment is not lost.
    cancel = Cancel(options.timeout)
    if not (rating := finish(rate(model, cancel), cancel)):
        raise Stopped
    save(model, Path(request.file))
    lines = [f"Wrote {request.file} (seed {seed}). {capital(rating.difficulty)}. {rating.reason}"]
    if rating.difficulty != asked.difficulty:
        lines.append(f"No {asked.difficulty} puzzle was found with these settings, and this is the nearest.")
    fields: dict[str, Any] = {"difficulty": rating.difficulty, "asked": asked.difficulty, "seed": seed}
    if options.source:
        own = request.loaded[0].model.puzzle
        kept, added = change_between(own, model.puzzle)
        lines.append(f"It keeps {len(kept)} of the {counted(len(own.clues), 'clue')}, and adds {len(added) or 'none'}.")
        fields |= {"kept": kept, "added": added}
    return Answer(fields, lines)


def prompt(request: Request) -> Answer:
    text = request_for(source_of(Path(request.file)))
    return Answer({"prompt": text}, text.splitlines())


def export(request: Request) -> Answer:
    from puzzle_explorer.cli.exporting import export_to

    if (files := len(request.options.files)) > MAX_BOOKLET:
        raise PuzzleError(f"There are {files:,} files, and a booklet holds {MAX_BOOKLET}.")
    for file in request.options.files:
        request.file = file
        request.open()
    request.file = request.options.files[0]
    note, output = export_to(request.loaded, request.options, request.cancel), request.options.output
    return Answer({"output": output, "note": note}, [f"Wrote {output}. {note}".strip()])


ANSWERS: Mapping[str, Callable[[Request], Answer]] = {
    answer.__name__: answer for answer in (solve, count, explain, diagnose, verify, compare, generate, export, prompt)
}
