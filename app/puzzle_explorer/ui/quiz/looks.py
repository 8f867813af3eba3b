"""What a scene says about each question: what is still possible, in which colour, and the note under its text."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import cache, cached_property, lru_cache
from math import isfinite
from typing import NamedTuple, cast

from puzzle_explorer.core.results import Fact
from puzzle_explorer.quiz.cells import index_of
from puzzle_explorer.quiz.claim import Claim
from puzzle_explorer.quiz.live import Check, Live
from puzzle_explorer.quiz.model import QuizModel
from puzzle_explorer.quiz.possible import Possible, possibilities
from puzzle_explorer.quiz.typed.answer_box import typed_text
from puzzle_explorer.quiz.wording.questions import is_blank, is_free
from puzzle_explorer.state.scene import Scene

_SIGNS = {"holds": ("✓ ", "settled"), "fails": ("✗ ", "conflict"), "open": ("", "muted")}


class Look(NamedTuple):
    """How something is shown. `holds` is None while it is open, and `tone` names a colour or is empty."""

    holds: bool | None = None
    tone: str = ""
    is_own: bool = False
    is_stressed: bool = False


def _facts(states: Mapping[Claim, bool]) -> list[Fact]:
    return [Fact(*state) for state in states.items()]


def _state(left: Possible, fact: Fact) -> bool | None:
    return None if not left.size else True if left.implies(fact) else None if left.allows(fact) else False


@lru_cache(maxsize=2)
def _checks(model: QuizModel, facts: tuple[Fact, ...]) -> Callable[[int], Check]:
    """Kept across scenes, which follow each other quickly while results stream in."""
    return cache(Live(model.sheet, model.rules, facts).check)


class Looks:
    def __init__(self, scene: Scene) -> None:
        self.scene, self.model = scene, cast(QuizModel, scene.model)
        self._known = list(map(Fact, scene.solution)) if scene.solution else _facts(scene.known)
        self._left = possibilities(self.model.sheet, self._known)
        self._supposed = possibilities(self.model.sheet, [*self._known, *_facts(scene.ghosts)])
        self._own = self._by_row(_facts(scene.own))
        self._stressed = {
            "conflict": self._by_row(scene.conflict),
            "fresh": self._by_row(scene.fresh),
            "rests_on": self._by_row(scene.rests_on),
        }
        self._notes: dict[int, tuple[str, str]] = {}

    @staticmethod
    def _by_row(facts: Iterable[Fact]) -> dict[int | None, list[Fact]]:
        rows = defaultdict(list)
        for fact in facts:
            rows[index_of(fact.cell)].append(fact)
        return rows

    def own(self, index: int) -> list[Fact]:
        return self._own[index]

    def written(self, index: int) -> str:
        """The user's own tries or marks, as they would type them."""
        return typed_text(self._own[index])

    def is_wrong(self, index: int) -> bool:
        return any(fact in self._stressed["conflict"][index] for fact in self._own[index])

    def chip(self, index: int, fact: Fact) -> Look:
        own = self.scene.own.get(fact.cell)
        known, supposed = _state(self._left[index], fact), _state(self._supposed[index], fact)
        holds = own == fact.holds if own is not None else supposed if known is None else known
        is_ghost = own is None and known is None and supposed is not None
        for role, rows in self._stressed.items():
            if holds is not None and self._is_decided_by(index, fact, rows[index], role == "fresh"):
                tone = role if role != "fresh" else "ghost" if is_ghost else "settled" if holds else "ruled_out"
                return Look(holds, tone, own is not None, True)
        if own is not None:
            return Look(holds, "accent" if holds else "", True)
        return Look(holds, "ghost" if is_ghost else "settled" if holds else "")

    def _is_decided_by(self, index: int, fact: Fact, facts: list[Fact], with_last_left: bool) -> bool:
        """Whether one of the facts is about this chip or, `with_last_left`, they leave it as the only choice."""
        is_last = with_last_left and bool(facts) and self._supposed[index].answer == fact.cell
        return is_last or any(other.cell == fact.cell for other in facts)

    def possible(self, index: int) -> tuple[str, Look]:
        """The words for "Still possible". A player gets only the question's own limits, but for a hint's reason."""
        left, supposed = self._left[index], self._supposed[index]
        is_ghost, holds = supposed != left, True if supposed.answer else None
        role = next((role for role, rows in self._stressed.items() if rows[index]), "")
        if self.scene.playing and not (role or is_ghost or self.scene.solution):
            is_limited = any(map(isfinite, left.slot.span))
            return Possible.at_first(left.slot).words() if is_limited else "", Look()
        is_found = holds or any(fact.holds for fact in self._stressed["fresh"][index])
        tone = "ghost" if is_ghost else "settled" if is_found else "ruled_out" if role else ""
        tone = "conflict" if not supposed.size else role if role in ("conflict", "rests_on") else tone
        return supposed.words(), Look(holds, tone, is_stressed=bool(role))

    def is_used_up(self, index: int) -> bool:
        """A question whose rule says nothing more is still to be read until it is answered."""
        left = self._left[index]
        if left.slot.id in self.scene.cited:
            return False
        return left.slot.id in self.scene.struck or (left.slot.id in self.scene.used_up and left.answer is not None)

    def is_narrowed(self, index: int) -> bool:
        return self._supposed[index] != Possible.at_first(self._left[index].slot)

    def rows_of(self, cells: Iterable[Claim]) -> set[int]:
        """The questions that the cells are about. For a relation, those are the ones that it names."""
        by_id, rows = self.model.sheet.by_id, set[int]()
        for cell in cells:
            if cell.sort == "relation":
                rows |= {by_id[name].index for name in re.findall(r"\w+", cell.formula) if name in by_id}
            else:
                rows.add(cell.slot)
        return rows

    def note(self, index: int) -> tuple[str, str]:
        """The line under the text, and its tone: how the written answers fare, or else a relation that is known."""
        if index not in self._notes:
            relations, checked = self._relation_note(index), self._check_note(index)
            is_urgent = checked[1] == "conflict" or (checked[0] and relations[1] == "muted") or not relations[0]
            note = checked if is_urgent else relations
            self._notes[index] = note if note[0] else (self._standing_note(index), "muted")
        return self._notes[index]

    def _standing_note(self, index: int) -> str:
        """What the question's text may not say."""
        question = self.model.puzzle.questions[index]
        if is_free(question) and not question.enabled:
            return "This has no rule, so any answer fits. Double-click to write one."
        if not question.enabled:
            return "Unticked, so its rule is left out of the puzzle."
        return "Only the chosen option may hold." if question.exclusive else ""

    def _check_note(self, index: int) -> tuple[str, str]:
        scene, question = self.scene, self.model.puzzle.questions[index]
        if not scene.own or scene.solution or not scene.judges_answers:
            return "", ""
        if not question.enabled or is_blank(question):
            return "", ""
        check = _checks(self.model, tuple(_facts(scene.own)))(index)
        if not check.is_news or (scene.playing and (check.state == "open" or not self._own[index])):
            return "", ""
        sign, tone = _SIGNS[check.state]
        return sign + check.words(), tone

    @cached_property
    def _relations(self) -> dict[int, list[Fact]]:
        """Each relation, under that one of its answers which has the fewest so far."""
        rows: dict[int, list[Fact]] = defaultdict(list)
        for fact in self._by_row([*self._known, *_facts(self.scene.ghosts)])[None]:
            indices = sorted(self.rows_of([fact.cell]))
            rows[min(indices, key=lambda index: len(rows[index]), default=0)].append(fact)
        return rows

    def _relation_note(self, index: int) -> tuple[str, str]:
        relations = self._relations[index]
        shown, tone = [] if self._left[index].answer else relations, "muted"
        for role, rows in reversed(self._stressed.items()):
            if stressed := [fact for fact in relations if fact in rows[None]]:
                shown, tone = stressed, "settled" if role == "fresh" else role
        if any(fact.cell in self.scene.ghosts for fact in shown):
            lead_in = "It follows" if self.scene.proposed else "Supposed"
            return f"{lead_in}: {'; '.join(map(self.model.wording.fact, shown))}", "ghost"
        return f"Known: {'; '.join(map(self.model.wording.fact, shown))}" if shown else "", tone
