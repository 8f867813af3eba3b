"""Each technique's name, how hard it is for a person, and its idea in plain words."""

from typing import NamedTuple

from puzzle_explorer.core.results import Level


class Technique(NamedTuple):
    name: str
    level: Level
    idea: str = ""


ONE_QUESTION = Technique("One question", Level.BASIC)
ONE_CLUE = Technique("One clue", Level.BASIC)
FIRST_AND_ONLY = Technique("First and only", Level.BASIC)
TRY_AN_ANSWER = Technique("Try an answer", Level.PATTERN, "seeing that an answer would spoil its own question")
EVERY_WAY = Technique("Every way", Level.PATTERN, "going through all the ways to meet one question")

BY_HOW = {
    "rule": ONE_QUESTION,
    "range": ONE_QUESTION,
    "relation": Technique("Rearrange", Level.BASIC),
    "bounds": Technique("Arithmetic", Level.BASIC),
    "comparison": Technique("Compare", Level.PATTERN, "telling which number is larger without knowing either"),
    "table": Technique("Try some numbers", Level.PATTERN, "trying a few values of a number that fixes others"),
    "search": Technique("Algebra", Level.PATTERN, "putting equations together"),
    "sum": Technique("Add up", Level.PATTERN, "adding up counts that must come to a known total"),
    "clash": Technique("Two questions", Level.PATTERN, "checking one question's answer against another question"),
    "cases": Technique("Cases that agree", Level.PATTERN, "seeing that each answer that is left leads to one result"),
    "supposed": Technique("Suppose", Level.BASIC),
    "supposition": Technique("Suppose", Level.SUPPOSITION),
    "leap": Technique("Case by case", Level.LEAP),
}
