"""What is said of a question or a person.

`Predicate` has its verb, `Complement` follows "is", and `Phrase` follows a noun. `Collective` is said of a whole group.
"""

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.tree import Expression
from puzzle_explorer.quiz.reading.english import meanings as m
from puzzle_explorer.quiz.reading.english.meanings import IT, THEM, VALUE
from puzzle_explorer.quiz.reading.english.phrases.rules import GRAMMAR, RIVAL, UNUSUAL

rule, add = GRAMMAR.rule, GRAMMAR.add

_HONEST, _LYING = x.Truth(True), x.Truth(False)

# The names that a puzzle gives its own tribes come before these.
add("Tribe", "knight", "truthteller", "truth teller", meaning=_HONEST, cost=UNUSUAL)
add("Tribes", "knights", "truthtellers", "truth tellers", meaning=_HONEST, cost=UNUSUAL)
add("Tribe", "knave", "liar", meaning=_LYING, cost=UNUSUAL)
add("Tribes", "knaves", "liars", meaning=_LYING, cost=UNUSUAL)
add("Truth", "honest", "(telling | speaking) truth", "not lying", meaning=_HONEST)
add("Truth", "dishonest", "lying", "lie", "lies", "telling (lie | lies)", meaning=_LYING)
add("Not", "not", "never")

# Of one question

add("Kind", "answer", "answers", "letter", "truth (value | values)", "value", "(kind | kinds) (of (person | people))?")
add("Complement", "Numbering (one | question)?", "located? Where", "Likening", "Answering")
add("Phrase", "Answering", "(with | of) Likening", "is? Likening")
add("Predicate", "(has | share) Likening")


@rule("Complement", "Test")
@rule(
    "Answering", "(answered | marked) (with | by | as)? Test", "(with | having) (answer | answers) (of | being)? Test"
)
@rule("Answering", "(with | having) Test (as | for) (its | their)? (answer | answers)")
@rule("Phrase", "(whose | where | for which | to which | in which)? (answer | answers | value) is Test")
@rule("Phrase", "(with | having) Test (answer | answers)")
@rule("Phrase", "(with | having) Test", cost=UNUSUAL)
@rule("Predicate", "has Test", cost=UNUSUAL)
@rule("Predicate", "has (answer | answers) of? Test", "has Test (as | for) (its | their)? (answer | answers)")
@rule("Predicate", "has Test (answer | answers)", "has as (its | their)? answer Test")
def _answered(test: Expression) -> Expression:
    return m.answered(test)


@rule("Phrase", "(whose | where | for which) (answer | answers) Comparing")
@rule("Predicate", "Comparing", "has answer (that | which) Comparing")
@rule("Predicate", "has answer (that | which) is Test")
@rule("Phrase", "with answer (that | which) is Test", "with answer (that | which) Comparing")
def _whose_answer(test: Expression) -> Expression:
    return m.answered(test)


@rule("Phrase", "Likeness Value", cost=RIVAL)
def _likened(relation: x.Relation, value: Expression) -> Expression:
    return x.compare(m.answer(IT), relation, value)


rule("Phrase", "without answer? Test")(lambda test: x.not_(m.answered(test)))
rule("Phrase", "not Answering")(x.not_)

add("Compares", "equal", "match", "=", "= =", "agree with", "come to", meaning="==")
add("Compares", "differ from", "disagree with", "contradicts", "≠", meaning="!=")
add("Compares", "come before", meaning="<", cost=UNUSUAL)
add("Compares", "come after", meaning=">", cost=UNUSUAL)
add("Compares", "come earlier than", meaning="<")
add("Compares", "come later than", meaning=">")
add("Compares", "exceed", ">", meaning=">")
add("Compares", "<", meaning="<")
add("Compares", "≥", "> =", meaning=">=")
add("Compares", "≤", "< =", meaning="<=")


@rule("Comparing", "(does Not?)? Compares Value")
def _comparing(is_denied: bool | None, relation: x.Relation, value: Expression) -> Expression:
    return m.denied(x.compare(VALUE, relation, value), is_denied)


add("Sameness", "(same | identical) Kind as", "Kind (same as | identical to | equal to)", meaning="==")
add("Sameness", "(different | opposite) Kind (from | than | to | as | of)", "Kind different from", meaning="!=")
add("Sameness", "opposite of", meaning="!=")
add("Sameness", "like", "as (honest | dishonest) as", meaning="==")


@rule("Likening", "(of | from | in)? Sameness Member (is | does | has)?")
def _like(relation: x.Relation, other: Expression) -> Expression:
    return x.compare(m.answer(IT), relation, m.answer(other))


add(
    "Neighbour",
    "next (question | one | answer)?",
    "(question | one | answer) immediately? after (it | them)",
    meaning="+",
)
add(
    "Neighbour",
    "previous (question | one | answer)?",
    "(question | one | answer) immediately? before (it | them)",
    meaning="-",
)
add("Neighbour", "its successor", meaning="+")
add("Neighbour", "its predecessor", meaning="-")


@rule("Phrase", "(with | having | (that | which) has) Sameness Neighbour", "whose answer is Likeness Neighbour")
@rule("Predicate", "has Sameness Neighbour", "is Likeness Neighbour")
def _like_its_neighbour(relation: x.Relation, side: x.Operator) -> Expression:
    return x.compare(m.answer(IT), relation, m.answer(x.arithmetic(IT, side, 1)))


