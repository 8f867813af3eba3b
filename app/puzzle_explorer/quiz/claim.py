"""A quiz's cell, which is a claim about an answer, and the variables that stand behind the answers."""

from typing import NamedTuple, TypeAlias

NO_SLOT = -1


class Claim(NamedTuple):
    """Something that is true or false of the answer in `slot`.

    | `sort`      | Holds if the answer is                  |
    |-------------|-----------------------------------------|
    | "value"     | the number `which`                      |
    | "letter"    | letter `which`, where A is 0            |
    | "truth"     | true (`which` = 1) or false (0)         |
    | "at_least"  | a number, `which` or more               |
    | "at_most"   | a number, `which` or less               |
    | "is_number" | a number                                |
    | "relation"  | (`formula`, on several answers, holds)  |

    The first three are *answers*.
    """

    sort: str
    slot: int
    which: int = 0
    formula: str = ""


Answers: TypeAlias = tuple[Claim, ...]
"""A quiz's solution: the answer in each slot."""


def relation_cell(formula: str) -> Claim:
    return Claim("relation", NO_SLOT, formula=formula)


class Variable(NamedTuple):
    """The key of a slot's "number", "truth" or "is_number", or of its "letter" `which`."""

    sort: str
    slot: int
    which: int | None = None
