"""The earlier facts that a finding needs, in words. A cross-out that no step has stated comes with its cause."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import groupby

from puzzle_explorer.core.deduction.clauses.finding import Derivation, Finding
from puzzle_explorer.core.results import Fact
from puzzle_explorer.grid.layout import cell
from puzzle_explorer.grid.speech.nouns import noun_of, several
from puzzle_explorer.grid.speech.phrase_book import PLACE
from puzzle_explorer.grid.speech.speaker import Speaker
from puzzle_explorer.grid.wording.facts import facts_words, joined, lines_of
from puzzle_explorer.language.inflection import singular
from puzzle_explorer.language.prose import listed

NOUNS_AS_WELL = ("drink", "plant", "order", "vote", "score", "dance")
"""Verbs that also name the very thing that they take as an object."""


def noun_for(say: Speaker, item: int) -> str:
    """What the item is one of: "house", "age", "hair colour"."""
    category = say.layout.category_of(item)
    ruler = say.rulers.get(category)
    noun = ruler.noun if ruler else noun_of(say.layout.categories[category])
    if noun in ("hair", "eye"):
        return f"{noun} colour"
    return "choice" if not ruler and _is_its_verb(say, item, noun) else noun


def _is_its_verb(say: Speaker, item: int, name: str) -> bool:
    """Whether the category is headed by what one does with its items, as "Smokes" and "Drives" are."""
    verb = say.has(item).after("can").split()[1]
    return name not in NOUNS_AS_WELL and singular(name.split()[0]) == verb


def in_short(say: Speaker, items: Sequence[int], joiner: str = "or") -> str:
    """The items' bare names, and their category too if they are only numbers."""
    names = listed(map(say.label, items), joiner)
    if say.heading(items[0]) == say.layout.names[items[0]]:
        return names
    noun = noun_for(say, items[0])
    return f"{several(noun) if items[1:] and joiner == 'and' else noun} {names}"


def option_noun(say: Speaker, item: int, option: int) -> str:
    """What one of the item's options is called. A house is not an option for the red house: a place is."""
    return "place" if say.voice(item).rank == PLACE and say.is_place(option) else noun_for(say, option)


def is_among(say: Speaker, item: int, others: Sequence[int], holds: bool = True) -> str:
    """'the Dane is in house 2 or 3', or the denial of both. The others are of one category."""
    if len(others) == 1:
        return say.pair(item, others[0], holds)
    subject, predicate = say.link(item, others)
    return f"{subject} {predicate.said(holds)}"


def is_one_of(say: Speaker, item: int, options: Sequence[int]) -> str:
    """'the Dane keeps the cat or is in house 2'."""
    if len(set(map(say.layout.category_of, options))) == 1:
        return is_among(say, item, options)
    predicates = [say.has(option) for option in options]
    if len({predicate.verb for predicate in predicates}) == 1:
        either = predicates[0]._replace(rest=listed((predicate.rest for predicate in predicates), "or"))
        return f"{say.who(item)} {either.said()}"
    return f"{say.who(item)} {'either ' if len(options) == 2 else ''}{listed((p.said() for p in predicates), 'or')}"


