"""The words that stand for one another. A pattern of the grammar spells only the first of each line."""

from collections import defaultdict
from functools import cache

from puzzle_explorer.language.inflection import plural
from puzzle_explorer.language.numbers import CARDINALS, ORDINALS
from puzzle_explorer.language.words import word_set

_FAMILIES = """
question problem statement item sentence line claim assertion entry puzzle proposition riddle qn
questions problems statements items sentences lines claims assertions entries propositions qs
answer response solution choice result
answers responses solutions choices results
person islander inhabitant native speaker man woman villager suspect stranger guard individual resident
people persons islanders inhabitants natives speakers men women villagers suspects strangers guards individuals
people children kids boys girls prisoners witnesses locals citizens residents
quiz test list exam paper sheet page puzzle set group room island table questionnaire card
quiz box frame rectangle board screen paragraph
kind type tribe sort family side clan team class category nature species race breed colour color
kinds types tribes sorts families sides clans teams classes categories natures races breeds colours colors
is are am was were be been 's
has have had having
does do did
i myself
me myself mine
he she him her himself herself
them they
we ourselves
everyone everybody
someone somebody anyone anybody
nobody noone
that who
first earliest
last final latest
only sole just
nearest closest
previous preceding earlier prior above foregoing
next following
later subsequent succeeding
precede precedes preceding
follow follows following
consecutive adjacent neighbouring neighboring successive adjoining
immediately directly right just
beside alongside
through thru until till
onwards onward on
among amongst
apart aside
excluding ignoring
exactly precisely
all altogether
greater larger bigger higher
less fewer smaller lower lesser
largest greatest biggest highest maximum max
smallest least lowest minimum min
average mean
same identical
equal equals
match matches
agree agrees
differ differs
disagree disagrees
exceed exceeds
share shares sharing
belong belongs
add adds
sum sums
total totals
come comes
hold holds
answer option
friends companions sisters brothers colleagues fellows
q s
ask asked
believe trust
trusted believed
places positions steps spots
place position step spot
call calls
imply implies
exist exists
appear appears occur occurs
appearing occurring
common frequent popular
frequently commonly
chosen selected picked given
correct right accurate valid
incorrect wrong untrue inaccurate invalid
honest truthful sincere trustworthy
dishonest untruthful deceitful
truthteller truther
truthtellers truthers
tell tells
speak speaks
say says claim claims tell tells state assert declare agree admit
said claimed told stated asserted declared
while whereas yet although though
numeric numerical
number count amount quantity
times x
zeros zeroes
"""

HUMANS = (
    "person|people|persons|islanders?|inhabitants?|natives?|strangers?|suspects?|villagers?|residents?|guards?|speakers?"
    "|m[ae]n|wom[ae]n|boys?|girls?|child|children|friends|locals?|citizens?|individuals?|ones?|folk|brothers?|sisters?"
)
_BEINGS = word_set(
    """troll alien robot gnome goblin dwarf elf wizard witch pirate monk student prisoner witness traveller traveler
    twin creature god dragon ghost fairy leprechaun gentleman lady player member character sibling hiker"""
)
"""These may be the name of a tribe, or what the text calls everybody."""
PEOPLE = "|".join([HUMANS, *sorted({*_BEINGS, *map(plural, _BEINGS), "dwarves", "elves"})])

PASSED_OVER = frozenset({"the", ":", "_"})
"""These say nothing, wherever they stand."""
INCIDENTAL = word_set(
    """a an , ; - alphabetically alphabet alphabetical overall actually really definitely certainly indeed clearly
    obviously however also too well now then own possible altogether listed very itself always total combined
    dirty filthy lousy rotten noble"""
)
"""These may say nothing, and are passed over if no rule has a use for them."""
INCIDENTAL_PHRASES = ("in the alphabet", "in alphabetical order", "in fact", "of course", "as well", "in this case")
_TURNING = word_set("not no never none neither nor except only if unless or other before after than without different")
WEIGHTY = frozenset({*_TURNING, *CARDINALS, *ORDINALS})
"""A reading that passes over one of these is likely to say the opposite of what is meant."""


@cache
def heads() -> dict[str, list[str]]:
    """For each word, the first word of each of its lines."""
    found = defaultdict(list)
    for head, *others in map(str.split, _FAMILIES.strip().splitlines()):
        for word in others:
            found[word].append(head)
    return dict(found)
