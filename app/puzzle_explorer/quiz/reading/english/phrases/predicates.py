"""What is said of a question or a person.

`Predicate` has its verb, `Complement` follows "is", and `Phrase` follows a noun.
"""

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.tree import Expression
from puzzle_explorer.quiz.reading.english import meanings as m
from puzzle_explorer.quiz.reading.english.meanings import IT, VALUE
from puzzle_explorer.quiz.reading.english.phrases.rules import GRAMMAR, RIVAL, UNUSUAL

rule, add = GRAMMAR.rule, GRAMMAR.add

_HONEST, _LYING = x.Truth(True), x.Truth(False)
_ODD_ONE_OUT = x.call("odd_one_out", IT, m.OFFERED)

# The names that a puzzle gives its own tribes come before these.
add("Tribe", "knight", "truthteller", "truth teller", meaning=_HONEST, cost=UNUSUAL)
add("Tribes", "knights", "truthtellers", "truth tellers", meaning=_HONEST, cost=UNUSUAL)
add("Tribe", "knave", "liar", meaning=_LYING, cost=UNUSUAL)
add("Tribes", "knaves", "liars", meaning=_LYING, cost=UNUSUAL)
add("Truth", "honest", "(telling | speaking) (you | me | us)? truth", "being honest", "not lying", meaning=_HONEST)
add(
    "Truth",
    "dishonest",
    "lying",
    "lie",
    "lies",
    "telling (you | me | us)? (lie | lies)",
    "being dishonest",
    "mistaken",
    meaning=_LYING,
)
add("Not", "not", "never")
add("Whereof", "about (Member | Group | it | that | this)", "to (you | me | us)", "there")

# Of one question

add("Kind", "answer", "answers", "letter", "truth (value | values)", "value", "(kind | kinds) (of (person | people))?")
add("Complement", "Numbering (one | question)?", "Where", "Likening", "Answering")
add("Complement", "a Singular", "Complement Whereof", cost=RIVAL)
add("Phrase", "(telling | speaking) truth", meaning=m.answered(m.equal_to(True)))
add("Phrase", "lying", meaning=m.answered(m.equal_to(False)))
add("Phrase", "Answering", "(with | of) Likening", "is? Likening")
add("Predicate", "(has | share) Likening")


@rule("Complement", "Test")
@rule(
    "Answering",
    "(answered | marked | labelled | labeled) (with | by | as)? Test",
    "(with | having) (answer | answers) (of | being)? Test",
)
@rule("Answering", "(with | having) Test (as | for) (its | their)? (answer | answers)")
@rule("Phrase", "(whose | where | for which | to which | in which)? (answer | answers | value) is Test")
@rule("Phrase", "(with | having) Test (answer | answers)")
@rule("Phrase", "(with | having) Test", cost=UNUSUAL)
@rule("Predicate", "(has | contain | hold | take | get | gets) Test", cost=UNUSUAL)
@rule("Phrase", "(containing | holding) Test")
@rule(
    "Predicate",
    "(has | take | get | gets) (answer | answers) of? Test",
    "has Test (as | for) (its | their)? (answer | answers)",
)
@rule("Predicate", "has Test (answer | answers)", "has as (its | their)? answer Test")
def _answered(test: Expression) -> Expression:
    return m.answered(test)


@rule("Phrase", "(whose | where | for which) (answer | answers) Comparing")
@rule("Predicate", "Comparing", "has answer (that | which) Comparing")
@rule("Predicate", "has (answer | answers) (that | which) is Test")
@rule("Phrase", "with answer (that | which) is Test", "with answer (that | which) Comparing")
def _whose_answer(test: Expression) -> Expression:
    return m.answered(test)


@rule("Phrase", "Likeness Value", cost=RIVAL)
def _likened(relation: x.Relation, value: Expression) -> Expression:
    return x.compare(m.answer(IT), relation, value)


rule("Predicate", "has Quality (number | numbers)", cost=UNUSUAL + RIVAL)(lambda test: m.put(test, VALUE, IT))
rule("Phrase", "(for | in | to) which Test is (answer | correct)", "where Test is (answer | correct)")(m.answered)
add("Size", "greater", meaning=">")
add("Size", "less", meaning="<")


@rule("Predicate", "has Size answer than Value")
@rule("Phrase", "with Size answer than Value")
def _with_a_larger_answer(relation: x.Relation, value: Expression) -> Expression:
    return x.compare(m.answer(IT), relation, value)


