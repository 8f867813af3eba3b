"""A subject with what is said of it, as a statement or as a question. A `Clause` has no "and" or "if" of its own."""

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.tree import Expression
from puzzle_explorer.quiz.reading.english import meanings as m
from puzzle_explorer.quiz.reading.english.discourse import (
    narrowed,
)
from puzzle_explorer.quiz.reading.english.meanings import HERE, IT, THEM, VALUE, Subject
from puzzle_explorer.quiz.reading.english.phrases.qualities import by_a_margin
from puzzle_explorer.quiz.reading.english.phrases.rules import GRAMMAR, RIVAL, UNUSUAL
from puzzle_explorer.quiz.reading.english.phrases.subjects import both_of, fronted
from puzzle_explorer.quiz.reading.english.phrases.values import distance

rule, add = GRAMMAR.rule, GRAMMAR.add


@rule("Clause", "Subject Predicate", "is Subject Complement", "does Subject Predicate")
@rule("Clause", "it is Subject (who | that) Predicate")
def _says(subject: Subject, predicate: Expression) -> Expression | None:
    return subject.doing(predicate)


rule("Clause", "(a | an) Singular is (always | Not) Complement")(
    lambda group, no, said: Subject(m.NONE if no else m.ALL, group).doing(said) if m.has(group, m.SHEET) else None
)
rule("Clause", "it is not Subject (who | that) Predicate")(lambda subject, said: x.not_(subject.doing(said)))
rule("Clause", "nothing that? Ref Said Predicate")(lambda who, _, said: x.not_(m.put(said, IT, who)))
rule(
    "Clause", "all of? Group Predicate ,? (except | but) for? Num", "Group is all Complement ,? (except | but) for? Num"
)(lambda group, said, spared: Subject(m.equal_to(x.arithmetic(m.SIZE, "-", spared)), group).doing(said))


@rule("Clause", "Subject is (all | each) Complement", "Subject (would | could | can) (all | each) Saying")
def _each_is(subject: Subject, complement: Expression) -> Expression | None:
    return subject.doing(complement) if subject.amount == m.ALL and not subject.one else None


rule("Clause", "Group is both Complement", "Group (would | could | can) both Saying")(
    lambda group, complement: both_of(group).doing(complement)
)


@rule("Clause", "Subject Predicate ,? Where", "Subject Predicate open Where close", cost=RIVAL)
def _says_of_some(subject: Subject, predicate: Expression, place: Expression) -> Expression | None:
    narrowed = fronted(place, subject)
    return narrowed and narrowed.doing(predicate)


@rule("Clause", "Subject", cost=2 * UNUSUAL)
def _bare_amount(subject: Subject) -> Expression | None:
    """As in a list of answers that are about each other: "None of the above"."""
    is_placed = subject.group in (x.compare(IT, "<", HERE), x.compare(IT, ">", HERE))
    return subject.doing(m.answered(m.equal_to(True))) if is_placed else None


@rule(
    "Clause", "Whole Collective", "is Whole Together", "does Whole Collective", "(both | every one) of Group Collective"
)
def _together(group: Expression, collective: Expression) -> Expression:
    return m.put(collective, THEM, m.bound(group))


rule("Clause", "Together is Whole")(lambda together, group: _together(group, together))
rule("Clause", "Sharing (is chosen | appear) (to | for | in) Group")(lambda sharing, group: _together(group, sharing))
rule("Clause", "not all of? Group Collective")(lambda group, collective: x.not_(_together(group, collective)))
rule("Clause", "two? (questions | pair) with Sharing (as each other)? is Group")(
    lambda sharing, group: _together(group, sharing)
)
rule("Clause", "two? (questions | pair) (that | which) Collective is Group")(lambda said, group: _together(group, said))
rule("Clause", "two? questions whose answers is Together is Group")(lambda said, group: _together(group, said))


@rule("Clause", "no two (of Group | Plural) Collective")
def _no_two(group: Expression | None, noun: Expression | None, collective: Expression) -> Expression | None:
    return m.over("distinct", m.both(group, noun)) if collective == m.over("alike", THEM) else None


@rule(
    "Clause",
    "does? (some | any | at least) two (of Group | Plural) Collective",
    "is any two (of Group | Plural) Together",
)
def _some_two(group: Expression | None, noun: Expression | None, collective: Expression) -> Expression | None:
    unlike = _no_two(group, noun, collective)
    return unlike and x.not_(unlike)


