"""A walkthrough quotes a statement or question at most once a step, and a long one only the first time.

The argument from primes is spelt out once too.
"""

import re
from collections.abc import Iterable
from dataclasses import replace

from puzzle_explorer.core.results import Step

MOST_WORDS_QUOTED_AGAIN = 10
_QUOTATION = re.compile(
    r"(?P<label>\b(?:Statement|Question|Clue) [^\s:]+)"
    r"(?: says|(?P<verdict> is (?:answered )?\w+))?: “(?P<text>[^”]*)”\.?"
)
_PRIMES = re.compile(r"So (?P<lead>[^.]+) × (?P=lead) is (?P<what>a multiple of \d+)\. Then so is [^.]*\.")


def without_repeats(steps: Iterable[Step]) -> list[Step]:
    """A chain may stay folded, so what only its links have quoted is new to the steps after it."""
    long_ones: set[str] = set()
    told: list[Step] = []
    first_said: dict[str, int] = {}

    def recalled(argument: re.Match[str]) -> str:
        number = first_said.setdefault(argument[0], len(told) + 1)
        return (
            argument[0] if number > len(told) else f"So {argument['lead']} is {argument['what']}, as in step {number}."
        )

    for step in steps:
        seen = set(long_ones)
        text = _PRIMES.sub(recalled, _shortened(step.text, seen))
        chain = tuple(replace(link, text=_shortened(link.text, seen)) for link in step.chain)
        told.append(replace(step, text=text, chain=chain))
        quoted = (found["text"] for found in _QUOTATION.finditer(text))
        long_ones.update(each for each in quoted if len(each.split()) > MOST_WORDS_QUOTED_AGAIN)
    return told


def _shortened(text: str, seen: set[str]) -> str:
    """The text with a label in place of each quotation that is `seen`, to which it adds the others."""

    def told(found: re.Match[str]) -> str:
        if found["text"] not in seen:
            seen.add(found["text"])
            return found[0]
        label = found["label"]
        return f"{label}{found['verdict']}." if found["verdict"] else f"Take {label[0].lower()}{label[1:]} again."

    return _QUOTATION.sub(told, text)
