"""A subject with what is said of it, as a statement or as a question. A `Clause` has no "and" or "if" of its own."""

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.tree import Expression
from puzzle_explorer.quiz.reading.english import meanings as m
from puzzle_explorer.quiz.reading.english.meanings import HERE, IT, THEM, VALUE, Subject
from puzzle_explorer.quiz.reading.english.phrases.rules import GRAMMAR, RIVAL, UNUSUAL

rule, add = GRAMMAR.rule, GRAMMAR.add

# Subjects

add(
    "Asked",
    "(which | what) (question | one | statement) number?",
    "(which | what) of (these | next) Plural?",
    meaning=m.QUESTION_GAP,
)
add("Asked", "question (number | hash)? _", meaning=m.QUESTION_GAP)
add("Asked", "which one of (these | next) Plural?", "which of (these | next) ones", meaning=m.QUESTION_GAP)
add("Asked", "which", "what", "which (number | answer)", "where", meaning=m.QUESTION_GAP, cost=UNUSUAL)
add("Group", "which (two | pair of)? (questions | answers)", "which pair", meaning=m.GROUP_GAP)
add("Group", "which of (these | next) (pairs | pairs of questions)", meaning=m.GROUP_GAP)


@rule("Subject", "Member", "Asked", "Ref 's statement", "(what | everything | all) that? Ref (has? only)? (say | said)")
@rule("Subject", "Tag", cost=2 * UNUSUAL)
def _one(question: Expression) -> Subject:
    return Subject(m.ALL, one=question)


@rule("Subject", "(all of?)? Group (all | each)?")
def _all(group: Expression) -> Subject:
    return Subject(m.ALL, group)


@rule("Subject", "both of? Group", "Group both")
def _both(group: Expression) -> Subject:
    return Subject(m.ALL, group if m.has(group, m.SHEET) else m.taken("only", 2, group))


@rule("Subject", "Amount Noun", "Amount (of | among | out of) (Whole | Alternatives)")
def _some(amount: Expression, *groups: Expression | None) -> Subject:
    return Subject(amount, m.both(*groups))


rule("Subject", "Amount", cost=UNUSUAL)(Subject)
rule("Subject", "of Group , both")(lambda group: Subject(m.ALL, m.taken("only", 2, group)))
rule("Subject", "either Alternatives")(lambda group: Subject(m.EITHER, group))
rule("Subject", "Alternatives")(lambda group: Subject(m.SOME, group))
rule("Subject", "neither Rejects", "neither Alternatives")(lambda group: Subject(m.NONE, group))
add("Everyone", "everyone", "everything", meaning=m.ALL)
add("Everyone", "someone", meaning=m.SOME)
add("Everyone", "nobody", "no one", meaning=m.NONE)
add("Else", "else", meaning=x.compare(IT, "!=", HERE))
rule("Subject", "Everyone Else? Where?")(lambda amount, *places: Subject(amount, m.both(*places)))
add("Subject", "both", meaning=Subject(m.ALL, m.taken("only", 2, m.ANY_QUESTION)), cost=UNUSUAL)


@rule("Subject", "Where ,? Subject", cost=RIVAL)
def _fronted(place: Expression, subject: Subject) -> Subject | None:
    return None if subject.one else subject._replace(group=m.both(subject.group, place))


rule("Subject", "Subject , Where ,")(lambda subject, place: _fronted(place, subject))

# Clauses


@rule("Clause", "Subject Predicate", "is Subject Complement", "does Subject Predicate")
def _says(subject: Subject, predicate: Expression) -> Expression | None:
    return subject.doing(predicate)


@rule("Clause", "Subject is (all | each) Complement", "Subject (would | could | can) (all | each) Saying")
def _each_is(subject: Subject, complement: Expression) -> Expression | None:
    return subject.doing(complement) if subject.amount == m.ALL and not subject.one else None


rule("Clause", "Group is both Complement", "Group (would | could | can) both Saying")(
    lambda group, complement: _both(group).doing(complement)
)


@rule("Clause", "Subject Predicate ,? Where", "Subject Predicate open Where close", cost=RIVAL)
def _says_of_some(subject: Subject, predicate: Expression, place: Expression) -> Expression | None:
    narrowed = _fronted(place, subject)
    return narrowed and narrowed.doing(predicate)


@rule("Clause", "Subject", cost=2 * UNUSUAL)
def _bare_amount(subject: Subject) -> Expression | None:
    """As in a list of answers that are about each other: "None of the above"."""
    is_placed = subject.group in (x.compare(IT, "<", HERE), x.compare(IT, ">", HERE))
    return subject.doing(m.answered(m.equal_to(True))) if is_placed else None


@rule("Clause", "(there (is | exist) | is there) Not? Amount Noun", "(there is | is there) Not? Amount of Group")
def _there_are(is_denied: bool | None, amount: Expression, group: Expression) -> Expression | None:
    return None if amount == m.ALL else m.denied(m.counted(amount, m.how_many(group)), is_denied)


rule("Clause", "Amount Noun (is there | exist) Qualifier?")(lambda a, *parts: _there_are(None, a, m.both(*parts)))
rule("Clause", "(there is | is there) Not? Noun", cost=UNUSUAL)(lambda no, group: _there_are(no, m.SOME, group))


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


@rule("Clause", "Value is Test", "is Value Test", "Value Comparing", "(does | is) Value Comparing")
def _passes(value: Expression, test: Expression) -> Expression:
    return m.put(test, VALUE, value)


