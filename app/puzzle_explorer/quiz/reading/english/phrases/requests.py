"""Whole questions: what is asked for, what is to be worked out step by step, and stems of several sentences."""

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.tree import Expression
from puzzle_explorer.quiz.reading.english import meanings as m
from puzzle_explorer.quiz.reading.english.discourse import (
    about,
    about_one,
    narrowed,
)
from puzzle_explorer.quiz.reading.english.meanings import HERE, IT, VALUE
from puzzle_explorer.quiz.reading.english.phrases.letters import the_only_letter
from puzzle_explorer.quiz.reading.english.phrases.rules import GRAMMAR, RIVAL, UNUSUAL
from puzzle_explorer.quiz.reading.english.phrases.values import operation

rule, add = GRAMMAR.rule, GRAMMAR.add

add("Sentence", "Statement")
add(
    "Choice",
    "(which | what) one? (of (these | next)? Num?)? (question | questions | option | options | answer)? below?",
)
add(
    "Choice",
    "Command (question | option | one) (that | which)",
    "(exactly | only)? one of (these | next) (questions | options)?",
)
add("Verdict", "true", "correct", "case", "so", meaning=m.VALUE_GAP)
add("Verdict", "false", "incorrect", "not (true | correct)", meaning=x.Not(m.VALUE_GAP))
add("OfQuiz", "(about | of | for) (this | your)? (quiz | answers)")
rule("Which", "Choice OfQuiz? is Verdict one? OfQuiz? (. which (one | is it)?)?")(lambda _, __, verdict, ___: verdict)
add(
    "Which",
    "Choice OfQuiz? (hold | applies) true? OfQuiz?",
    "Choice (describes | call) (this | your)? (quiz | answers)",
    meaning=m.VALUE_GAP,
)
rule("Which", "Command (one | only)? Verdict (question | option | one) OfQuiz?")(lambda _, verdict, __: verdict)
add("Which", "Verdict (question | option) is")
add("Topic", "Group")
rule("Topic", "letter? Letter")(lambda letter: x.compare(VALUE, "==", letter))
rule("Which", "what can (is said | you say) (about | of) Topic")(lambda topic: m.on_topic(topic, m.VALUE_GAP))
rule("Topic", "Member")(lambda one: x.compare(IT, "==", one))
rule("Which", "Choice is Verdict (about | of) Topic")(lambda _, verdict, topic: m.on_topic(topic, verdict))
rule("Which", "Choice (about | of) Topic is Verdict")(lambda _, topic, verdict: m.on_topic(topic, verdict))

add(
    "Command",
    "find",
    "choose here?",
    "write (down | in)?",
    "calculate",
    "compute",
    "work out",
    "state",
    "determine",
    "name",
)
add("Command", "identify", "record", "copy", "repeat", "count", "tell me", "say")


@rule("Sentence", "Value", "how much is Value", cost=UNUSUAL)
def _wanted(value: Expression) -> Expression | None:
    return None if m.has(value, *m.GAPS) or isinstance(value, x.Truth) else x.compare(value, "==", m.VALUE_GAP)


rule("Sentence", "Command Sentence here?", cost=RIVAL)(lambda _, asked: asked if m.has(asked, *m.GAPS) else None)
rule("Sentence", "count up? Whole (. how many (is there | does you (get | find)))?")(
    lambda group: _wanted(m.how_many(group))
)
rule(
    "Sentence",
    "(what does you get (if | when | by) you?)? Result (."
    " (what (does you get | is (answer | it)) | answer is | you get))?",
    "Value (= | is | equal)",
)(_wanted)
rule("Sentence", "(if | when) you Result ,? (what does)? you get")(_wanted)
rule("Sentence", "Value (= | is | equal) _", "_ (= | is | equal) Value")(_wanted)
rule("Sentence", "(what is)? square root of Value")(
    lambda value: m.both(
        x.compare(x.arithmetic(m.VALUE_GAP, "*", m.VALUE_GAP), "==", value), x.compare(m.VALUE_GAP, ">=", 0)
    )
)
rule(
    "Sentence",
    "what number? must (is added | you add) to Value to (get | make | reach) Value",
    "what number ,? when? added to Value ,? make Value",
)(lambda part, whole: _wanted(x.arithmetic(whole, "-", part)))
rule("Sentence", "what does Whole add up to")(lambda group: _wanted(m.over("sum_of", group)))
rule("Sentence", "what does Value equal")(_wanted)
rule(
    "Sentence",
    "(what | which) (answer | letter) does Ref (has | get | take)",
    "how is Ref answered",
    "(what | which) (letter | answer | number) (goes in | belong (to | in)) Ref",
    "(what | which) letter answers Ref",
)(lambda question: _wanted(m.answer(question)))
rule("Sentence", "(what | which) (answer | letter | option | number)? YouChoose (for | to | in | on) Ref")(
    lambda _, question: _wanted(m.answer(question))
)
rule("Sentence", "Likening", cost=2 * UNUSUAL)(lambda like: m.put(like, IT, m.QUESTION_GAP))


