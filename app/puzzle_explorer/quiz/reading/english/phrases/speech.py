"""What people say, would say, and say of each other's words."""

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.formula.tree import Expression
from puzzle_explorer.quiz.reading.english import meanings as m
from puzzle_explorer.quiz.reading.english.meanings import HERE, IT, VALUE, Subject
from puzzle_explorer.quiz.reading.english.phrases.rules import GRAMMAR, RIVAL, UNUSUAL

rule, add = GRAMMAR.rule, GRAMMAR.add


add("Would", "would", "could", "can", "will")


def _in_the_mouth_of(speaker: Expression, statement: Expression) -> Expression:
    return m.put(statement, m.PRONOUN, x.call("himself", speaker))


@rule("Saying", "say (you | me)? that? Joined")
def _saying(statement: Expression) -> Expression:
    """A knight says just what is true, and a knave just what is false."""
    return x.compare(m.answer(IT), "==", _in_the_mouth_of(IT, statement))


rule("Saying", "deny that? Joined")(lambda statement: _saying(x.not_(statement)))
rule("Saying", "say to is Complement", "say to? being Complement")(_saying)
rule("Saying", "deny being Complement")(lambda complement: _saying(x.not_(complement)))
rule("Saying", "call Member as? Test", "accuse Member of being? Test")(
    lambda other, test: _saying(m.put(test, VALUE, m.answer(other)))
)
rule("Saying", "(answer | say) Reply (if | when) (you | i)? ask he? (whether | if) Joined")(
    lambda is_yes, statement: _saying(m.denied(statement, not is_yes))
)
rule("Saying", "agree with Ref")(lambda other: _saying(m.answer(other)))
rule("Saying", "(disagree with | contradict) Ref")(lambda other: _saying(x.not_(m.answer(other))))
add("Saying", "Saying ,? if (you | i)? ask he?")
rule("Predicate", "Would Not? Saying")(lambda _, is_denied, saying: m.denied(saying, is_denied))


@rule("Joined", "(someone | whoever | everyone) who? say that? Joined (is Truth | is Tribe | lies)")
def _whoever_says(statement: Expression, *truth: Expression | None) -> Expression:
    return m.denied(statement, x.Truth(True) not in truth)


rule("Joined", "(someone | whoever | everyone) who? call Member Test (is Truth | is Tribe | lies)")(
    lambda one, test, *truth: _whoever_says(m.put(test, VALUE, m.answer(one)), *truth)
)
rule("Joined", "it (would is | is) Holds to call Member Test")(
    lambda holds, one, test: m.denied(m.put(test, VALUE, m.answer(one)), not holds)
)


@rule("Joined", "only (Tribe | Tribes) (would | could | can) say that? Joined")
def _only_one_tribe(one: Expression | None, many: Expression | None, statement: Expression) -> Expression:
    return m.denied(statement, (one or many) == x.Truth(False))


@rule("Joined", "(Tribe | Tribes) (would | could | can) Not? say that? Joined")
def _a_tribe(one: Expression | None, many: Expression | None, no: bool | None, statement: Expression) -> Expression:
    return m.denied(_only_one_tribe(one, many, statement), no)


rule("Joined", "no Tribe (would | could | can) say that? Joined")(lambda tribe, said: _a_tribe(tribe, None, True, said))


@rule(
    "Joined", "Ref (has | only | once)* (say | said | is saying) (me | you | us)? (earlier | yesterday)? that? Joined"
)
def _hearsay(speaker: Expression, statement: Expression) -> Expression:
    return x.call("hearsay", x.compare(m.answer(speaker), "==", _in_the_mouth_of(speaker, statement)))


rule("Joined", "Ref (has | only | once)* (say | said) to is Complement")(
    lambda who, said: _hearsay(who, m.put(said, IT, who))
)
rule("Joined", "Ref (has | only | once)* (calls | called) Member Test")(
    lambda who, other, test: _hearsay(who, m.put(test, VALUE, m.answer(other)))
)
rule("Joined", "according to Ref , Joined")(_hearsay)
add("Asking", "(if (you | i | someone) (is to)? | were you to | should you | suppose you) ask", "ask")
add("Reply", "yes", meaning=True)
add("Reply", "no", meaning=False)