@rule("Clause", "Value is Test", "is Value Test", "Value Comparing", "(does | is) Value Comparing")
def _passes(value: Expression, test: Expression) -> Expression | None:
    """A number is never true, so "3 is true" is about a question."""
    if isinstance(value, x.Numeral) and any(isinstance(part, x.Truth) for part in x.walk(test)):
        return None
    return m.put(test, VALUE, value)


rule(
    "Clause",
    "by? how (much | many) does Value exceed Value",
    "how much (greater | more) is Value than Value",
    "by how (much | many) is Value (greater | more) than Value",
)(lambda more, less: x.compare(x.arithmetic(more, "-", less), "==", m.VALUE_GAP))
rule("Clause", "how much less is Value than Value", "how much (greater | more) than Value is Value")(
    lambda less, more: x.compare(x.arithmetic(more, "-", less), "==", m.VALUE_GAP)
)
rule("Clause", "by how (much | many) does Value (and Value differ | differ from Value)")(
    lambda *values: x.compare(distance(*filter(None, values)), "==", m.VALUE_GAP)
)
rule("Clause", "Value (come | falls | lies) between Value and Product")(
    lambda middle, first, last: x.Chain((first, middle, last), ("<", "<"))
)

rule("Clause", "(in | for) Subject is answer Test", "(in | for) Subject is Test answer")(
    lambda subject, test: subject.doing(m.answered(test))
)


add(
    "YouChoose",
    "(does | will | should | must | has | would)? you (should | must | will | has | would)?"
    " (answer | answered | choose | chosen | marked)",
)
rule("Clause", "YouChoose Test (as answer)? (to | for | in | on) Subject")(
    lambda _, test, subject: subject.doing(m.answered(test))
)
rule("Clause", "YouChoose Subject (as | with)? Test")(lambda _, subject, test: subject.doing(m.answered(test)))
rule("Clause", "Test is (answer | chosen | correct) (to | for | in | of) Subject", cost=RIVAL)(
    lambda test, subject: subject.doing(m.answered(test))
)
rule("Clause", "is Test (answer | chosen | correct) (to | for | in | of) Subject", cost=RIVAL)(
    lambda test, subject: subject.doing(m.answered(test))
)
rule(
    "Clause",
    "Member is (repeated | used | chosen) (in | at | for | by | as answer to) Ref",
    "Member (appear | recurs) (in | at) Ref",
)(lambda first, second: x.compare(m.answer(first), "==", m.answer(second)))
rule(
    "Clause",
    "Member (is (same as | equal to | identical to) | match | has same answer as) (both | all | each)? of? Group",
    cost=UNUSUAL,
)(lambda one, group: m.over("every", group, x.compare(m.answer(IT), "==", m.answer(one))))


@rule("Clause", "Whole (is | has answers | spell out? | read) InOrder? Values InOrder?")
def _respectively(group: Expression, _: bool | None, values: tuple[Expression, ...], __: bool | None) -> Expression:
    answers = (x.call("nth_answer", place, len(values), m.bound(group)) for place in range(len(values)))
    return x.all_of(x.compare(answer, "==", value) for answer, value in zip(answers, values, strict=True))


rule("Clause", "read? InOrder , Whole (is | spell out? | read) Values")(
    lambda _, group, values: _respectively(group, None, values, None)
)
rule("Clause", "Whole , InOrder , (is | spell | read) Values")(
    lambda group, _, values: _respectively(group, None, values, None)
)
add("Edge", "begin", meaning="first")
add("Edge", "end", "ends", meaning="last")
rule("Clause", "(answers | answer run | run of answers | it) Edge with Letter")(
    lambda end, letter: x.compare(m.answer(m.over(f"{end}_of", m.ANY_QUESTION)), "==", letter)
)
rule("Clause", "(answers | answer run | run of answers | it) Edge with? Values")(
    lambda end, values: _respectively(m.taken(end, len(values), m.ANY_QUESTION), None, values, None)
)
add("InOrder", "respectively", "in that? order")
rule("Values", "Value and Value", "Letter (, | hyphen | then | followed by) Letter")(lambda *values: values)
rule("Values", "Letter (, | hyphen | then) Values")(lambda first, rest: (first, *rest))


