"""Results in words, the same in the window, on the terminal and on paper."""

from collections.abc import Iterable, Mapping, Sequence

from puzzle_explorer.core.constraint import Constraint
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.results import Count, Level, Outcome, Status, Walkthrough
from puzzle_explorer.language.prose import capital, counted, listed

STATUSES: Mapping[Status, str] = {
    "none": "No solution",
    "unique": "Exactly one solution",
    "multiple": "More than one solution",
    "unknown": "Undecided",
}

OUTCOMES: Mapping[Outcome, str] = {
    "solved": "That settles everything.",
    "open": "Nothing more is forced.",
    "contradiction": "So there is no solution.",
    "unknown": "Whether more is forced was not decided.",
}

_MOST_LABELS = 12


def large_number(number: float, digits: int = 3) -> str:
    """'24,883,200,000', and past 15 digits '3.95 × 10⁶⁵', rounded down."""
    figures = str(int(number))
    if len(figures) <= 15:
        return f"{int(number):,}"
    exponent = str(len(figures) - 1).translate(str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹"))
    return f"{figures[0]}.{figures[1:digits]} × 10{exponent}"


def count_words(count: Count, short: bool = False) -> str:
    """With `short`, a number past 15 digits is rounded, and says so."""
    if count.exact and count.number < 2:
        return STATUSES["unique" if count.number else "none"]
    if not count.exact and count.estimate:
        return f"About {large_number(float(f'{count.estimate:.2g}'), 2)} solutions (an estimate)"
    if short and count.number >= 10**15:
        return f"{'About' if count.exact else 'At least'} {large_number(count.number)} solutions"
    if count.exact:
        return counted(count.number, "solution")
    return f"At least {counted(count.number, 'solution')}" if count.number else "No solution found so far"


def deduction_words(walkthrough: Walkthrough | None) -> str:
    """What reasoning needs, to set against a search. Empty unless it settles the puzzle."""
    if not walkthrough or walkthrough.outcome not in ("solved", "contradiction"):
        return ""
    steps = counted(len(walkthrough.steps), "step")
    supposing = sum(bool(step.chain) or step.level >= Level.SUPPOSITION for step in walkthrough.steps)
    return f"Deducing takes {steps}, with {counted(supposing, 'supposition') if supposing else 'no guess'}."


def labels(constraints: Iterable[Constraint]) -> str:
    """'clues 3 and 5', 'question a and your try'."""
    every = [constraint.label for constraint in constraints]
    parts = list(dict.fromkeys(every))
    if every.count("your try") > 1:
        parts[parts.index("your try")] = "your tries"
    if len(parts) > _MOST_LABELS:
        parts = [*parts[: _MOST_LABELS - 1], f"{len(parts) - _MOST_LABELS + 1:,} more"]
    for noun in ("clue", "question"):
        alike = [index for index, part in enumerate(parts) if part.startswith(f"{noun} ")]
        if len(alike) > 1:
            parts = [part.removeprefix(f"{noun} ") for part in parts]
            parts[alike[0]] = f"{noun}s {parts[alike[0]]}"
    return listed(parts)


def conflict_words(constraints: Sequence[Constraint]) -> str:
    """What a minimal conflict amounts to, as a sentence."""
    if not constraints:
        return "The puzzle’s own rules cannot be met."
    how_many = "all " if len(constraints) > 2 else "both " if len(constraints) == 2 else ""
    tries, others = ([c for c in constraints if c.trial is trial] for trial in (True, False))
    if tries and others:
        return f"{capital(labels(tries))} {'conflict' if tries[1:] else 'conflicts'} with {labels(others)}."
    return f"{capital(labels(constraints))} cannot {how_many}hold."


def unread_words(model: AnyModel) -> str:
    """A warning about the clues that have no rule; empty if there are none."""
    if not model.unread:
        return ""
    verb = "has no rule yet, so it is" if len(model.unread) == 1 else "have no rule yet, so they are"
    return f"{capital(labels(model.named[name] for name in model.unread))} {verb} left out."