rule("Phrase", "whose answer is Likeness? its own? (number | question number)")(
    lambda relation: x.compare(m.answer(IT), relation or "==", IT)
)


@rule(
    "Predicate",
    "is (also | always | actually)? Not? Complement",
    "(will | must | can | may | has to) Not? is Complement",
)
@rule("Predicate", "does Not Predicate", "does? (always | only | Not)? Deed")
def _is(is_denied: bool | None, complement: Expression) -> Expression:
    return m.denied(complement, is_denied)


add("Deed", "(tell | speak | told) truth", "speak truly", "hold", meaning=m.answered(m.equal_to(True)))
add("Deed", "lie", "lies", "lied", "(tell | told) (lie | lies)", meaning=m.answered(m.equal_to(False)))
rule("Predicate", "share Answer", "share (its | their)? answer with Member")(lambda other: _like("==", other))
rule("Predicate", "can Not? is trusted", "is Not? to is trusted")(lambda no: m.answered(m.equal_to(not no)))
rule("Predicate", "(equal | match | is equal to) (its | their) own? question? (number | numbers | place)")(
    lambda: x.compare(m.answer(IT), "==", IT)
)
rule("Deed", "belong to Tribes", "belong to Tribe kind")(lambda tribe: m.answered(m.equal_to(tribe)))
rule("Deed", "come Found")(lambda found: x.call("is_at", found, IT))
add("Deed", "(come | appear) Where", "belong to Likening")
rule("Deed", "precede Ref")(lambda other: x.compare(IT, "<", other))
rule("Deed", "follow Ref")(lambda other: x.compare(IT, ">", other))
rule("Predicate", "Predicate (and | but) Predicate", cost=RIVAL)(m.both)
rule("Predicate", "Predicate , not TribeTest")(lambda said, test: m.both(said, x.not_(m.answered(test))))
rule("Complement", "Found")(lambda found: x.call("is_at", found, IT))
rule("Complement", "either? Found or Found")(lambda *found: x.any_of(x.call("is_at", each, IT) for each in found))
add("Rest", "others", "rest", "other Num? (questions | answers | options)?")
add("Unlike", "has (answer (that is)? different | different answer) (from | than | to) Rest", "is odd one out")
add("Unlike", "(has answer that)? (differ | is different) from Rest", "has different answer")
add("Predicate", "Unlike (, which all agree)?", meaning=x.call("odd_one_out", IT, m.OFFERED))
rule("Predicate", "Predicate or Predicate", cost=RIVAL)(lambda *parts: x.any_of(parts))


@rule("Predicate", "(would | could | can | will) Not? say (you | me)? that? Joined")
def _would_say(is_denied: bool | None, statement: Expression) -> Expression:
    """A knight says just what is true, and a knave just what is false."""
    return m.denied(x.compare(m.answer(IT), "==", m.put(statement, m.PRONOUN, IT)), is_denied)


rule("Saying", "say (you | me)? that? Joined")(lambda statement: _would_say(None, statement))


@rule("Predicate", "(would | could | can | will) Not? call Member Test")
def _would_call(is_denied: bool | None, other: Expression, test: Expression) -> Expression:
    return _would_say(is_denied, m.put(test, VALUE, m.answer(other)))


# Of a whole group

_ALIKE, _DISTINCT = m.over("alike", THEM), m.over("distinct", THEM)

add(
    "Together",
    "(all | both)? (of | from | in)? (same | identical | one) Kind?",
    "(all | both)? (alike | equal | logically? equivalent)",
    meaning=_ALIKE,
)
add("Together", "all? (of | from | in)? (different | distinct | opposite) Kind? (from each other)?", meaning=_DISTINCT)
add("Together", "opposites", "unequal", "unlike", meaning=_DISTINCT)
add("Sharing", "(same | identical | matching | equal) Kind", meaning=_ALIKE)
add("Sharing", "(different | distinct | opposite) Kind", meaning=_DISTINCT)
add("Collective", "(all | both)? (match | agree | share answer)", meaning=_ALIKE)
add("Collective", "all? (differ | disagree)", meaning=_DISTINCT)


@rule("Together", "(exactly? Num | how (far | many)) (letter | letters | places | place)? apart")
def _apart(distance: int | None) -> Expression:
    return x.compare(m.over("distance_of", THEM), "==", m.VALUE_GAP if distance is None else distance)


rule("Together", "Relation Num (letter | letters | places | place)? apart")(
    lambda relation, distance: x.compare(m.over("distance_of", THEM), relation, distance)
)
rule("Collective", "differ by exactly? Num")(_apart)
add("Together", "(consecutive | next to each other) letters?", meaning=_apart(1))
rule("Collective", "(add up | sum | total) to? Test")(lambda test: m.put(test, VALUE, m.over("sum_of", THEM)))


@rule("Collective", "(all | both)? is Not? Together", "(does Not)? (all | both)? (has | share | belong to) Sharing")
def _collective(is_denied: bool | None, together: Expression) -> Expression:
    return m.denied(together, is_denied)


@rule("Collective", "is Not (both | all) Complement", "(does | can) Not (both | all) Predicate")
def _not_all(_denied: bool, complement: Expression) -> Expression:
    return x.Not(m.over("every", THEM, complement))


@rule("Collective", "is either? (both | all) Test ,? or (both | all) Test")
def _all_one_or_all_another(*tests: Expression) -> Expression:
    return x.any_of(m.over("every", THEM, m.answered(test)) for test in tests)
