"""The phrases of a puzzle's clues that are borne out by their rules.

A learned phrase words every later sentence, the review's among them. So a phrase that could mirror a misreading, and
hide it, is left out: one that denies what its rule affirms, or that compares the wrong way round.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.parser import Formula
from puzzle_explorer.grid.forms.catalogue import form_of, items_in
from puzzle_explorer.grid.forms.form import Form
from puzzle_explorer.grid.forms.matches import Differ
from puzzle_explorer.grid.forms.orders import Before
from puzzle_explorer.grid.speech.phrases import comparing_word, means_more, with_slot
from puzzle_explorer.grid.speech.predicate import MODALS, Predicate, predicate_of
from puzzle_explorer.grid.speech.speaker import Speaker
from puzzle_explorer.grid.wording.learning.excerpts import COPULAS, MEASURES, NEGATIONS, Excerpt, excerpts_of, is_verb
from puzzle_explorer.grid.words import SLOT
from puzzle_explorer.language.dictionary import plain_forms
from puzzle_explorer.language.numbers import CARDINALS, ORDINALS, number_of
from puzzle_explorer.language.words import PRONOUNS, word_set

_LONGEST_PHRASE = 8
_UNFIT = PRONOUNS | NEGATIONS | word_set("same only other next opposite between adjacent among there whoever someone")
_UNFIT |= word_set("hates hated dislikes disliked loathes loathed avoids avoided refuses refused lacks lacked")
_UNFIT |= word_set("any some every all much most least last") | set(ORDINALS) | set(MODALS) - {"will"}
_TITLES_OF_SOME = word_set("mr mrs ms miss mister sir lady lord dame madam madame aunt auntie uncle")
_VAGUE = r"some ?time|somewhat|somewhere|directly|immediately|just|right(?= before| after)"
_NUMBER = rf"(?P<sign>[$£€])?(?P<number>\d[\d,]*(?:\.\d+)?|{'|'.join(list(CARDINALS)[1:])})\b"
_SENSE_ON_DATES = {"older": False, "younger": True, "newer": True}
_SENSE_ON_RANKS = {"higher": False, "above": False, "better": False, "lower": True, "below": True, "worse": True}


class Said(NamedTuple):
    """A fact or a comparison, with the excerpt that is its subject, where that is known."""

    phrase: str
    subject: Excerpt | None = None


@dataclass
class Evidence:
    """What was found for one category. `comparisons` are by whether they mean more."""

    rows: list[tuple[str, ...]] = field(default_factory=list)
    facts: list[Said] = field(default_factory=list)
    comparisons: dict[bool, list[Said]] = field(default_factory=lambda: defaultdict(list))
    units: list[str] = field(default_factory=list)
    lowered: list[bool] = field(default_factory=list)


class Gatherer:
    """`say` speaks without any learned words."""

    def __init__(self, say: Speaker) -> None:
        self._say, self._layout = say, say.layout
        self.found = [Evidence() for _ in say.layout.categories]

    def read(self, text: str, formula: Formula) -> None:
        forms = list(filter(None, (form_of(formula, node) for node in x.walk(formula.expression))))
        denies = any(isinstance(node, x.Not) for node in x.walk(formula.expression))
        denies = denies or any(isinstance(form, Differ) for form in forms)
        for excerpts in excerpts_of(text, items_in(formula, self._layout), self._layout):
            words = {word for excerpt in excerpts for word in (*excerpt.lead, *excerpt.phrase)}
            matched = _matched(forms) if not denies or words & NEGATIONS else set()
            self._read_phrases(excerpts, matched)
            for first, second in pairwise(excerpts):
                self._read_comparison(first, second, [] if denies else forms)

    def _of(self, excerpt: Excerpt) -> Evidence:
        return self.found[self._layout.category_of(excerpt.item)]

    def _read_phrases(self, excerpts: Sequence[Excerpt], matched: set[int]) -> None:
        """`matched` has the items of which the rule says that they do or do not share a row with another."""
        subject: Excerpt | None = None
        verb: tuple[str, ...] = ()
        for excerpt in excerpts:
            self._of(excerpt).lowered.append(excerpt.is_lowered)
            phrase = excerpt.phrase
            if excerpt.lead[-1:] in (("either",), ("neither",)) and excerpt.lead[:-1] and not is_verb(phrase[0]):
                # "Keeps either the cat or the dog" is about objects, but "is either A or B" about rows.
                verb = _affirmed(excerpt.lead[:-1])
                phrase = (*verb, *phrase)
            elif excerpt.lead in (("or",), ("nor",), (",",)) and verb and not is_verb(phrase[0]):
                phrase = (*verb, *phrase)
            else:
                verb = ()
            if not is_verb(phrase[0]):
                self._add_row(excerpt, phrase)
                subject = excerpt
            elif excerpt.item in matched:
                self._add_fact(excerpt, _affirmed(phrase), subject)

    def _add_row(self, excerpt: Excerpt, phrase: tuple[str, ...]) -> None:
        opens_well = phrase[0] == "the" or SLOT in phrase[0] or phrase[0][0].isupper()
        lacks_a_noun = phrase[-1] in MEASURES and SLOT in "".join(phrase[:2])
        lacks_a_verb = phrase == ("the", "one", SLOT)
        if opens_well and not (lacks_a_noun or lacks_a_verb) and self._is_fit(phrase):
            self._of(excerpt).rows.append(phrase)

    def _add_fact(self, excerpt: Excerpt, phrase: tuple[str, ...], subject: Excerpt | None) -> None:
        if phrase[0] in COPULAS and phrase[1] == "the":
            self._add_row(excerpt, phrase[1:])
            if SLOT not in phrase[2] or phrase[3:]:
                return
        if phrase[0] not in ("are", "were") and self._is_fit(phrase):
            said = re.sub(r"\ban \{\}", "a {}", " ".join(phrase))
            self._of(excerpt).facts.append(Said(said, subject))

    def _is_fit(self, phrase: Sequence[str]) -> bool:
        """Whether the phrase would be true of any item of its category."""
        others = [word.lower().rstrip(".") for word in phrase if SLOT not in word]
        if len(phrase) > _LONGEST_PHRASE or not (_UNFIT | _TITLES_OF_SOME).isdisjoint(others):
            return False
        if any(word.endswith("est") and plain_forms(word).get("adj", word) != word for word in others):
            return False
        text = f" {' '.join(others)} "
        names = [*self._layout.names, *(group.name for group in self._layout.groups)]
        names_something = any(f" {name.lower()} " in text for name in names if len(name) > 1)
        return not names_something and not any(word[0].isdigit() or word.startswith("item") for word in others)

    def _read_comparison(self, first: Excerpt, second: Excerpt, forms: Sequence[Form]) -> None:
        for form in forms:
            if not isinstance(form, Before) or set(form.items) != {first.item, second.item}:
                continue
            if self._layout.is_circle(form.axis) or (form.amount is not None and form.amount <= 0):
                continue
            more = first.item == form.items[1]
            for phrase, unit in self._comparison(" ".join(second.lead), form):
                if self._is_sound(phrase, form.axis, more):
                    self.found[form.axis].comparisons[more].append(Said(phrase, first))
                    self.found[form.axis].units += [unit] if unit else []

    def _comparison(self, said: str, form: Before) -> Iterator[tuple[str, str]]:
        """The phrase with a slot for its amount, and the unit of that, if it is the rule's own amount."""
        word = comparing_word(said)
        if not word:
            return
        verb, following, *_ = said.split()
        if not is_verb(verb) or following in COPULAS:
            return
        start, _, end = said.partition(f" {word}")
        if start.endswith(" to the"):
            start, word = start.removesuffix(" to the"), f"to the {word}"
        lead, unit = re.sub(f" (?:{_VAGUE})$", "", start), ""
        if amount := re.search(rf" {_NUMBER}(?P<unit>( [a-z]+\.?){{0,2}})$", start):
            lead = start[: amount.start()]
            unit = amount["unit"].strip() if self._is_rules_amount(amount, form) else ""
        if not lead.endswith((" a", " an")) and self._is_fit(f"{lead} {end}".split()):
            yield with_slot(f"{lead} {SLOT} {word}{end}"), unit

    def _is_rules_amount(self, amount: re.Match[str], form: Before) -> bool:
        size = CARDINALS.get(amount["number"]) or number_of(amount["number"])
        amounts = self._say.rulers[form.axis].amounts
        is_one_word = len(amount["unit"].split()) == 1 and amount["unit"].strip() not in ("million", "thousand")
        return is_one_word and not amounts.prefix and form.amount is not None and size == form.amount * amounts.factor

    def _is_sound(self, phrase: str, axis: int, more: bool) -> bool:
        """Whether the phrase compares the way that its word usually does, and is not the word for another axis."""
        word, rulers = comparing_word(phrase), self._say.rulers
        senses = _SENSE_ON_DATES if rulers[axis].is_time else {}
        senses = _SENSE_ON_RANKS if rulers[axis].usual.id in ("rank", "order") else senses
        users = [index for index, ruler in rulers.items() if word in map(comparing_word, ruler.comparisons)]
        is_anothers = users and axis not in users and word not in ("more", "less", "higher", "lower")
        return senses.get(word, means_more(word)) == more and not is_anothers


def _matched(forms: Sequence[Form]) -> set[int]:
    return {item for form in forms if form.axis is None and form.group is None for item in form.items}


def _affirmed(phrase: Sequence[str]) -> tuple[str, ...]:
    """'did not give {}' as 'gave {}'."""
    if tuple(phrase[1:2]) != ("not",):
        return tuple(phrase)
    rest = " ".join(phrase[2:])
    if phrase[0] in ("does", "did"):
        predicate = Predicate(f"did {rest}" if phrase[0] == "did" else rest)
    else:
        predicate = predicate_of(f"{phrase[0]} {rest}")
    return tuple(predicate.said().split())
