"""Why one clue gives a step's facts, with nothing left for the reader to work out."""

from collections.abc import Sequence

from puzzle_explorer.core.constraint import Constraint
from puzzle_explorer.core.deduction.clauses.cnf import clauses_of
from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.parser import Formula
from puzzle_explorer.core.formula.terms import Term, not_, variables
from puzzle_explorer.core.results import Fact
from puzzle_explorer.grid.forms.catalogue import form_of, items_in
from puzzle_explorer.grid.forms.form import Form
from puzzle_explorer.grid.layout import Layout, Pair, cell
from puzzle_explorer.grid.speech.speaker import Speaker
from puzzle_explorer.grid.values import ORDINALS
from puzzle_explorer.grid.wording.facts import facts_words, only_words, therefore_words
from puzzle_explorer.language.prose import listed, sentence


def _places(form: Form, item: int, facts: Sequence[Fact]) -> list[int]:
    """The places on the form's axis that the facts rule out for the item."""
    places = () if form.axis is None else form.layout.items_of(form.axis)
    return [place for place in places if item not in places and Fact(cell(item, place), False) in facts]


def at_once(say: Speaker, form: Form | None, facts: Sequence[Fact]) -> str:
    """Why a clue gives facts all by itself."""
    if not form or form.name == "at_end" or any(fact.holds for fact in facts):
        return f"So {facts_words(say, facts)}."
    by_reason: dict[str, list[Fact]] = {}
    for item in dict.fromkeys(form.items) if len(form.items) == 2 else ():
        if (places := _places(form, item, facts)) and not any(form.partners(item, place) for place in places):
            own = by_reason.setdefault(_no_partner(say, form, item, places), [])
            own += [Fact(cell(item, place), False) for place in places]
    sentences = [sentence(f"{reason}, so {facts_words(say, own)}") for reason, own in by_reason.items()]
    rest = [fact for fact in facts if not any(fact in own for own in by_reason.values())]
    off_axis = {item for item in form.items if say.layout.category_of(item) != form.axis}
    inner = [fact for fact in rest if off_axis.issuperset(fact.cell)]
    if inner and form.name == "either":
        reason = f"Only one of the two goes with {say.who(form.items[0])}, so they cannot go together"
        sentences.append(f"{reason}: {facts_words(say, inner)}.")
    elif inner:
        reason = "The clue is about different people" if say.has_people else "Those are not one and the same"
        sentences.append(f"{reason}, so {facts_words(say, inner)}.")
    if outer := [fact for fact in rest if fact not in inner]:
        start = "To leave room for all three," if form.name == "between" else "So"
        sentences.append(f"{start} {facts_words(say, outer)}.")
    return " ".join(sentences)


def _no_partner(say: Speaker, form: Form, item: int, places: Sequence[int]) -> str:
    """'Nothing is directly right of house 5', 'Nobody is 2 years older than the 28-year-old'."""
    axis = form.axis or 0
    ruler = say.rulers[axis]
    if form.name != "before":
        distance = "next to" if form.amount is None else f"exactly {ruler.amount(form.amount)} away from"
        return f"no {ruler.noun} is {distance} {say.things(places)}"
    others = listed(map(say.label, places), "or") if say.voice(places[0]).thing.startswith("{}") else say.things(places)
    more = (item == form.items[0]) != (form.amount is not None and form.amount < 0)
    said = ruler.compared(others, more, form.amount and abs(form.amount)).said().replace("somewhere ", "", 1)
    return f"{'nobody' if say.has_people and not ruler.is_row else 'nothing'} {said}"


def argument(say: Speaker, constraint: Constraint, facts: Sequence[Fact], because: Sequence[Fact]) -> str:
    """How the clue leads from the cited facts to the new ones."""
    form, said = form_of(constraint.formula), grounds(say, constraint, facts, because)
    if form and form.axis is not None and len(form.items) == 2:
        for item, other in (form.items, form.items[::-1]):
            if len(places := _places(form, item, facts)) != len(facts):
                continue
            at = [place for place in say.layout.items_of(form.axis) if Fact(cell(other, place)) in because]
            if at and len(because) == 1 and (left := form.partners(other, at[0])):
                # Beside a placed item, where its partner can be says more than where it cannot.
                return f"{said} So {only_words(say, item, left)}."
            needed = sorted({partner for place in places for partner in form.partners(item, place)})
            is_plain = form.name == "before" and form.amount == say.rulers[form.axis].step and len(places) == 1
            if needed and not at and not is_plain and say.layout.category_of(other) != form.axis:
                (subject, wish), (partner, need) = say.link(item, places), say.link(other, needed)
                condition = f"For {subject} {wish.after('to')}, {partner} {need.after('would have to')}."
                return f"{condition} But {grounds(say, constraint, facts, because, True)} So {facts_words(say, facts)}."
    return f"{said}{_parts_decided(say, constraint.formula, because)} So {facts_words(say, facts)}."


