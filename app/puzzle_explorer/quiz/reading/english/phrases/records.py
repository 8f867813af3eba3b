"""The most and the least common answer, and which of two is the more common."""

from typing import NamedTuple

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.tree import Expression
from puzzle_explorer.quiz.reading.english import meanings as m
from puzzle_explorer.quiz.reading.english.phrases.letters import LETTER, times_given
from puzzle_explorer.quiz.reading.english.phrases.rules import GRAMMAR, UNUSUAL

rule, add = GRAMMAR.rule, GRAMMAR.add

add(
    "Extremely",
    "most (common | often | frequently | times)?",
    "commonest",
    "largest number of times?",
    "with largest frequency",
    meaning="max",
)
add("Extremely", "(least | fewest) (common | often | frequently | times)?", "rarest", meaning="min")
add("Extremely", "(least | fewest | smallest) number of times?", "with smallest frequency", meaning="min")
add("Untied", "no ties", "without (tie | ties)", "with no (tie | ties)", "outright", "strictly", "no tie")
add(
    "AnyOther",
    "(any | every | each) other (letter | answer | option | number)?",
    "(all | any of) (others | rest | other letters)",
)


class Record(NamedTuple):
    """To be the most common answer in a group ("max"), or the least ("min")."""

    name: str
    group: Expression = m.ANY_QUESTION
    is_sole: bool = False

    def held_by(self, value: Expression) -> Expression:
        return x.call("sole_extreme" if self.is_sole else "extreme", m.bound(self.group), self.name, value)


rule("Record", "Extremely")(Record)
rule("Record", "(strictly | single | unique | uniquely) Extremely")(lambda name: Record(name, is_sole=True))
rule("Record", "more (common | often | frequently | times)? than AnyOther")(lambda _: Record("max", is_sole=True))
rule("Record", "less (common | often | frequently | times)? than AnyOther")(lambda _: Record("min", is_sole=True))
add("Commonest", "Record (used | chosen | appearing)? (answer | letter | answer letter | number | value | digit)")
add(
    "Commonest",
    "(answer | letter | number | value) (that | which)? (is? (used | chosen) | appear | appearing | is answer)"
    " (for | to)? Record questions?",
)
add("Commonest", "mode", meaning=Record("max"))


@rule("Commonest", "Commonest Where")
@rule("Record", "Record Where")
def _record_among(record: Record, place: Expression) -> Record:
    return record._replace(group=m.both(record.group, place))


@rule("Commonest", "Commonest (, Untied ,? | open Untied close)")
@rule("Record", "Record (, Untied ,? | open Untied close)")
def _untied(record: Record, *_: bool | None) -> Record:
    return record._replace(is_sole=True)


@rule(
    "Habit",
    "(appear | is (used | chosen | answer)?) (as answer)? Record (as answer)?",
    "is Commonest",
    "(is answer to | is (used | chosen) for | answers) Record questions",
)
def _extreme(record: Record) -> Expression:
    return record.held_by(LETTER)


rule("Clause", "Commonest is Value")(Record.held_by)
rule("Clause", "is Thing Commonest")(lambda value, record: record.held_by(value))
rule("Sentence", "Commonest", "Command Commonest")(lambda *parts: parts[-1].held_by(m.VALUE_GAP))


def _extreme_tally(name: str) -> Expression:
    return x.call("record", name)


rule("Frequency", "Commonest")(lambda record: _extreme_tally(record.name) if record.group == m.ANY_QUESTION else None)


add("Measure", "(frequency | count) of Frequency", "number of times Frequency (appear | is used | is chosen)")
rule("Clause", "Often (does | is) Frequency Occur")(lambda amount, tally, _: m.counted(amount, tally))
rule("Clause", "Frequency Occurs Often")(lambda tally, _, amount: m.counted(amount, tally))


@rule(
    "Measure",
    "difference between Tallies Extremely Letterwise? and Extremely Letterwise (appear | is (used | chosen))?"
    " (as (answer | answers))?",
)
def _spread(_tallies: bool, first: str, _: bool | None, second: str, __: bool) -> Expression | None:
    return x.arithmetic(_extreme_tally("max"), "-", _extreme_tally("min")) if first != second else None


@rule("Clause", "how many more times does (Thing | Frequency) appear than (Thing | Extremely Letterwise?)")
def _how_many_more(
    first: Expression | None, tally: Expression | None, second: Expression | None, name: str | None, _: bool | None
) -> Expression:
    more = times_given(None, first) if first else m.both(tally)
    fewer = times_given(None, second) if second else _extreme_tally(str(name))
    return x.compare(x.arithmetic(more, "-", fewer), "==", m.VALUE_GAP)


# Which of two is the more common

add("Oftener", "(is | appear | is (used | chosen | answer)) more (often | common | frequently | times)?", meaning=">")
add("Oftener", "(is | appear | is (used | chosen | answer)) less (often | common | frequently | times)?", meaning="<")
add("Oftener", "is rarer", meaning="<")
add("Contestant", "Letter (answers | 's)?", "Letters")


@rule("Sentence", "which (letter | answer | one)? Oftener (, | : | -)? Contestant or Contestant")
@rule("Sentence", "(is there | does this? quiz (has | contain)) Comparison Contestant or (more | less)? Contestant")
def _contest(relation: x.Relation, first: Expression, second: Expression) -> Expression:
    ahead = (
        m.both(x.compare(m.VALUE_GAP, "==", one), x.compare(times_given(None, one), relation, times_given(None, other)))
        for one, other in ((first, second), (second, first))
    )
    return x.call("contest", x.any_of(ahead), x.compare(times_given(None, first), "==", times_given(None, second)))


rule("Sentence", "which of Contestant (and | or) Contestant Oftener")(lambda a, b, relation: _contest(relation, a, b))
add("Filling", "(more | less) Contestant", "Contestant", cost=UNUSUAL)