rule("Phrase", "without answer? Test")(lambda test: x.not_(m.answered(test)))
rule("Phrase", "not Answering")(x.not_)
rule("Answering", "(answered | marked) differently (from | to | than) Member")(
    lambda other: x.compare(m.answer(IT), "!=", m.answer(other))
)
rule("Phrase", "(share | matching) Answer", "share (its | their)? answer with Member")(
    lambda other: x.compare(m.answer(IT), "==", m.answer(other))
)

add("Compares", "equal", "match", "=", "= =", "agree with", "match with", "come to", "make", meaning="==")
add("Compares", "differ from", "disagree with", "contradicts", "≠", meaning="!=")
add("Compares", "come before", "precede", meaning="<", cost=UNUSUAL)
add("Compares", "come after", "follow", meaning=">", cost=UNUSUAL)
add("Compares", "come earlier than", "come alphabetically before", "alphabetically precede", meaning="<")
add("Compares", "come later than", "come alphabetically after", "alphabetically follow", meaning=">")
add("Compares", "exceed", ">", meaning=">")
add("Compares", "<", meaning="<")
add("Compares", "≥", "> =", meaning=">=")
add("Compares", "≤", "< =", meaning="<=")


add("Comparing", "stand Bounded")
add("Elsewhere", "previous", meaning=x.Range(m.SHEET, None, IT))
add("Elsewhere", "later", meaning=x.Range(m.SHEET, IT))
add("Elsewhere", "other", meaning=m.SHEET)


@rule("Comparing", "(does Not)? (equal | match) (a | an | some | any) Elsewhere (answer | one)")
@rule(
    "Test", "Not? (same as | equal to | shared (by | with)) (a | an | some | any) Elsewhere (answer | one | question)"
)
def _given_elsewhere(is_denied: bool | None, answers: Expression) -> Expression:
    return m.denied(x.compare(x.call("count", answers, VALUE), ">", 1), is_denied)


rule("Predicate", "(does Not)? share (its | their)? answer with (a | an | some | any) Elsewhere (question | one)")(
    lambda no, answers: m.answered(_given_elsewhere(no, answers))
)
add(
    "Predicate",
    "has answer (that | which)? no other question (has | share)",
    meaning=m.answered(_given_elsewhere(True, m.SHEET)),
)
rule("Predicate", "has answer (that | which) (appear | is (used | chosen)) Often")(
    lambda often: m.counted(often, x.call("count", m.SHEET, m.answer(IT)))
)


@rule("Comparing", "(does Not?)? Compares Value")
def _comparing(is_denied: bool | None, relation: x.Relation, value: Expression) -> Expression:
    return m.denied(x.compare(VALUE, relation, value), is_denied)


add("Sameness", "(same | identical) Kind as", "Kind (same as | identical to | equal to)", meaning="==")
add("Sameness", "(different | opposite) Kind (from | than | to | as | of)", "Kind different from", meaning="!=")
add("Sameness", "opposite (of | to)", "other Kind (from | than)", "nothing like", meaning="!=")
add(
    "Sameness",
    "just? like",
    "as (honest | dishonest) as",
    "as much Tribe as",
    "no more Tribe than",
    "what",
    "whatever",
    meaning="==",
)


@rule("Likening", "(of | from | in | on)? Sameness Member (is | does | has)?")
def _like(relation: x.Relation, other: Expression) -> Expression:
    return x.compare(m.answer(IT), relation, m.answer(other))


rule("Likening", "Sameness both Members and Member")(
    lambda relation, others, last: m.both(*(_like(relation, other) for other in (*others, last)))
)
rule("Likening", "((one | member | members)? of | from | in | on)? Whose own? kind")(lambda other: _like("==", other))

add("Neighbour", "next (question | one | answer)?", "its successor", meaning="+")
add("Neighbour", "(question | one | answer) immediately? (after | below | follow) (it | them)?", meaning="+")
add("Neighbour", "(question | one | answer) that immediately? follow (it | them)?", meaning="+")
add("Neighbour", "previous (question | one | answer)?", "its predecessor", meaning="-")
add("Neighbour", "(question | one | answer) immediately? (before | above | precede) (it | them)?", meaning="-")
add("Neighbour", "(question | one | answer) that immediately? precede (it | them)?", meaning="-")
add("OwnNumber", "(its | their) (own question? | question) (number | numbers | place | places)", meaning=IT)
add(
    "OwnNumber",
    "(its | their) (number | numbers | place | places)",
    "number of (its | their) own? (question | questions)",
    meaning=IT,
)


@rule("OwnValue", "((answer | that) (to | of))? Neighbour ('s answer?)?")
def _neighbours_answer(side: x.Operator) -> Expression:
    return m.answer(x.arithmetic(IT, side, 1))


