"""The phrases of a puzzle's clues that are borne out by their rules.

A learned phrase words every later sentence, the review's among them. So a phrase that could mirror a misreading, and
hide it, is left out: one that denies what its rule affirms, or that compares the wrong way round.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.parser import Formula
from puzzle_explorer.grid.forms.catalogue import form_of, items_in
from puzzle_explorer.grid.forms.form import Form
from puzzle_explorer.grid.forms.matches import Differ
from puzzle_explorer.grid.forms.orders import Before
from puzzle_explorer.grid.speech.phrase_book import are_of_kind
from puzzle_explorer.grid.speech.phrases import comparing_word, means_more
from puzzle_explorer.grid.speech.predicate import Predicate, is_participle, predicate_of
from puzzle_explorer.grid.speech.setting import has_plurals
from puzzle_explorer.grid.speech.speaker import Speaker
from puzzle_explorer.grid.wording.learning.excerpts import COPULAS, NEGATIONS, Excerpt, excerpts_of, is_verb
from puzzle_explorer.grid.wording.learning.shapes import (
    Comparison,
    comparison_in,
    is_bare,
    is_fact,
    is_possessive,
    is_row,
)
from puzzle_explorer.grid.words import SLOT
from puzzle_explorer.language.dictionary import is_plural
from puzzle_explorer.language.numbers import CARDINALS, number_of
from puzzle_explorer.language.words import PREPOSITIONS

_SENSE_ON_DATES = {"older": False, "younger": True, "newer": True}
_SENSE_ON_RANKS = {"higher": False, "above": False, "better": False, "lower": True, "below": True, "worse": True}
_SAID_OF_ANY_AXIS = ("more", "less", "higher", "lower")
_CONTINUATIONS = (("or",), ("nor",), (",",), (",", "or"))


class Said(NamedTuple):
    """A fact or a comparison, with the excerpt that is its subject."""

    phrase: str
    subject: Excerpt


@dataclass
class Evidence:
    """What was found for one category. `comparisons` are by whether they mean more."""

    rows: list[tuple[str, ...]] = field(default_factory=list)
    facts: list[Said] = field(default_factory=list)
    comparisons: dict[bool, list[Said]] = field(default_factory=lambda: defaultdict(list))
    compared: list[Excerpt] = field(default_factory=list)
    units: list[str] = field(default_factory=list)
    lowered: list[bool] = field(default_factory=list)


class Gatherer:
    """`say` speaks without any learned words."""

    def __init__(self, say: Speaker) -> None:
        self._say, self._layout = say, say.layout
        names = [*say.layout.names, *(group.name for group in say.layout.groups)]
        self._names = [f" {name.lower()} " for name in names if len(name) > 1]
        self.found = [Evidence() for _ in say.layout.categories]

    def read(self, text: str, formula: Formula) -> None:
        nodes = list(x.walk(formula.expression))
        forms = list(filter(None, (form_of(formula, node) for node in nodes)))
        denies = any(isinstance(part, x.Not | Differ) for part in (*nodes, *forms))
        denied = _denied(formula, nodes) if denies else []
        for excerpts in excerpts_of(text, items_in(formula, self._layout), self._layout):
            words = {word for excerpt in excerpts for word in (*excerpt.lead, *excerpt.phrase)}
            matched = _matched(forms) if not denies or words & NEGATIONS else set()
            self._read_phrases(excerpts, matched, denied)
            if not denies:
                for first, second in pairwise(excerpts):
                    self._read_comparison(first, second, forms)

    def _of(self, excerpt: Excerpt) -> Evidence:
        return self.found[self._layout.category_of(excerpt.item)]

    def _read_phrases(self, excerpts: Sequence[Excerpt], matched: set[int], denied: Sequence[Form]) -> None:
        """`matched` has the items of which the rule says that they do or do not share a row with another."""
        subject: Excerpt | None = None
        verb: tuple[str, ...] = ()
        for excerpt in excerpts:
            self._of(excerpt).lowered.append(excerpt.is_lowered)
            verb = _shared_verb(excerpt, verb)
            phrase = self._for_any_item(excerpt, (*verb, *excerpt.phrase))
            if not is_verb(phrase[0]):
                subject = excerpt if self._add_row(excerpt, phrase) else None
            elif subject and excerpt.item in matched:
                is_denied = any({subject.item, excerpt.item} <= set(form.items) for form in denied)
                if is_denied and not verb and not _has_a_negation(subject, excerpt):
                    continue  # The denial is then in the verb, as in "stayed out of".
                be = ("was",) if _is_an_aside(excerpt) else ()
                self._add_fact(excerpt, (*be, *_affirmed(phrase)), subject)

    def _for_any_item(self, excerpt: Excerpt, phrase: tuple[str, ...]) -> tuple[str, ...]:
        """'lost a hat' as 'lost the hat', which suits gloves too."""
        category = self._layout.categories[self._layout.category_of(excerpt.item)]
        is_one_of_it = phrase[-2:] in (("a", SLOT), ("an", SLOT)) and not is_plural(self._layout.names[excerpt.item])
        return (*phrase[:-2], "the", SLOT) if is_one_of_it and has_plurals(category) else phrase

    def _names_nothing(self, phrase: Sequence[str]) -> bool:
        text = f" {' '.join(phrase).lower()} "
        return not any(name in text for name in self._names)

    def _lacks_its_noun(self, excerpt: Excerpt, phrase: tuple[str, ...]) -> bool:
        """'used the orange' leaves the ball understood, and 'goes for a weights' the workout."""
        category = self._layout.categories[self._layout.category_of(excerpt.item)]
        if phrase[-2:] in (("a", SLOT), ("an", SLOT)):
            return has_plurals(category)
        return len(phrase) > 2 and phrase[-2:] == ("the", SLOT) and are_of_kind(category.items, "Colour")

    def _add_row(self, excerpt: Excerpt, phrase: tuple[str, ...]) -> bool:
        """False if it is none."""
        if not is_row(phrase):
            return False
        if self._names_nothing(phrase) and not self._lacks_its_noun(excerpt, phrase):
            self._of(excerpt).rows.append(phrase)
        return True

    def _add_fact(self, excerpt: Excerpt, phrase: tuple[str, ...], subject: Excerpt) -> None:
        if phrase[0] in COPULAS and phrase[1] == "the":
            self._add_row(excerpt, phrase[1:])
            if phrase[2:] != (SLOT,):
                return
        ruler = self._say.rulers.get(self._layout.category_of(excerpt.item))
        if ruler and ruler.is_time and phrase[0] in COPULAS and phrase[1:] == (SLOT,):
            return  # Nobody "is Tuesday".
        if is_fact(phrase) and self._names_nothing(phrase) and not self._lacks_its_noun(excerpt, phrase):
            self._of(excerpt).facts.append(Said(re.sub(r"\ban \{\}", "a {}", " ".join(phrase)), subject))

    def _read_comparison(self, first: Excerpt, second: Excerpt, forms: Sequence[Form]) -> None:
        pair = {first.item, second.item}
        form = next((form for form in forms if isinstance(form, Before) and set(form.items) == pair), None)
        if not form or self._layout.is_circle(form.axis) or (form.amount is not None and form.amount <= 0):
            return
        more = first.item == form.items[1]
        if is_row(first.phrase) and (is_possessive(first.phrase) or is_bare(first.phrase)):
            self.found[form.axis].compared.append(first)
        found = comparison_in(" ".join(second.lead), has_amount=form.amount is not None)
        if not (found and is_row(first.phrase) and self._names_nothing([found.phrase])):
            return
        if self._is_sound(found.phrase, form.axis, more):
            self.found[form.axis].comparisons[more].append(Said(found.phrase, first))
            if self._counts_in_its_unit(found, form):
                self.found[form.axis].units.append(found.unit)

    def _counts_in_its_unit(self, found: Comparison, form: Before) -> bool:
        """Whether the clue's number is the rule's own amount, as the category's items count it."""
        amounts = self._say.rulers[form.axis].amounts
        if not found.unit.isalpha() or found.unit in ("million", "thousand") or amounts.prefix or form.amount is None:
            return False
        return (CARDINALS.get(found.number) or number_of(found.number)) == form.amount * amounts.factor

    def _is_sound(self, phrase: str, axis: int, more: bool) -> bool:
        """Whether the phrase compares the way that its word usually does, and is not the word for another axis."""
        word, rulers = comparing_word(phrase), self._say.rulers
        senses = _SENSE_ON_DATES if rulers[axis].is_time else {}
        senses = _SENSE_ON_RANKS if rulers[axis].usual.id in ("rank", "order") else senses
        users = [index for index, ruler in rulers.items() if word in map(comparing_word, ruler.comparisons)]
        is_anothers = users and axis not in users and word not in _SAID_OF_ANY_AXIS
        return senses.get(word, means_more(word)) == more and not is_anothers


