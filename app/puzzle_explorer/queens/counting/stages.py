"""The ways to put the queens down as each rule comes in, as Present and a handout show them."""

from math import comb, factorial

from puzzle_explorer.core.jobs import Cancel, Task, last
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.results import Count
from puzzle_explorer.core.stages import CountStage
from puzzle_explorer.language.prose import counted

LARGEST_COUNTED_BY_RULE = 100


def count_stages(n: int, count: Count | None) -> list[CountStage]:
    solutions = CountStage("Every rule", "With every rule of the puzzle", count)
    if n > LARGEST_COUNTED_BY_RULE:
        return [solutions]
    return [
        CountStage("Anywhere", f"Putting {counted(n, 'queen')} on any squares", Count(comb(n * n, n), True)),
        CountStage("Columns", "With one queen in each column", Count(n**n, True)),
        CountStage("And rows", "With one in each row as well", Count(factorial(n), True)),
        solutions,
    ]


def falling_count(model: AnyModel, n: int, cancel: Cancel) -> Task[list[CountStage]]:
    return count_stages(n, (yield from last(model.count(cancel))))
