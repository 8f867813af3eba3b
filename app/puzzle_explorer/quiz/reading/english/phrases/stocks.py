"""What a group holds. A `Stock`, such as "two knights" or "more A's than B's", is said of the whole sheet at first.

The words around it then narrow it: "there are … among us", "the first half has …".
"""

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.tree import Expression
from puzzle_explorer.quiz.reading.english import meanings as m
from puzzle_explorer.quiz.reading.english.discourse import (
    narrowed,
)
from puzzle_explorer.quiz.reading.english.meanings import VALUE
from puzzle_explorer.quiz.reading.english.phrases.rules import GRAMMAR, RIVAL, UNUSUAL
from puzzle_explorer.quiz.reading.english.phrases.values import distance

rule, add = GRAMMAR.rule, GRAMMAR.add

add("Comparison", "more", "greater number of", meaning=">")
add("Comparison", "less", "less number of", meaning="<")
add("Comparison", "(exactly | only)? as many", "same number of?", "equal (number | numbers) of", meaning="==")
add("Comparison", "equally many", meaning="==")
add("Comparison", "at least as many", "no less", meaning=">=")
add("Comparison", "at most as many", "no more", meaning="<=")
add("Comparison", "different (number | numbers) of", meaning="!=")


@rule("Stock", "Amount Noun", "Amount of Group")
def _so_many(amount: Expression, group: Expression) -> Expression | None:
    return None if amount == m.ALL else m.counted(amount, m.how_many(group), m.how_many(m.place_of(group)))


rule("Stock", "(a | an) single? Singular", "single Singular")(lambda group: _so_many(m.SOME, group))
rule("Stock", "Amount Letter Where?")(
    lambda amount, letter, place: _so_many(amount, m.both(m.answered(m.equal_to(letter)), place))
)
rule("Stock", "(a | an) Letter")(lambda letter: _so_many(m.SOME, m.answered(m.equal_to(letter))))
rule("Stock", "Amount Truth", cost=RIVAL)(lambda amount, truth: _so_many(amount, m.answered(m.equal_to(truth))))
rule("Stock", "only Plural", "nothing but Plural")(lambda group: m.over("every", m.ANY_QUESTION, group))
rule("Stock", "Stock ,? (and | but) Stock", "Stock , Stock", cost=RIVAL)(m.both)
add(
    "Stock",
    "one of each kind?",
    meaning=m.both(*(_so_many(m.equal_to(1), m.answered(m.equal_to(t))) for t in (True, False))),
)

# Two counts. `Counts` is the pair of their groups.


@rule("Counts", "Plural (than | as | and) (there is)? Plural", "Plural (than | as) Phrase")
def _two_sorts(first: Expression, second: Expression) -> tuple[Expression, Expression]:
    """In "more knights than knaves among us", the place is that of both."""
    is_shared = m.place_of(first) == m.ANY_QUESTION and m.has(second, m.SHEET)
    return m.both(first, m.place_of(second) if is_shared else None), second


rule("Counts", "Adjective (than | as | and) Adjective Plural")(lambda a, b, noun: (m.both(a, noun), m.both(b, noun)))
rule("Counts", "Plural (than | as) Adjective")(lambda first, such: (first, m.both(m.place_of(first), such)))
rule("Counts", "Letter (than | as | and) Letter (answers | questions)")(
    lambda *letters: tuple(m.answered(m.equal_to(letter)) for letter in letters)
)
rule("Counts", "Plural (than | as) (there is)? Where")(lambda first, place: (first, m.both(m.sort_of(first), place)))


def _counts(pair: tuple[Expression, Expression]) -> tuple[Expression, Expression]:
    return m.how_many(pair[0]), m.how_many(pair[1])


@rule("Stock", "Comparison Counts")
def _compared(relation: x.Relation, pair: tuple[Expression, Expression]) -> Expression:
    first, second = _counts(pair)
    return x.compare(first, relation, second)


add("Multiple", "twice", meaning=2)
add("Multiple", "thrice", meaning=3)
add("Multiple", "Num times")


@rule("Stock", "(exactly | Relation)? Multiple as many Counts")
def _times_as_many(relation: x.Relation | None, times: int, pair: tuple[Expression, Expression]) -> Expression:
    first, second = _counts(pair)
    return x.compare(first, relation or "==", x.arithmetic(times, "*", second))


rule("Stock", "exactly? half as many Counts")(lambda pair: _times_as_many(None, 2, pair[::-1]))


@rule("Stock", "Amount more Counts")
def _so_many_more(amount: Expression, pair: tuple[Expression, Expression]) -> Expression | None:
    first, second = _counts(pair)
    return None if isinstance(amount, x.Name) else m.counted(_exact(amount), x.arithmetic(first, "-", second))


def _exact(amount: Expression) -> Expression:
    match amount:
        case x.Call("so_many", [_, number]):
            return m.equal_to(number)
    return amount


rule("Stock", "Amount less Counts")(lambda amount, pair: _so_many_more(amount, pair[::-1]))
rule("Counts", "Singular than (there is)? Plural")(_two_sorts)
rule("Counts", "Letter than Plural")(lambda letter, other: _two_sorts(m.answered(m.equal_to(letter)), other))

# Clauses

