"""What is said of a subject, with its verb in the forms that a grid's sentences need."""

import re
from typing import NamedTuple

from puzzle_explorer.language.inflection import plural

_IRREGULAR = {"be": "is", "have": "has", "go": "goes", "was": "was"}


class Predicate(NamedTuple):
    """What is said of a subject. `verb` is in its plain form, with any preposition: "be in", and then "house 3"."""

    verb: str
    rest: str = ""

    @property
    def plain(self) -> str:
        return " ".join(f"{self.verb} {self.rest}".split())

    def said(self, holds: bool = True) -> str:
        """'keeps the cat', 'does not keep the cat', 'is not in house 3'."""
        head, space, tail = self.plain.partition(" ")
        if holds:
            return (_IRREGULAR.get(head) or plural(head)) + space + tail
        return f"{_IRREGULAR[head]} not {tail}" if head in ("be", "was") else f"does not {self.plain}"

    def of_both(self) -> str:
        """'both keep the cat', 'are both in house 3'."""
        head, _, tail = self.plain.partition(" ")
        return f"{'are' if head == 'be' else 'were'} both {tail}" if head in ("be", "was") else f"both {self.plain}"

    def denied_again(self) -> str:
        """The denial with all but its verb left understood: 'is not', 'does not'."""
        return " ".join(self.said(False).split()[:2])

    def after(self, modal: str) -> str:
        """'can only keep the cat', 'must have been born in May'."""
        return f"{modal} {re.sub('^was ', 'have been ', self.plain)}"