# An `Order` is a test of one value against `_OTHER`.

_OTHER = x.Name("other value")
add("Ordering", "earlier", "before it", "less (often | common)?", meaning="<")
add("Ordering", "later", "after it", "greater", "more (often | common)?", meaning=">")
add("Ordering", "exactly? same", "equal", "equally (often | common)", meaning="==")
add("Ordering", "different", "opposite", "not same", meaning="!=")
rule("Order", "Ordering")(lambda relation: x.compare(VALUE, relation, _OTHER))


@rule("Order", "Ordering by Test")
def _by_a_margin(relation: x.Relation, margin: Expression) -> Expression | None:
    return by_a_margin(relation, _OTHER, margin)


rule("Order", "Amount (letter | letters | place | places)? Ordering")(
    lambda amount, relation: _by_a_margin(relation, m.counted(amount, VALUE))
)


@rule("Clause", "Value ,? (compared (with | to) | relative to) Value ,? (is | come) Order")
@rule("Clause", "how does Value compare (with | to) Value .? ((it | them) is)? Order")
def _compared(value: Expression, other: Expression, order: Expression) -> Expression:
    return m.put(m.put(order, VALUE, value), _OTHER, other)


@rule(
    "Clause",
    "(compared (with | to) | relative to) Value ,? Value (is | come) Order",
    "whatever Value is , Value is Order",
)
def _compared_with(other: Expression, value: Expression, order: Expression) -> Expression:
    return _compared(value, other, order)


@rule("Clause", "Value and Product is Ordering", "is Value and Product Ordering", cost=UNUSUAL)
def _two_values(first: Expression, second: Expression, relation: x.Relation) -> Expression | None:
    return x.compare(first, relation, second) if relation in ("==", "!=") else None


rule("Clause", "Value and Product differ by Test", cost=UNUSUAL)(lambda a, b, test: m.put(test, VALUE, distance(a, b)))
rule("Clause", "Value and Product (add up | sum) to Test", cost=UNUSUAL)(
    lambda a, b, test: m.put(test, VALUE, x.arithmetic(a, "+", b))
)
rule("Clause", "numbers of Whole (add up | sum | total) to? Test")(
    lambda group, test: m.put(test, VALUE, m.over("numbers_of", group))
)
rule("Clause", "this is numbered? quiz of Num Plural")(lambda number, group: x.compare(m.how_many(group), "==", number))


@rule("Clause", "Where , Clause", "Where Clause", cost=UNUSUAL + RIVAL)
def _kept_to(place: Expression, clause: Expression) -> Expression | None:
    return narrowed(clause, place)


rule("Clause", "Clause , Where", "Clause open Where close", cost=UNUSUAL + RIVAL)(
    lambda clause, place: narrowed(clause, place)
)
rule("Clause", "Ref and which other? question Collective")(
    lambda one, said: _together(x.compare(IT, "in", x.items([one, m.QUESTION_GAP])), said)
)
rule("Clause", "(answer | letter) (shared by | common to) Group is Test")(
    lambda group, test: Subject(m.ALL, group).doing(m.answered(test))
)
rule("Clause", "Group share (answer | letter) Test")(lambda group, test: Subject(m.ALL, group).doing(m.answered(test)))
rule("Clause", "same letter answers Group")(lambda group: m.over("alike", group))
rule("Clause", "YouChoose Sharing (to | for | in) Group")(lambda _, sharing, group: _together(group, sharing))
rule("Clause", "Value (divide | divides) Value", "does Value divide Value")(
    lambda d, whole: x.compare(x.arithmetic(whole, "%", d), "==", 0)
)


@rule("Clause", "(all of? | every) Noun (come | is | appear) Side (all of? | every | any) Noun")
def _all_before_all(first: Expression, side: x.Relation, second: Expression) -> Expression | None:
    """For two truths, it is enough that no pair of neighbours is out of order."""
    truths = {m.answered(m.equal_to(truth)) for truth in (True, False)}
    if {first, second} != truths or side not in ("<", ">"):
        return None
    earlier, later = (first, second) if side == "<" else (second, first)
    return x.compare(m.how_many(m.both(later, m.put(earlier, IT, x.arithmetic(IT, "+", 1)))), "==", 0)