add("OwnValue", "OwnNumber")


@rule("Test", "Likeness OwnValue")
@rule("Comparing", "Compares OwnValue")
def _compared_with_its_own(relation: x.Relation, value: Expression) -> Expression:
    return x.compare(VALUE, relation, value)


rule("Test", "OwnNumber")(m.equal_to)
rule("Likening", "Sameness OwnValue")(lambda relation, value: x.compare(m.answer(IT), relation, value))
rule("Phrase", "Likeness OwnValue", cost=RIVAL)(_likened)
rule("Phrase", "with answer Likeness OwnValue")(_likened)
add("Adjoined", "immediately? followed immediately? by", "immediately before", meaning="+")
add("Adjoined", "immediately? preceded immediately? by", "immediately after", meaning="-")


def _adjoined_noun(side: x.Operator, such: Expression) -> Expression | None:
    return x.call("adjoined", m.put(such, IT, x.arithmetic(IT, side, 1))) if m.has(such, m.SHEET) else None


@rule("Complement", "Adjoined (a | an | another)? (Singular | Letter | Figure)")
@rule("Phrase", "Adjoined (a | an | another)? (Singular | Letter | Figure)")
def _adjoined(side: x.Operator, noun: Expression | None, *value: Expression | None) -> Expression | None:
    return _adjoined_noun(side, noun or m.answered(m.equal_to(m.both(*value))))


@rule(
    "Predicate",
    "is (also | always | actually)? Not? Complement",
    "(will | would | should | must | can | has to) Not? is Complement",
    "has (always | Not)? is Complement",
)
@rule(
    "Predicate",
    "does Not Predicate",
    "(does | has | would | will)? (always | only | Not)? Deed",
    "(has | would | will | can) Not Deed",
)
def _is(is_denied: bool | None, complement: Expression) -> Expression:
    return m.denied(complement, is_denied)


add(
    "Deed",
    "(tell | speak | told) (you | me | us)? (only | nothing but)? truth",
    "(speak | answers | answered) (truly | truthfully | honestly)",
    "hold true?",
    "has it correct",
    meaning=m.answered(m.equal_to(True)),
)
add(
    "Deed",
    "lie",
    "lies",
    "lied",
    "(tell | told | speak) (you | me | us)? (only | nothing but)? (lie | lies)",
    "speak falsely",
    "has it all? (incorrect | backwards)",
    "fail (to hold)?",
    meaning=m.answered(m.equal_to(False)),
)
add("Deed", "Deed Whereof", cost=RIVAL)
rule("Predicate", "share Answer", "share (its | their)? answer with Member")(lambda other: _like("==", other))
rule("Predicate", "can Not? is trusted", "is Not? to is trusted")(lambda no: m.answered(m.equal_to(not no)))
rule("Deed", "(belong to | come from) Tribes", "(belong to | come from) Tribe kind")(
    lambda tribe: m.answered(m.equal_to(tribe))
)
rule("Deed", "come Found")(lambda found: x.call("is_at", found, IT))
add("Deed", "(come | appear | stand) Where", "(belong to | come) Likening")
rule("Deed", "(say | tell) something Truth")(lambda truth: m.answered(m.equal_to(truth)))
rule("Deed", "(come | appear | stand) Adjoined (a | an | another) Singular")(_adjoined_noun)
rule("Deed", "precede Ref")(lambda other: x.compare(IT, "<", other))
rule("Deed", "follow Ref")(lambda other: x.compare(IT, ">", other))
rule("Predicate", "Predicate (and | but) Predicate", cost=RIVAL)(m.both)
rule("Predicate", "Predicate , not TribeTest")(lambda said, test: m.both(said, x.not_(m.answered(test))))
rule("Complement", "Found")(lambda found: x.call("is_at", found, IT))
rule("Complement", "either? Found or Found")(lambda *found: x.any_of(x.call("is_at", each, IT) for each in found))
add(
    "Rest",
    "((those | that | answers) of)? all? (others | rest | (other | remaining) Num? (questions | answers | options)?)",
)
add("Unlike", "has (answer (that is)? different | different answer) (from | than | to) Rest", "is odd one out")
add("Unlike", "(has answer that)? (differ | is different) from Rest", "has different answer")
add("Predicate", "Unlike (, which (all agree | is all same))?", meaning=_ODD_ONE_OUT)
add(
    "Phrase",
    "whose answer (differ | is different) from Rest",
    "with (answer different | different answer) (from | than | to) Rest",
    meaning=_ODD_ONE_OUT,
)
rule("Predicate", "Predicate or Predicate", cost=RIVAL)(lambda *parts: x.any_of(parts))