def _parts_decided(say: Speaker, formula: Formula | None, because: Sequence[Fact]) -> str:
    """For a clue that joins statements: which of them the cited facts decide, unless those facts simply repeat them."""
    match formula and formula.expression:
        case x.Or(parts) | x.Call("implies", parts):
            pass
        case x.Compare(x.Call("count", [x.Items(parts)])):
            pass
        case _:
            return ""
    known = [*because, *(other for fact in because if fact.holds for other in say.layout.crossed_out(fact.cell))]
    false, decided = {fact.opposite() for fact in known}, []
    for ordinal, part in zip(ORDINALS, parts, strict=False):
        term = formula.value_of(part) if formula else None
        if isinstance(term, Term) and len(variables(term)) > 1:
            for verdict, claim in (("false", term), ("true", not_(term))):
                if any(clause <= false for clause in clauses_of(claim) or ()):
                    decided.append(f"the {ordinal} part {verdict}")
    return f" That makes {listed(decided)}." if decided else ""


def grounds(
    say: Speaker, constraint: Constraint, facts: Sequence[Fact], because: Sequence[Fact], runs_on: bool = False
) -> str:
    """The cited facts, and what those about other items mean for the clue's own. If `runs_on`, without a capital."""
    layout = say.layout
    unsaid = _unsaid(layout, constraint, facts, because)
    placed = [fact for fact in because if fact.holds and not set(unsaid).isdisjoint(layout.crossed_out(fact.cell))]
    clauses = [facts_words(say, [fact for fact in because if fact not in placed])]
    if unsaid:
        clauses.append(therefore_words(say, placed, unsaid))
    elif parted := _parted(layout, form_of(constraint.formula), because):
        clauses = [f"{clauses[0]}, so {facts_words(say, [parted])}"]
    first, *others = filter(None, clauses)
    return " ".join([first.removesuffix(".") + "." if runs_on else sentence(first), *map(sentence, others)])


def _matches(form: Form | None) -> list[Pair]:
    """The pairs among which an `either` or a `pairs` chooses."""
    if not form or form.name not in ("either", "pairs"):
        return []
    split, category_of = 1 if form.name == "either" else 2, form.layout.category_of
    return [cell(a, b) for a in form.items[:split] for b in form.items[split:] if category_of(a) != category_of(b)]


def _parted(layout: Layout, form: Form | None, because: Sequence[Fact]) -> Fact | None:
    """That two items which a clue could match are apart, since the cited facts put them in different rows."""
    for pair in _matches(form) if len(because) == 2 else ():
        if len({row for item in pair for row in layout.rows if Fact(cell(item, row)) in because}) == 2:
            return Fact(pair, False)
    return None


def _unsaid(layout: Layout, constraint: Constraint, facts: Sequence[Fact], because: Sequence[Fact]) -> list[Fact]:
    """The cross-outs that the clue needs, where a placement of something else is cited in their place."""
    cells, own = variables(constraint.rule), items_in(constraint.formula, layout)
    movers, placements = own.difference(layout.rows), [fact.cell for fact in because if fact.holds]
    unsaid: list[Fact] = []
    direct: list[Fact] = []
    settled: set[Fact] = set()
    for pair in placements:
        crossed = layout.crossed_out(pair)
        if not own.issuperset(pair):
            direct += [fact for fact in crossed if fact.cell in _matches(form_of(constraint.formula))]
        is_clues_cell = pair in cells and not own.isdisjoint(pair)
        if is_clues_cell or (layout.is_row_cell(pair) and not movers.isdisjoint(pair)):
            settled.update(fact for fact in crossed if movers & set(pair) & set(fact.cell))
        else:
            unsaid += [
                fact
                for fact in crossed
                if fact.cell in cells or (layout.is_row_cell(fact.cell) and not movers.isdisjoint(fact.cell))
            ]
    unsaid = [*direct, *(fact for fact in unsaid if fact not in settled)]
    unsaid = [fact for fact in dict.fromkeys(unsaid) if fact not in (*facts, *because)]
    narrowed = set.intersection(*(set(fact.cell) for fact in facts)) if facts and not facts[0].holds else set()
    return [fact for fact in unsaid if (narrowed & own).isdisjoint(fact.cell)] or unsaid