add("ThereIs", "there (is | exist)", "is there", "we has", "you (will | can)? find")
rule("Clause", "ThereIs Not? Stock")(lambda _, no, stock: m.denied(stock, no))
rule("Clause", "ThereIs Not? Noun", cost=UNUSUAL)(lambda _, no, noun: m.denied(m.counted(m.SOME, m.how_many(noun)), no))
rule("Clause", "Amount Noun (is there | exist) Qualifier?")(lambda amount, *parts: _so_many(amount, m.both(*parts)))
rule("Clause", "Amount Noun (appear | is) Where", cost=RIVAL)(
    lambda amount, noun, place: _so_many(amount, m.both(noun, place)) if m.has(noun, m.SHEET) else None
)
rule("Clause", "Amount Noun (appear | is (used | chosen))", cost=RIVAL)(
    lambda amount, noun: _so_many(amount, noun) if m.has(noun, m.SHEET) else None
)
rule("Clause", "Amount Noun YouChoose Where?")(lambda amount, noun, _, place: _so_many(amount, m.both(noun, place)))
rule("Clause", "how many more Plural is there than (there is)? Plural", "how many more Plural than Plural is there")(
    lambda *pair: _so_many_more(m.equal_to(m.VALUE_GAP), _two_sorts(*pair))
)
add("Holder", "Group")
add("Holder", "(this | our | your)? whole? quiz", "it", meaning=m.ANY_QUESTION)


@rule("Clause", "Holder (does Not)? (has | contain | hold) Stock", "does Holder Not? (has | contain) Stock")
@rule("Clause", "Group is Not? Stock", cost=2 * UNUSUAL)
def _holding(group: Expression, is_denied: bool | None, stock: Expression) -> Expression | None:
    held = narrowed(stock, group)
    return held and m.denied(held, is_denied)


rule("Clause", "Where ,? ThereIs Not? Stock")(lambda place, _, no, stock: _holding(place, no, stock))
rule("Clause", "ThereIs Not? Stock ,? Where", cost=RIVAL)(lambda _, no, stock, place: _holding(place, no, stock))
rule("Clause", "Amount Noun does Holder (has | contain)")(
    lambda amount, noun, group: _so_many(amount, m.both(noun, group))
)


@rule("Clause", "Holder (has | contain) Comparison Plural (than | as) Group (does | has)?")
def _one_group_has_more(
    first: Expression, relation: x.Relation, noun: Expression, second: Expression
) -> Expression | None:
    return None if m.has(second, m.SHEET) else _compared(relation, (m.both(first, noun), m.both(second, noun)))


@rule("Clause", "Comparison Counts Predicate")
def _more_of_them(relation: x.Relation, pair: tuple[Expression, Expression], said: Expression) -> Expression:
    return _compared(relation, (m.both(pair[0], said), m.both(pair[1], said)))


rule("Clause", "Comparison of Group Predicate (than | as) of? Group")(
    lambda relation, first, said, second: (
        None if m.has(second, m.SHEET) else _compared(relation, (m.both(first, said), m.both(second, said)))
    )
)
rule("Clause", "Plural (make up | form | account for) Amount (of Holder)?")(
    lambda group, amount, whole: _so_many(amount, m.both(group, whole))
)
rule("Clause", "Comparison Predicate (than | as) Complement", cost=UNUSUAL)(
    lambda relation, *sorts: _compared(relation, sorts)
)


@rule("Clause", "Comparison (Plural | of Group) Predicate (than | as) (Predicate | Complement)")
def _more_are(
    relation: x.Relation,
    noun: Expression | None,
    group: Expression | None,
    first: Expression,
    *second: Expression | None,
) -> Expression | None:
    if not m.has(m.both(*second), m.SHEET):
        return None
    return _compared(relation, (m.both(noun, group, first), m.both(noun, group, *second)))


rule("Clause", "Comparison (Plural | of Group) Predicate (than | as) not")(
    lambda relation, noun, group, said: _more_are(relation, noun, group, said, x.not_(said))
)
rule("Clause", "Plural (does Not)? outnumber Plural")(
    lambda first, no, second: m.denied(_compared(">", _two_sorts(first, second)), no)
)
rule("Clause", "Plural is outnumbered by Plural")(lambda *pair: _compared("<", _two_sorts(*pair)))
rule("Clause", "Plural outnumber Plural by Test")(
    lambda first, second, by: _so_many_more(by, _two_sorts(first, second))
)
rule(
    "Clause",
    "(number | numbers) of Counts is (equal | same)",
    "Counts is (equal in number | equally (numerous | common))",
)(lambda pair: _compared("==", pair))
rule("Clause", "Counts differ in number by Test", "(number | numbers) of Counts differ by Test")(
    lambda pair, test: m.put(test, VALUE, distance(*_counts(pair)))
)
rule("Clause", "Plural (together | combined)? (number | total | come to) Test", cost=UNUSUAL)(
    lambda group, test: m.put(test, VALUE, m.how_many(group)) if m.has(group, m.SHEET) else None
)
rule("Measure", "difference between (number | numbers) of Counts")(lambda pair: distance(*_counts(pair)))
add("Share", "majority", meaning=">")
add("Share", "minority", meaning="<")


@rule("Clause", "Plural (is in? | form | make up | has | hold) Share Where?")
def _in_the_majority(group: Expression, relation: x.Relation, place: Expression | None) -> Expression:
    whole = m.both(m.place_of(group), place)
    return x.compare(x.arithmetic(2, "*", m.how_many(m.both(group, place))), relation, m.how_many(whole))