@rule("Joined", "Asking Ref (whether | if) Joined ,? and? (he | i) (would | will) (say | answer | reply) you? Reply")
def _would_reply(_asking: bool, speaker: Expression, statement: Expression, is_yes: bool) -> Expression:
    return _if_asked(speaker, m.denied(statement, not is_yes))


@rule("Joined", "Ref is Truth ((when | if) (he | i) (say | said) | to say | in saying) that? Joined")
def _right_to_say(speaker: Expression, truth: Expression, statement: Expression) -> Expression:
    return m.denied(_in_the_mouth_of(speaker, statement), truth == x.Truth(False))


rule("Joined", "Asking Ref Whereof? ,? and? (he | i) Would Not? Saying")(
    lambda _, who, __, ___, no, saying: m.denied(m.put(saying, IT, who), no)
)
add("Joined", "(if | when) ask , Joined")


def _if_asked(speaker: Expression, statement: Expression) -> Expression:
    return x.compare(m.answer(speaker), "==", _in_the_mouth_of(speaker, statement))


@rule("Clause", "(you (can | should | must | may))? (does? Not)? believe (a words | anything | what)? Ref say?")
def _trusted(is_denied: bool | None, who: Expression) -> Expression:
    return x.compare(m.answer(who), "==", not is_denied)


# Whom a speaker turns to

rule("Statement", "(as for)? Ref (, | . | -) Statement", cost=RIVAL)(
    lambda who, said: m.put(said, m.PRONOUN, who) if m.has(said, m.PRONOUN) else None
)


@rule("Speech", "Named , Statement")
def _addressed(listener: Expression, statement: Expression) -> Expression | None:
    return m.put(statement, m.LISTENER, listener) if m.has(statement, m.LISTENER) else None


rule("Speech", "Subject (. | : | -) (both | all)? Test", cost=2 * UNUSUAL)(
    lambda who, test: who.doing(m.answered(test))
)
rule("Speech", "Statement , Named")(lambda statement, listener: _addressed(listener, statement))
rule("Speech", "you? Tribe", cost=3 * UNUSUAL)(lambda tribe: x.compare(m.answer(m.LISTENER), "==", tribe))

# What is told of a speaker, with the verb: "denies that …", "calls Bo a liar"

add("Speech", "Statement", "(yes | no | nay | nonsense | rubbish | true | wrong | not so) (, | - | ;) Speech")
add("Speech", "Statement yes")
add(
    "Speech", "(denies | denied) (it | this | that)", "(disagree | disagreed)", meaning=x.not_(m.answer(m.LAST_SPEAKER))
)
add(
    "Speech",
    "i? (agree | agreed)",
    "(confirms | confirmed) (it | this | that)",
    "true",
    "correct",
    meaning=m.answer(m.LAST_SPEAKER),
)
add(
    "Speech",
    "i disagree",
    "not (true | so)",
    "nonsense",
    "rubbish",
    "lies",
    "false",
    "incorrect",
    meaning=x.not_(m.answer(m.LAST_SPEAKER)),
)
rule(
    "Speech",
    "i? (agree | agreed | sides | sided) with Member",
    "i? can? (vouch | vouches | vouched) for Member",
    "(backs | backed | supports | supported | confirms | confirmed) up? Member up?",
)(m.answer)
rule("Speech", "i? (disagree | disagreed | does not agree) with Member", "(contradicts | contradicted | deny) Member")(
    lambda other: x.not_(m.answer(other))
)
rule("Speech", "Statement no")(x.not_)
rule("Speech", "i? deny that? Statement")(x.not_)
rule(
    "Speech",
    "(say | said) to is Complement",
    "(say | said) to Predicate",
    "(admits | admitted | confesses | confessed) to? being Complement",
)(lambda it: m.put(it, IT, HERE))
rule("Speech", "i? deny being Complement")(lambda it: x.not_(m.put(it, IT, HERE)))


@rule("Speech", "call Subject as? Test", "(accuses | accused) Subject of being? Test")
def _calls(subject: Subject, test: Expression) -> Expression:
    return subject.doing(m.answered(test))