class Grounds:
    """`steps_behind` says in which steps some facts were found, for the reader to look back."""

    def __init__(self, say: Speaker, finding: Finding, steps_behind: Callable[[Iterable[Fact]], str]) -> None:
        self.say, self.finding, self._steps_behind = say, finding, steps_behind
        self._placed = [fact for fact in finding.because if fact.holds]
        self.known = {*finding.because, *(out for fact in self._placed for out in say.layout.crossed_out(fact.cell))}

    def of_some(self, derivations: Sequence[Derivation]) -> "Grounds":
        """The grounds of a part of the finding."""
        facts = tuple(each.fact for each in derivations if each.fact)
        return Grounds(self.say, replace(self.finding, facts=facts, derivations=tuple(derivations)), self._steps_behind)

    def placed(self, item: int, category: int) -> int | None:
        """The item of the category that is cited as being in this one's row."""
        partners = (fact.cell.other(item) for fact in self._placed if item in fact.cell)
        return next((other for other in partners if self.say.layout.category_of(other) == category), None)

    def is_denied(self, a: int, b: int) -> bool:
        return Fact(cell(a, b), False) in self.known

    def takers(self, item: int, others: Iterable[int]) -> dict[int, int]:
        """Those of the others that a rival of the item is cited as having, each with that rival."""
        rivals = {other: self.placed(other, self.say.layout.category_of(item)) for other in others}
        taken = {other: rival for other, rival in rivals.items() if rival is not None and rival != item}
        stated = [Fact(cell(item, other), False) for other in rivals if other not in taken]
        return {
            k: rival for k, rival in taken.items() if not self._is_in_their_steps(Fact(cell(item, k), False), stated)
        }

    def _is_in_their_steps(self, fact: Fact, others: Sequence[Fact]) -> bool:
        """Whether a step that gave one of the others gave this fact too, so that it needs no reason of its own."""
        step = self._steps_behind([fact])
        return bool(step) and any(self._steps_behind([other]) == step for other in others)

    def denial(self, item: int, others: Sequence[int]) -> str:
        """That the item has none of the others, all of one category: 'Ada does not keep the cat (Bo does)'."""
        say = self.say
        own = self.placed(item, say.layout.category_of(others[0]))
        if own is not None and own not in others:
            return self._instead(item, own, others)
        takers = self.takers(item, others)
        if len(others) == len(takers) == 1:
            return self._taken(item, others[0], takers[others[0]])
        causes = facts_words(say, [Fact(cell(other, rival)) for other, rival in takers.items()])
        stated = self._steps_behind(Fact(cell(item, other), False) for other in others if other not in takers)
        aside = "; ".join(filter(None, [stated, causes]))
        return is_among(say, item, others, False) + (f" ({aside})" if aside else "")

    def _instead(self, item: int, own: int, others: Sequence[int]) -> str:
        """'Ada keeps the dog, not the cat'."""
        if len(others) == 1:
            (subject, has), (same_subject, lacks) = self.say.clause(item, own), self.say.clause(item, others[0])
            if subject != same_subject:
                return self._taken(others[0], item, own)
            if lacks.rest:
                return f"{subject} {has.said()}, not {lacks.rest}"
        return self.say.pair(item, own)

    def _taken(self, item: int, other: int, rival: int) -> str:
        (subject, lacks), (owner, has) = self.say.clause(item, other), self.say.clause(rival, other)
        if lacks == has:
            return f"{subject} {lacks.said(False)} ({owner} {has.denied_again().removesuffix(' not')})"
        if subject == owner and lacks.rest:
            return f"{subject} {has.said()}, not {lacks.rest}"
        return f"{subject} {lacks.said(False)} ({owner} {has.said()})"

    def _neither(self, cross_outs: Sequence[Fact]) -> str:
        """Two stated cross-outs as one clause, if they deny the same thing of two subjects."""
        if len(cross_outs) != 2 or not set(cross_outs) <= set(self.finding.because):
            return ""
        text, stated = facts_words(self.say, cross_outs), self._steps_behind(cross_outs)
        return text + (f" ({stated})" if stated else "") if text.startswith("neither ") else ""

    def words(self, needs: Iterable[Fact], about: Iterable[int] = ()) -> str:
        """The needs as part of a sentence. Cross-outs are told from the side of the items that it is `about`."""
        every, subjects = list(dict.fromkeys(needs)), list(about)
        clauses = self._placements([fact for fact in every if fact.holds])
        clauses += self._cross_outs([fact for fact in every if not fact.holds], subjects)
        return in_a_row(without_echoes(list(dict.fromkeys(clauses)), list(map(self.say.who, subjects))))

    def _placements(self, facts: Sequence[Fact]) -> list[str]:
        """Two that say the same of two subjects share a clause."""
        if len(facts) == 2 and len({self.say.clause(*fact.cell)[1] for fact in facts}) == 1:
            return [facts_words(self.say, facts)]
        return [facts_words(self.say, [fact]) for fact in facts]

    def _cross_outs(self, facts: Sequence[Fact], subjects: Sequence[int]) -> list[str]:
        if neither := self._neither(facts):
            return [neither]
        clauses = []
        for item in subjects:
            others = sorted(fact.cell.other(item) for fact in facts if item in fact.cell)
            clauses += [self.denial(item, list(line)) for _, line in groupby(others, self.say.layout.category_of)]
            facts = [fact for fact in facts if item not in fact.cell]
        return clauses + [self.denial(item, others) for item, others in lines_of(self.say, facts)]


def without_echoes(clauses: Sequence[str], subjects: Sequence[str]) -> list[str]:
    """The clauses, with two in a row that have one of these subjects made one."""
    merged: list[str] = []
    for clause in clauses:
        subject = next((each for each in subjects if clause.startswith(f"{each} ")), None)
        if subject and merged and merged[-1].startswith(f"{subject} "):
            merged[-1] += f"{',' if ',' in merged[-1] else ''} and{clause.removeprefix(subject)}"
        else:
            merged.append(clause)
    return merged


def in_a_row(clauses: Sequence[str]) -> str:
    """Whole clauses as a list. Two are parted by a comma, so that the second subject is not read as an object."""
    return f"{clauses[0]}, and {clauses[1]}" if len(clauses) == 2 else joined(clauses)


def sentences(*parts: str) -> str:
    return " ".join(filter(None, parts))
