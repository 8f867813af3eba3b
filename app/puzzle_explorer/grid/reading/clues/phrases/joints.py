"""The small phrases that give a clue its shape, and those that only look as if they did."""

from fractions import Fraction

from puzzle_explorer.grid.reading.clues.phrases.amounts import NO_ROWS, add, rule
from puzzle_explorer.grid.reading.clues.trees import Amount, Bound, Echo, Listing, Pronoun, Relation
from puzzle_explorer.grid.reading.clues.vocabulary import RIGHTWARDS

add("Comma", ", | - | :")
add("Stop", ".")
add("Semicolon", ";")
add("Semicolon", "/", cost=0.3)
add("And", "and | plus | as well as | along with")
add("But", "but | yet | whereas | though | although | however | because | since | so | even though")
add("While", "while | whilst | when | as | that | then")
add("Or", "or else?", "/")
add("Nor", "nor")
add("Opener", "either", meaning="either")
add("Opener", "both", meaning="both")
add("Opener", "neither of? | none of | no two of", meaning="neither")
add("Opener", "(just | only)? one of | whichever of", meaning="one")
add("Opener", "exactly one of", meaning="exactly")
add("Opener", "at least one of", meaning="some")
add("Opener", "(at most | (no | not) more than) one of", meaning="few")
add("Opener", "at least two of", meaning="two")
add("Who", "who | whoever | whom | whose", meaning="person")
add("Who", "which | that | where | whichever", meaning="thing")
add("One", "(exactly | only | just)? one (of them)?")
add("Other", "the (other | second | third | remaining) one? | another")

add("If", "if | whenever | (provided | providing | assuming) that? | as long as | in case")
add("When", "when")
add("Then", "then")
add("Condition", "if | whenever | provided that? | as long as", meaning="if")
add("Condition", "only (if | when)", meaning="only if")
add("Condition", "if ,? (and | but) only if ,? | (exactly | precisely) (when | if)", meaning="iff")
add("Unless", "unless")
add("Otherwise", "otherwise | if not")
add("False", "it (is | was) (not (true | the case | so) | false | untrue) that")
add("NotBoth", "not (both | all)")
add("Balance", "as many Words?", "the (same)? number of Words", "an equal number of Words", meaning="==")
add("Balance", "more (people | persons)", meaning=">")
add("Balance", "(fewer | less) (people | persons)", meaning="<")
add(
    "Against",
    "as there? (are | were)?",
    "than",
    "(is | was) (the? same as | equal to) (the number (of Words)? | that | those)",
    meaning=NO_ROWS,
)
add("Direction", "more | greater", meaning=1)
add("Direction", "less | fewer", meaning=-1)


@rule("Against", "(is | was) Number? Direction than (the number of Words | that | those)")
def _against_by(number: Fraction | None, sign: int, _: object) -> Amount:
    """ "…is one more than the number of floors below T"."""
    return Amount(sign * number) if number else Amount(Fraction(0), bound=">" if sign > 0 else "<")


add("Still", "still (has | have | had)")
add(
    "Them",
    "(neither | none) of (them | whom | which | the Number | (those | these) Number? Word?)",
    meaning=Listing("nor", ()),
)
add(
    "Them",
    "(both | each | all) of (them | whom | which | the two | (those | these) Number? Word?)",
    "they both | them both",
    meaning=Listing("and", ()),
)
add("Them", "(exactly | only | just)? one of (them | whom | which | the two)", meaning=Listing("or", (), "one"))
add("Them", "neither one?", meaning=Listing("nor", ()), cost=1)
add("Them", "both", meaning=Listing("and", ()), cost=1)
add(
    "Them",
    "(either | any) of (them | theirs | the two | (those | these) Number? Word?)",
    meaning=Listing("or", (), "either"),
)
add("Floating", "both | all | each")
add("Regardless", ",? (regardless | irrespective) of | ,? no matter")
add("Nearer", "(closer | nearer) to?", meaning=Relation("nearer", RIGHTWARDS))
add("ThanTo", "than (it | he | she)? (is | was | does | did | lives | sits)? to")
add("Among", "of | among | amongst | out of")
add("Retraction", "(wait ,? no | no ,? wait | scratch that) ,? sorry? ,?")
add("Unlike", "unlike")

add("Do", "is | are | was | were | does | do | did | has | have | had | will | can | must")
add("Ditto", "(so | as) Do", meaning=Echo())
add("Ditto", "(nor | neither) Do", meaning=Echo(holds=False))


@rule("Tally", "Limit? Number of (these | the following) Number? Word? (is | are) (true | correct) :?")
def _tally(limit: Bound | None, number: Fraction, *_: object) -> Amount:
    return Amount(number, bound=limit or "==")


@rule("Tally", "Limit? Number of (these | the following) Number? Word? (is | are) (false | wrong | untrue) :?")
def _tally_of_false(limit: Bound | None, number: Fraction, *_: object) -> Amount:
    return Amount(number, frozenset(["false"]), limit or "==")


add("Tally", "(none | neither) of (these | the following) Word? (is | are) true :?", meaning=NO_ROWS)
add("Tally", "(both | all) of (these | the following) Word? are true :?", meaning=Amount(Fraction(-1)))