def _shared_verb(excerpt: Excerpt, last: tuple[str, ...]) -> tuple[str, ...]:
    """The verb of "keeps either the cat or the dog", for each of its objects."""
    if is_verb(excerpt.phrase[0]):
        return ()
    *verb, joint = excerpt.lead or ("",)
    if joint in ("either", "neither") and verb:
        return _affirmed(verb) if is_verb(verb[0]) else ()
    return last if excerpt.lead in _CONTINUATIONS else ()


def _is_an_aside(excerpt: Excerpt) -> bool:
    """'Ida’s mill, built in 1811, is…'."""
    verb, following, *_ = (*excerpt.phrase, "")
    return excerpt.lead == (",",) and is_participle(verb) and following in PREPOSITIONS


def _has_a_negation(subject: Excerpt, said: Excerpt) -> bool:
    return not NEGATIONS.isdisjoint((*subject.lead[-1:], *said.lead[-1:], *said.phrase))


def _denied(formula: Formula, nodes: Sequence[x.Expression]) -> list[Form]:
    negated = [inner for node in nodes if isinstance(node, x.Not) for inner in x.walk(node)]
    differing = [form for node in nodes if isinstance(form := form_of(formula, node), Differ)]
    return [*differing, *filter(None, (form_of(formula, node) for node in negated))]


def _matched(forms: Sequence[Form]) -> set[int]:
    return {item for form in forms if form.axis is None and form.group is None for item in form.items}


def _affirmed(phrase: Sequence[str]) -> tuple[str, ...]:
    """'did not give {}' as 'gave {}'."""
    if tuple(phrase[1:2]) != ("not",) or len(phrase) < 3:
        return tuple(phrase)
    rest = " ".join(phrase[2:])
    if phrase[0] in ("does", "did"):
        predicate = Predicate(f"did {rest}" if phrase[0] == "did" else rest)
    else:
        predicate = predicate_of(f"{phrase[0]} {rest}")
    return tuple(predicate.said().split())
