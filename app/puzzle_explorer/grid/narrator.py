"""The steps of a grid's walkthrough, in the puzzle's own words."""

from collections.abc import Sequence

from puzzle_explorer.core.logic.narrator import Narrator, Telling
from puzzle_explorer.core.logic.network import Group
from puzzle_explorer.core.model import AnyModel, Constraint
from puzzle_explorer.core.phrases import labels
from puzzle_explorer.core.prose import capital, listed, sentence
from puzzle_explorer.core.results import Fact
from puzzle_explorer.core.terms import variables
from puzzle_explorer.grid.forms import Form, form_of, items_in
from puzzle_explorer.grid.layout import Layout, cell
from puzzle_explorer.grid.wording.facts import facts_words, joined, line_words, lines_of, only_words
from puzzle_explorer.grid.wording.grammar import number_word, plural
from puzzle_explorer.grid.wording.speaker import speaker_of
from puzzle_explorer.grid.wording.voices import noun_of


class GridNarrator(Narrator):
    def __init__(self, model: AnyModel, layout: Layout) -> None:
        super().__init__(model)
        self.layout, self.say = layout, speaker_of(layout)

    def facts(self, facts: Sequence[Fact]) -> str:
        return facts_words(self.say, facts)

    def summary(self, facts: Sequence[Fact]) -> str:
        """'Milk: house 3', 'Red: not house 1', 'Green, white narrowed'."""
        say = self.say
        if placed := [say.subject_first(*fact.cell[1:]) for fact in facts if fact.holds]:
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
        return noun_of(self.layout.categories[self.layout.category_of(item)])

    # One clue

    def by_clue(self, constraint: Constraint, facts: Sequence[Fact], because: Sequence[Fact]) -> Telling:
        cited, form = sentence(self.cited(constraint)), form_of(constraint.formula)
        if because:
            grounds = self._grounds(constraint, facts, because)
            return Telling("One clue", f"{cited} {grounds} So {self._upshot(form, facts, because)}.")
        if constraint.formula and self.model.fact_of(constraint.formula) and not constraint.text:
            return Telling("Given", cited)
        if form and form.name in ("same", "differ"):
            return Telling("Given", f"{cited} So {self.facts(facts)}.")
        return Telling("One clue", f"{cited} {self._at_once(form, facts)}")

    def _at_once(self, form: Form | None, facts: Sequence[Fact]) -> str:
        """Why a clue gives facts all by itself."""
        if not form or form.name == "at_end" or any(fact.holds for fact in facts):
            return f"So {self.facts(facts)}."
        inner = [fact for fact in facts if set(fact.cell[1:]) <= set(form.items)]
        if form.axis is not None:
            inner = [fact for fact in inner if form.axis not in map(self.layout.category_of, fact.cell[1:])]
        outer = [fact for fact in facts if fact not in inner]
        sentences = []
        if inner:
            reason = "It names two different options" if form.name == "either" else "Those are not one and the same"
            sentences.append(f"{reason}, so {self.facts(inner)}.")
        if outer:
            start = "So" if form.axis is None else "To leave room for that,"
            sentences.append(f"{start} {self.facts(outer)}.")
        return " ".join(sentences)

    def _grounds(self, constraint: Constraint, facts: Sequence[Fact], because: Sequence[Fact]) -> str:
        """The cited facts, and what those about other items mean for the clue's own."""
        unsaid = self._unsaid(constraint, facts, because)
        if not unsaid:
            return sentence(self.facts(because))
        placed = [fact for fact in because if any(other in unsaid for other in self.model.routine(fact))]
        rest = [fact for fact in because if fact not in placed]
        meaning = joined([line_words(self.say, line) for line in lines_of(self.say, unsaid)])
        bridge = sentence(f"{self.facts(placed)}, so {meaning}")
        return f"{sentence(self.facts(rest))} {bridge}" if rest else bridge

    def _unsaid(self, constraint: Constraint, facts: Sequence[Fact], because: Sequence[Fact]) -> list[Fact]:
        """The cross-outs that the clue needs, where a placement of something else is cited in their place."""
        layout, cells = self.layout, variables(constraint.rule)
        own = items_in(constraint.formula, layout)
        narrowed = set.intersection(*(set(fact.cell[1:]) for fact in facts)) if facts and not facts[0].holds else set()
        unsaid: list[Fact] = []
        for placement in (fact for fact in because if fact.holds and fact.cell not in cells):
            if layout.is_row_cell(placement.cell) and not own.isdisjoint(set(placement.cell[1:]) - set(layout.rows)):
                continue
            unsaid += [
                fact
                for fact in self.model.routine(placement)
                if fact.cell in cells or (layout.is_row_cell(fact.cell) and own & set(fact.cell[1:]) - set(layout.rows))
            ]
        for placement in (fact for fact in because if fact.holds and fact.cell in cells):
            if own.isdisjoint(placement.cell[1:]):
                unsaid += [fact for fact in self.model.routine(placement) if fact.cell in cells]
        unsaid = [fact for fact in dict.fromkeys(unsaid) if fact not in facts and fact not in because]
        return [fact for fact in unsaid if (narrowed & own).isdisjoint(fact.cell[1:])] or unsaid

    def _upshot(self, form: Form | None, facts: Sequence[Fact], because: Sequence[Fact]) -> str:
        """The new facts. Beside a placed item, where its partner can be says more than where it cannot."""
        if form and form.axis is not None and len(form.items) == 2 and len(because) == 1 and not facts[0].holds:
            places = self.layout.items_of(form.axis)
            for placed, other in (form.items, form.items[::-1]):
                at = next((place for place in places if because[0] == Fact(cell(placed, place))), None)
                left = [] if at is None else form.partners(placed, at)
                if left and all(other in fact.cell[1:] and sum(fact.cell[1:]) - other in places for fact in facts):
                    return only_words(self.say, other, left)
        return self.facts(facts)

    def broken(self, constraint: Constraint, because: Sequence[Fact]) -> str:
        cited = sentence(self.cited(constraint))
        if not because:
            return f"{cited} That can never be so."
        grounds = self._grounds(constraint, (), because)
        return f"{grounds} But that breaks {constraint.label}: {sentence(self.model.wording(constraint))}"

    # The grid's own rules

    def _line(self, group: Group) -> tuple[int, int]:
        """The item whose line the group is, and one of the items that the line runs along."""
        first, last = (set(pair[1:]) for pair in (group.cells[0], group.cells[-1]))
        item = min(first & last)
        return item, sum(first) - item

    def last_left(self, group: Group, fact: Fact) -> Telling:
        item, other = self._line(group)
        start = f"Every other {self._noun(other)} is ruled out for {self.say.spot(item)}"
        return Telling("Only one left", f"{start}, so {self.facts([fact])}.")

    def emptied(self, group: Group) -> str:
        item, other = self._line(group)
        return f"Now every {self._noun(other)} is ruled out for {self.say.spot(item)}, which is impossible."

    def linked(self, facts: Sequence[Fact], because: Sequence[Fact]) -> Telling:
        a, b = facts[0].cell[1:]
        if len(facts) > 1 or facts[0].holds or not (third := self._no_overlap(a, b, because)):
            return Telling("Carry over", f"{sentence(self.facts(because))} So {self.facts(facts)}.")
        known = {given for fact in because for given in (fact, *self.model.routine(fact))}
        sides = [(item, [k for k in third if Fact(cell(item, k), False) not in known]) for item in (a, b)]
        options = joined([only_words(self.say, item, left) for item, left in sides if left])
        return Telling("Nothing in common", f"{sentence(options)} Those do not overlap, so {self.facts(facts)}.")

    def _no_overlap(self, a: int, b: int, because: Sequence[Fact]) -> range | None:
        """The items of a third category, if the cited facts rule each out for one of the two and place neither."""
        layout = self.layout
        if any(fact.holds and {a, b} & set(fact.cell[1:]) for fact in because):
            return None
        third = {layout.category_of(k) for fact in because for k in fact.cell[1:]}
        third -= {layout.category_of(a), layout.category_of(b)}
        return layout.items_of(third.pop()) if len(third) == 1 else None

    def confined(self, groups: Sequence[Group], covers: Sequence[Group], facts: Sequence[Fact]) -> Telling:
        items, taken = ([self._line(group)[0] for group in family] for family in (groups, covers))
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