for _words, _pronoun in {
    "he": Pronoun("subject", "man"),
    "she": Pronoun("subject", "woman"),
    "it | they | he or she | she or he | he / she | this (person | one)": Pronoun("subject"),
    "him": Pronoun("object", "man"),
    "hers": Pronoun("object", "woman"),
    "them | theirs | him or her | its Word": Pronoun("object"),
    "his": Pronoun("possessive", "man"),
    "her": Pronoun("possessive", "woman"),
    "its | their | his or her | her or his | his / her": Pronoun("possessive"),
    "that": Pronoun("latter"),
    "the former": Pronoun("former"),
    "the latter": Pronoun("latter"),
}.items():
    add("Pronoun", _words, meaning=_pronoun)

add(
    "Not",
    "nothing to do with | not | never | no longer | without | nowhere | other than | rather than | instead of | no",
)
add("Not", "outside of? | out of")
add("Not", "(there (is | was))? no way | by no means | no thanks to | not at all | in no way")
add("Not", "(anything | anyone | anywhere | everything | (any | every) Word) (but | except for?)")
add(
    "Not",
    "dislikes | disliked | dislike | hates | hated | hate | detests | detested | loathes | loathed",
    "despises | despised",
    "abhors | shuns | shunned | avoids | avoided | avoid | lacks | lacked | refuses | refused | declined",
    "declines",
    "skips | skipped | rejected | rejects | forgot | forgets | forget | missed | misses | miss | skip",
    "(fail | fails | failed | unable | unwilling) to",
    "(allergic | averse | allergy | aversion) to | (afraid | scared | terrified | frightened | fear) of",
    "(stay | stays | stayed | steer | steers | steered | keeps | kept) (away from | clear of | out of)",
    "(well | far) away from | (turned | turns) down",
    "passed (on | up | over) | (sat | sits | sit) out | (opted | decided | voted) (out of | against)",
    "(quit | quits | ignored | ignores | spurned | spurns | scorns | eschews | eschewed | resisted | forgo | forwent)",
    "(drew | draws) the line at | (said | says) no to",
    "(gave | gives | given) up | used to be | unavailable | absent | too Word (to | for)",
    "(gave | gives | give | traded | threw) away",
    "missed out on | (run | runs | ran) out of",
    "already (has | have | owns | owned | had) (a | an)",
    "(not | never) (stand | bear | abide)",
    meaning="dislike",
)

# How a list is meant. These may stand anywhere in the sentence.
add(
    "Manner", ",? (but | though)? not necessarily (consecutively | together | side by side | in a row)", meaning="loose"
)
add("Manner", "the only", meaning="only")
add("Manner", ",? but not (before | after | Comparative than) both", meaning="exclusive")
add("Manner", ",? but? not both", meaning="exclusive")
add("Manner", ",? or (possibly | perhaps | maybe)? both", "and / or", meaning="inclusive")
add(
    "Manner",
    ",? in (that | this | the following | chronological) order ,?",
    ",? respectively ,?",
    ", in order ,?",
    "in order (from Word to Word)? :",
    meaning="in order",
)
add("Manner", ",? or (vice versa | the (other way (round | around) | reverse))", meaning="or swapped")
add(
    "Manner",
    ",? (but | though)? in (some | either | any | no particular | an unknown | one) order "
    "(or (the other | another))? ,?",
    ",? (but | though)? not necessarily (in (that | this) order | respectively) ,?",
    ",? one way or (the other | another)",
    meaning="any order",
)

add(
    "Idle",
    "(first and)? (first | last | middle | second) (name | names | named)",
    "(left | right) handed | no doubt | not only | no wonder | not surprisingly | of course | at last",
    "no . | (his | her | their) best | best man | as well | first thing | at the same time",
    "(second | third) (cousin | cousins | grade | grader | graders)",
    "not (wait | resist | help | stop | get enough | be happier | be more)",
    "(look | looks | looked | looking | named | called) after | after all | more or less | once more",
    "and (his | her) (wife | husband | partner | spouse | family | bride | groom)",
    "(says | said | claims | claimed | admits | admitted | insists | remembers) that? (he | she | they)",
    "(for the)? (first | second | third | last) (time | timer | timers | try | attempt) | first of all",
    "(last | at the last) (minute | moment) | (no | not a) (surprise | problem) | (to say the | last but not) least",
    "at least | Number times (before | already | over | in a row) | second hand",
    "i (do | can | could) not (know | remember | recall) | (can not | do not) (remember | recall) which",
    "(all | and)? it (says | said) (is | was)? that? | (we | i) (know | remember) that?",
    ", who (are | were) married to each other",
    "with me",
    "both",
    "(guy | man | boy) (/ | or) (girl | gal | woman)",
    "who (was | came | finished | placed) in? Ordinal place? last (year | season | time)",
    "(nobody | no one | everyone | everybody) (is | was) (surprised | amazed | shocked | pleased) (that | when | to)",
    "Amount? Comparative than (planned | expected | usual | ever | anything | intended | necessary) | no ,",
    "for better or worse | (tried | tries | worked) (his | her | their) hardest | or so (he | she | they | it) Word",
    "if (memory serves | you must know | you ask me | i (remember | recall) (right | rightly | correctly)?)",
    "believe it or not | Ordinal (year | time) (running | in a row)",
    "you will? (find | see | come to | reach | have)",
    ", (of course | however | though | meanwhile | too | in fact | by the way | as usual | alas) ,",
    "(as)? (seen | viewed) from (the | across the) Word",
)
add("Lately", "last (night | week | weekend | month | year | season | term | spring | summer | autumn | fall | winter)")