rule("Clause", "Value (come | falls | lies) between Value and Product")(
    lambda middle, first, last: x.Chain((first, middle, last), ("<", "<"))
)

add("Comparison", "(more | greater number of)", meaning=">")
add("Comparison", "less", meaning="<")
add("Comparison", "(exactly | only)? as many", "same number of", "equal number of", "equal numbers of", meaning="==")
add("Comparison", "at least as many", "no less", meaning=">=")
add("Comparison", "at most as many", "no more", meaning="<=")


@rule("Clause", "(there is | is there) Comparison Plural (than | as | and) (there is)? Plural")
def _more_of(relation: x.Relation, first: Expression, second: Expression) -> Expression:
    places = [part for part in m.conjuncts(second) if not m.has(part, m.SHEET)]
    has_own_place = any(not m.has(part, m.SHEET) for part in m.conjuncts(first))
    shared = [] if has_own_place or not m.has(second, m.SHEET) else places
    return x.compare(m.how_many(m.both(first, *shared)), relation, m.how_many(second))


rule("Clause", "Where ,? there is Amount Noun")(
    lambda place, amount, noun: _there_are(None, amount, m.both(place, noun))
)
rule("Clause", "there is Comparison Plural (than | as) Phrase")(_more_of)
rule("Clause", "how many more Plural (is there)? than Plural (is there)?")(
    lambda more, fewer: x.compare(x.arithmetic(m.how_many(more), "-", m.how_many(fewer)), "==", m.VALUE_GAP)
)
rule("Clause", "(in | for) Subject is answer Test", "(in | for) Subject is Test answer")(
    lambda subject, test: subject.doing(m.answered(test))
)
rule("Clause", "there is (exactly)? twice as many Plural as Plural")(
    lambda more, fewer: x.compare(m.how_many(more), "==", x.arithmetic(2, "*", m.how_many(fewer)))
)
rule("Clause", "there is (exactly)? Num more Noun than Plural")(
    lambda lead, more, fewer: x.compare(m.how_many(more), "==", x.arithmetic(m.how_many(fewer), "+", lead))
)
rule("Clause", "Comparison Plural (than | as) Plural Predicate")(
    lambda relation, first, second, said: _more_of(relation, m.both(first, said), m.both(second, said))
)
rule("Clause", "this? quiz (has | contains) Amount Noun")(lambda amount, noun: _there_are(None, amount, noun))
rule("Clause", "Member imply Member")(lambda first, second: x.implies(m.answer(first), m.answer(second)))
rule("Clause", "there is Amount Letter Where?")(
    lambda amount, letter, place: _there_are(None, amount, m.both(m.answered(m.equal_to(letter)), place))
)
rule("Clause", "Plural outnumber Plural")(lambda first, second: _more_of(">", first, second))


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
    return x.compare(m.how_many(m.both(noun, group, first)), relation, m.how_many(m.both(noun, group, *second)))


@rule("Clause", "Whole (is | has answers) InOrder? Values InOrder?")
def _respectively(group: Expression, _: bool | None, values: tuple[Expression, ...], __: bool | None) -> Expression:
    answers = (x.call("nth_answer", place, len(values), m.bound(group)) for place in range(len(values)))
    return x.all_of(x.compare(answer, "==", value) for answer, value in zip(answers, values, strict=True))


add("InOrder", "respectively", "in that? order")
rule("Values", "Value and Value", "Letter (, | hyphen) Letter")(lambda *values: values)
rule("Values", "Letter (, | hyphen) Values")(lambda first, rest: (first, *rest))


add("Order", "earlier", "before it", "less", meaning="<")
add("Order", "later", "after it", "greater", meaning=">")
add("Order", "same", "equal", meaning="==")
add("Order", "different", meaning="!=")
rule("Clause", "compared (with | to) Value ,? Value (is | come) Order")(lambda b, a, order: x.compare(a, order, b))
rule("Clause", "(this is numbered? quiz of | this quiz (has | contains)) Num Plural")(
    lambda number, group: x.compare(m.how_many(group), "==", number)
)

# Whole questions

add("Sentence", "Statement")
add("Choice", "(which | what) one? (of (these | next))? (question | questions | option | options | answer)? below?")
add("Choice", "(choose | select | pick) (question | option) (that | which)")
add("Verdict", "true", "correct", meaning=m.VALUE_GAP)
add("Verdict", "false", "incorrect", "not (true | correct)", meaning=x.Not(m.VALUE_GAP))
rule("Which", "Choice (about (this? quiz | answers))? is Verdict")(lambda _, verdict: verdict)
add("Which", "Choice hold", meaning=m.VALUE_GAP)
add("Which", "(choose | select | pick) Verdict (question | option)", "Verdict (question | option) is")


@rule("Sentence", "(find | give | write down? | enter | calculate | state)? Value", "how much is Value", cost=UNUSUAL)
def _wanted(value: Expression) -> Expression | None:
    return None if m.has(value, *m.GAPS) or isinstance(value, x.Truth) else x.compare(value, "==", m.VALUE_GAP)


rule("Sentence", "count Whole")(lambda group: _wanted(m.how_many(group)))
rule("Sentence", "(what does you get (if | when) you)? Result", "Value (= | is | equal)")(_wanted)
rule("Sentence", "what does Whole add up to")(lambda group: _wanted(m.over("sum_of", group)))
rule("Sentence", "what does Value equal")(_wanted)
rule(
    "Sentence",
    "what (answer | letter) does Ref has",
    "(what | which) letter answers Ref",
    "what does you answer (for | to) Ref",
)(lambda question: _wanted(m.answer(question)))
