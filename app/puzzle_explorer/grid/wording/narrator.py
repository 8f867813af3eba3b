"""The steps of a grid's walkthrough, in the puzzle's own words."""

from collections.abc import Sequence
from itertools import permutations

from puzzle_explorer.core.constraint import Constraint
from puzzle_explorer.core.deduction.clauses.narrator import ClauseNarrator, Telling
from puzzle_explorer.core.deduction.clauses.network import Unit
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.core.phrases import labels
from puzzle_explorer.core.results import Fact
from puzzle_explorer.grid.forms.catalogue import form_of
from puzzle_explorer.grid.layout import Layout, cell
from puzzle_explorer.grid.speech.nouns import noun_of
from puzzle_explorer.grid.speech.phrase_book import PLACE
from puzzle_explorer.grid.speech.speaker import speaker_of
from puzzle_explorer.grid.wording.facts import facts_words, joined, lines_of, only_words, therefore_words
from puzzle_explorer.grid.wording.reasons import argument, at_once, grounds
from puzzle_explorer.language.inflection import plural
from puzzle_explorer.language.numbers import number_word
from puzzle_explorer.language.prose import capital, listed, sentence


class GridNarrator(ClauseNarrator):
    def __init__(self, model: AnyModel, layout: Layout) -> None:
        super().__init__(model)
        self.layout, self.say = layout, speaker_of(layout)

    def facts(self, facts: Sequence[Fact]) -> str:
        return facts_words(self.say, facts)

    def summary(self, facts: Sequence[Fact]) -> str:
        """'Milk: house 3', 'Red: not house 1', 'Green, white narrowed'."""
        say = self.say
        if placed := [say.subject_first(*fact.cell) for fact in facts if fact.holds]:
            return capital("; ".join(f"{self._short([a])}: {self._short([b])}" for a, b in placed))
        lines = lines_of(say, facts)
        if len(lines) > 1:
            return capital(f"{', '.join(dict.fromkeys(self._short([line.item]) for line in lines))} narrowed")
        return capital(f"{self._short([lines[0].item])}: not {self._short(lines[0].others)}")

    def _short(self, items: Sequence[int]) -> str:
        """The items' bare names, and their category too if they are only numbers."""
        names = listed(map(self.say.label, items), "or")
        return names if self.say.heading(items[0]) == self.layout.names[items[0]] else f"{self._noun(items[0])} {names}"

    def _noun(self, item: int) -> str:
        category = self.layout.category_of(item)
        ruler = self.say.rulers.get(category)
        noun = ruler.noun if ruler else noun_of(self.layout.categories[category])
        return f"{noun} colour" if noun in ("hair", "eye") else noun

    # One clue

    def by_clue(self, constraint: Constraint, facts: Sequence[Fact], because: Sequence[Fact]) -> Telling:
        cited, form = sentence(self.cited(constraint)), form_of(constraint.formula)
        if because:
            return Telling("One clue", f"{cited} {argument(self.say, constraint, facts, because)}")
        is_one_fact = constraint.formula and self.model.fact_of(constraint.formula)
        if is_one_fact and (not constraint.text or sentence(constraint.text) == sentence(self.facts(facts))):
            return Telling("Given", cited)
        if is_one_fact or (form and form.name in ("same", "differ")):
            return Telling("Given", f"{cited} So {self.facts(facts)}.")
        return Telling("One clue", f"{cited} {at_once(self.say, form, facts)}")

    def broken(self, constraint: Constraint, because: Sequence[Fact]) -> str:
        if not because:
            return f"{sentence(self.cited(constraint))} That can never be so."
        said = grounds(self.say, constraint, (), because)
        return f"{said} But that breaks {constraint.label}: {sentence(self.model.wording.constraint(constraint))}"

    # The grid's own rules

    def _line(self, unit: Unit) -> tuple[int, int]:
        """The item whose line the unit is, and one of the items that the line runs along."""
        first, last = (set(pair) for pair in (unit.cells[0], unit.cells[-1]))
        item = min(first & last)
        return item, sum(first) - item

    def _option(self, item: int, other: int) -> str:
        """What one of the item's options is called. A house is not an option for the red house: a place is."""
        return "place" if self.say.voice(item).rank == PLACE and self.say.is_place(other) else self._noun(other)

    def last_left(self, unit: Unit, fact: Fact) -> Telling:
        item, other = self._line(unit)
        start = f"Every other {self._option(item, other)} is ruled out for {self.say.spot(item)}"
        return Telling("Only one left", f"{start}, so {self.facts([fact])}.")

    def emptied(self, unit: Unit) -> str:
        item, other = self._line(unit)
        return f"Now every {self._option(item, other)} is ruled out for {self.say.spot(item)}, which is impossible."

    def linked(self, facts: Sequence[Fact], because: Sequence[Fact]) -> Telling:
        a, b = facts[0].cell
        if len(facts) > 1 or facts[0].holds or not (third := self._no_overlap(a, b, because)):
            return Telling("Carry over", f"{self._carried(facts, because)} So {self.facts(facts)}.")
        known = {given for fact in because for given in (fact, *self.model.routine(fact))}
        sides = [(item, [k for k in third if Fact(cell(item, k), False) not in known]) for item in (a, b)]
        options = joined([only_words(self.say, item, left) for item, left in sides if left])
        return Telling("Nothing in common", f"{sentence(options)} Those do not overlap, so {self.facts(facts)}.")

    def _carried(self, facts: Sequence[Fact], because: Sequence[Fact]) -> str:
        """The cited facts. Where two placements have no item in common, the cross-out that links them."""
        placed = [fact for fact in because if fact.holds]
        if len(placed) == len(because) == 2 and set(placed[0].cell).isdisjoint(placed[1].cell):
            for bond, other in permutations(placed):
                ends = [set(bond.cell) ^ set(fact.cell) for fact in facts]
                needed = [fact for fact in self.model.routine(other) if set(fact.cell) in ends]
                if needed:
                    return f"{sentence(self.facts([bond]))} {sentence(therefore_words(self.say, [other], needed))}"
        return sentence(self.facts(because))

    def clash(self, because: Sequence[Fact]) -> str:
        """Two placements that share an item put a pair together, and another fact keeps it apart."""
        for first, second, other in permutations(because, 3):
            ends = set(first.cell) ^ set(second.cell)
            if first.holds and second.holds and len(ends) == 2:
                together = Fact(cell(*ends))
                if together.opposite() in (other, *self.model.routine(other)):
                    start = sentence(f"{self.facts([first, second])}, so {self.facts([together])}")
                    return f"{start} But {self.facts([other])}."
        return super().clash(because)

    def _no_overlap(self, a: int, b: int, because: Sequence[Fact]) -> range | None:
        """The items of a third category, if the cited facts rule each out for one of the two and place neither."""
        layout = self.layout
        if any(fact.holds and {a, b} & set(fact.cell) for fact in because):
            return None
        third = {layout.category_of(k) for fact in because for k in fact.cell}
        third -= {layout.category_of(a), layout.category_of(b)}
        return layout.items_of(third.pop()) if len(third) == 1 else None

    def confined(self, units: Sequence[Unit], covers: Sequence[Unit], facts: Sequence[Fact]) -> Telling:
        items, taken = ([self._line(unit)[0] for unit in family] for family in (units, covers))
        subjects = listed(self.say.link(item, taken)[0] for item in items)
        options = self.say.link(items[0], taken)[1].after("can only")
        used_up = f"Between them they use up those {number_word(len(taken))} {plural(self._noun(taken[0]))}"
        technique = {2: "Pair", 3: "Triple"}.get(len(items), "Confined")
        return Telling(technique, f"{capital(subjects)} {options}. {used_up}, so {self.facts(facts)}.")

    # Suppositions

    def supposition(self, supposed: Fact, constraints: Sequence[Constraint]) -> Telling:
        using = f"With {labels(constraints)}, that" if constraints else "That"
        conclusion = self.facts([supposed.opposite()])
        return Telling("Suppose", f"{self.suppose(supposed)} {using} leads to a contradiction, so {conclusion}.")
