"""The grammar, a family of phrases a file. Importing a file declares its rules.

A pattern's words are those of `vocabulary`, so "question" also matches "problem" and "statement". "The" is passed over.
"""

from puzzle_explorer.quiz.reading.english.phrases import (
    amounts,
    clauses,
    collectives,
    echoes,
    groups,
    letters,
    predicates,
    qualities,
    questions,
    records,
    requests,
    runs,
    sought,
    speech,
    statements,
    stocks,
    subjects,
    values,
)
from puzzle_explorer.quiz.reading.english.phrases.rules import GRAMMAR

__all__ = [
    "GRAMMAR",
    "amounts",
    "clauses",
    "collectives",
    "echoes",
    "groups",
    "letters",
    "predicates",
    "qualities",
    "questions",
    "records",
    "requests",
    "runs",
    "sought",
    "speech",
    "statements",
    "stocks",
    "subjects",
    "values",
]