@rule("Sentence", "Where , Sentence", cost=2 * UNUSUAL)
def _asked_there(place: Expression, asked: Expression) -> Expression | None:
    if kept := narrowed(asked, place):
        return kept
    return m.both(m.put(place, IT, m.QUESTION_GAP), asked) if m.has(asked, m.QUESTION_GAP) else None


add(
    "Sentence",
    "Command (any | whichever | whatever) (answer | letter | option) (you (like | want | wish | prefer))?",
    meaning=x.compare(m.answer(HERE), "==", m.VALUE_GAP),
)
rule("Sentence", "Sentence (, | .) Where", "Sentence open Where close", cost=2 * UNUSUAL)(narrowed)

# Stems of two sentences

add("Consider", "look (at | back at | ahead to)", "consider", "take", "see", "check", "go to", "think about", "as for")
rule("Sentence", "Consider Member (. | , | ; | :) Sentence")(lambda _, one, asked: about_one(one, asked))


@rule("Sentence", "Consider only? Group (. | , | ; | :) Sentence")
def _about_those(_: bool, group: Expression, asked: Expression) -> Expression | None:
    resolved = about(group, asked)
    return resolved if resolved != asked else narrowed(asked, group)


add("WhichIsIt", "which (one | question)? (is it)?", "where (is it)?", "what is its number", meaning=m.QUESTION_GAP)
add("WhichIsIt", "it is Position")


@rule("Sentence", "(there is (exactly | only) one | (exactly | only) one) Singular Predicate? (. | ; | :) WhichIsIt")
def _the_one(group: Expression, predicate: Expression | None, question: Expression) -> Expression:
    return x.call("is_at", m.over("only_of", m.both(group, predicate)), question)


@rule("Sentence", "(exactly | only) one (letter | answer) Habit (. | ; | :) which (one | letter)? (is it)?")
def _the_one_letter(habit: Expression) -> Expression:
    return the_only_letter(habit, m.VALUE_GAP)


# Sums to be done, step by step. A `Step` is what becomes of `VALUE`.

rule("Result", "(subtract | take) Value away? from Value")(lambda less, base: x.arithmetic(base, "-", less))
rule("Result", "add Value (to | and) Value")(operation("+"))
rule("Result", "multiply Value (by | and) Value")(operation("*"))
rule("Result", "divide Value by Value")(operation("/"))
rule("Result", "(add | sum) (up | together)? Whole (up | together)?")(lambda group: m.over("sum_of", group))
rule("Result", "add (up | together)? question? numbers of Whole")(lambda group: m.over("numbers_of", group))
rule("Result", "multiply together? Whole together?")(lambda group: m.over("product_of", group))
rule("Result", "count up? Whole", cost=RIVAL)(m.how_many)
add("Result", "(take | start with) Value")
add("Work", "double", meaning=x.arithmetic(2, "*", VALUE))
add("Work", "triple", meaning=x.arithmetic(3, "*", VALUE))
add("Work", "halve", meaning=x.arithmetic(VALUE, "/", 2))
add("Work", "square", meaning=x.arithmetic(VALUE, "**", 2))
add("Work", "negate", meaning=x.Signed("-", VALUE))
rule("Result", "Work Factor")(lambda work, value: m.put(work, VALUE, value))
add("It", "it", "that", "this", "answer", "total")
add("Step", "Work It")
rule("Step", "add Value (to It)?")(lambda value, _: x.arithmetic(VALUE, "+", value))
rule("Step", "(subtract | take away) Value (from It)?")(lambda value, _: x.arithmetic(VALUE, "-", value))
rule("Step", "subtract It from Value")(lambda _, value: x.arithmetic(value, "-", VALUE))
rule("Step", "multiply It? by Value")(lambda _, value: x.arithmetic(VALUE, "*", value))
rule("Step", "divide It? by Value")(lambda _, value: x.arithmetic(VALUE, "/", value))
rule("Result", "Result (, | . | ; | and | then)+ Step")(lambda value, step: m.put(step, VALUE, value))
