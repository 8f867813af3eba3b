"""What people say, would say, and say of each other's words."""

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.tree import Expression
from puzzle_explorer.quiz.reading.english import meanings as m
from puzzle_explorer.quiz.reading.english.meanings import HERE, IT, Subject
from puzzle_explorer.quiz.reading.english.phrases.rules import GRAMMAR

rule, add = GRAMMAR.rule, GRAMMAR.add


@rule("Joined", "only (Tribe | Tribes) (would | could | can) say that? Joined")
def _only_one_tribe(one: Expression | None, many: Expression | None, statement: Expression) -> Expression:
    return m.denied(statement, (one or many) == x.Truth(False))


@rule("Joined", "(Tribe | Tribes) (would | could | can) Not? say that? Joined")
def _a_tribe(one: Expression | None, many: Expression | None, no: bool | None, statement: Expression) -> Expression:
    return m.denied(_only_one_tribe(one, many, statement), no)


@rule("Joined", "Ref (say | said | is saying) (me | you | us)? that? Joined")
def _hearsay(speaker: Expression, statement: Expression) -> Expression:
    return x.call("hearsay", x.compare(m.answer(speaker), "==", m.put(statement, m.PRONOUN, speaker)))


add("Asking", "if (you | i | someone) (is to)? ask")
add("Reply", "yes", meaning=True)
add("Reply", "no", meaning=False)


@rule("Joined", "Asking Ref (whether | if) Joined ,? (he | i) (would | will) (say | answer) Reply")
def _would_reply(_asking: bool, speaker: Expression, statement: Expression, is_yes: bool) -> Expression:
    return _if_asked(speaker, m.denied(statement, not is_yes))


@rule("Joined", "Ref is Truth when (he | i) (say | said) that? Joined")
def _right_to_say(speaker: Expression, truth: Expression, statement: Expression) -> Expression:
    return m.denied(m.put(statement, m.PRONOUN, speaker), truth == x.Truth(False))


@rule("Joined", "if (you | i) (is to)? ask Ref ,? (he | i) would say (you | me)? that? Joined")
def _if_asked(speaker: Expression, statement: Expression) -> Expression:
    return x.compare(m.answer(speaker), "==", m.put(statement, m.PRONOUN, speaker))


@rule("Clause", "(you (can | should))? (does? Not)? believe Ref")
def _trusted(is_denied: bool | None, who: Expression) -> Expression:
    return x.compare(m.answer(who), "==", not is_denied)


# What is told of a speaker, with the verb: "denies that …", "calls Bo a liar"

add("Speech", "Statement", "(yes | no | oh | ah | nonsense | believe me | honestly | listen | look) , Statement")
add("Speech", "Statement yes", "Statement ,? (and that is truth | i swear | believe me | you know)")
add(
    "Speech", "(denies | denied) (it | this | that)", "(disagree | disagreed)", meaning=x.not_(m.answer(m.LAST_SPEAKER))
)
add("Speech", "i? (agree | agreed)", meaning=m.answer(m.LAST_SPEAKER))
add("Speech", "i disagree", "not (true | so)", "nonsense", meaning=x.not_(m.answer(m.LAST_SPEAKER)))
rule("Speech", "i? (agree | agreed) with Ref")(m.answer)
rule("Speech", "i? (disagree | disagreed | does not agree) with Ref")(lambda other: x.not_(m.answer(other)))
rule("Speech", "Statement no")(x.not_)
rule("Speech", "(denies | denied) that? Statement")(x.not_)
rule("Speech", "(say | said) to is Complement")(lambda it: m.put(it, IT, HERE))
rule("Speech", "(denies | denied) being Complement")(lambda it: x.not_(m.put(it, IT, HERE)))


@rule("Speech", "(call | called) Subject Test", "(accuses | accused) Subject of being? Test")
def _calls(subject: Subject, test: Expression) -> Expression:
    return subject.doing(m.answered(test))
