"""Each technique's name, how hard it is for a person, and its idea in plain words."""

from typing import NamedTuple

from puzzle_explorer.core.results import Level


class Technique(NamedTuple):
    name: str
    level: Level
    idea: str = ""


ONE_QUESTION = Technique("One question", Level.BASIC)
ONE_CLUE = Technique("One clue", Level.BASIC)
FIRST_AND_ONLY = Technique("First, last or only", Level.BASIC)
TRY_AN_ANSWER = Technique("Try an answer", Level.PATTERN, "an answer can spoil the very question that it answers")
EVERY_WAY = Technique("Every way", Level.PATTERN, "what holds in every way of meeting a question must be so")

BY_HOW = {
    "rule": ONE_QUESTION,
    "range": ONE_QUESTION,
    "relation": Technique("Rearrange", Level.BASIC),
    "bounds": Technique("Arithmetic", Level.BASIC),
    "comparison": Technique("Compare", Level.PATTERN, "an equation can tell which of two unknown numbers is larger"),
    "table": Technique(
        "Try some numbers", Level.PATTERN, "where one number fixes others, a few of its values show the pattern"
    ),
    "search": Technique("Algebra", Level.PATTERN, "equations can be put together"),
    "sum": Technique("Add up", Level.PATTERN, "questions that count the same answers must add up"),
    "clash": Technique("Two questions", Level.PATTERN, "two questions that point at each other must both be met"),
    "cases": Technique("Cases that agree", Level.PATTERN, "what follows from each answer that is left must be so"),
    "supposed": Technique("Suppose", Level.BASIC),
    "supposition": Technique("Suppose", Level.SUPPOSITION),
    "leap": Technique("Case by case", Level.LEAP),
}

AMONG_TRIBES = {
    ONE_QUESTION: Technique("One statement", Level.BASIC),
    TRY_AN_ANSWER: Technique("Try one kind", Level.PATTERN, "a speaker’s own words can rule out one kind for them"),
    EVERY_WAY: Technique("Every way", Level.PATTERN, "what holds in every way that a statement can fit must be so"),
    BY_HOW["sum"]: Technique("Add up", Level.PATTERN, "statements that count the same people must add up"),
    BY_HOW["clash"]: Technique("Two statements", Level.PATTERN, "two statements about the same people must both fit"),
}
"""Knights and knaves make statements, where a quiz asks questions."""
