"""The words that stand for one another. A pattern of the grammar spells only the first of each line.

Words that are joined by "_" count as one.
"""

from collections import defaultdict
from functools import cache

from puzzle_explorer.language.inflection import plural
from puzzle_explorer.language.numbers import CARDINALS, ORDINALS
from puzzle_explorer.language.words import word_set

_FAMILIES = """
question problem statement item sentence line claim assertion entry puzzle proposition riddle qn
questions problems statements items sentences lines claims assertions entries propositions qs
question label sign clue blank gap box card note inscription remark message slot door chest casket bullet bullet_point
questions labels signs clues blanks gaps boxes cards notes inscriptions remarks messages slots doors chests caskets
questions bullets bullet_points
answer response solution choice result
answers responses solutions choices results
person islander inhabitant native speaker man woman villager suspect stranger guard individual resident
people persons islanders inhabitants natives speakers men women villagers suspects strangers guards individuals
people children kids boys girls prisoners witnesses locals citizens residents
quiz test list exam paper sheet page puzzle set group room island table questionnaire card
quiz box frame rectangle board screen paragraph note worksheet blackboard whiteboard wall poster sign paper form
quiz round section game exercise challenge teaser series collection
quiz party trio company crew bunch gathering key answer_key answer_sheet answer_list answer_string solution_key
answers key answer_key answer_sheet answer_list answer_string solution_key
kind type tribe sort family side clan team class category nature species race breed colour color
kind group camp faction persuasion stripe ilk caste party alignment allegiance status identity role trade
kinds types tribes sorts families sides clans teams classes categories natures races breeds colours colors
kinds groups camps factions persuasions stripes castes parties alignments allegiances identities roles
is are am was were be been 's happens_to_be happen_to_be turns_out_to_be turn_out_to_be
is will_be should_be must_be is_known_to_be are_known_to_be
would had
has have had having
has wear wears is_wearing are_wearing am_wearing has_got have_got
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
first earliest top topmost opening initial
last final latest bottom bottommost closing concluding
only sole just lone
nearest closest
previously yet
previous preceding earlier prior above foregoing
next following
later subsequent succeeding
precede precedes preceding
follow follows following
consecutive adjacent neighbouring neighboring successive adjoining back_to_back side_by_side
neighbour neighbor
neighbours neighbors
run streak sequence string series block stretch chain
immediately directly right just
beside alongside
before in_front_of ahead_of
after behind
below beneath under underneath
through thru until till
onwards onward on
among amongst
apart aside
excluding ignoring leaving_out leaving_aside omitting disregarding barring with_the_exception_of
exactly precisely
all altogether
greater larger bigger higher
less fewer smaller lower lesser
largest greatest biggest highest maximum max
smallest least lowest minimum min
average mean
same identical very_same exact_same
different differing dissimilar
difference gap spread
add adding
subtract subtracting
multiply multiplying
divide dividing
take taking takes
equal equals
match matches repeats duplicates copies coincide coincides
agree agrees
differ differs
disagree disagrees
exceed exceeds
share shares sharing
used gets_used get_used
goes go remains remain
belong belongs
add adds
sum sums
total totals
come comes
hold holds
fail fails
contain contains include includes use uses feature features comprise comprises consist_of consists_of
outnumber outnumbers
alternate alternates
change changes switch switches
begin begins start starts
make makes give gives yield yields produce produces
stand stands sit sits lie lies fall falls
standing sitting seated located
answer option
friend companion brother sister wife husband spouse twin partner colleague cousin mate comrade pal associate
friend mother father son daughter boss master assistant
friends companions sisters brothers colleagues fellows siblings cousins comrades mates pals
q s
ask asks asked
believe trust listen_to rely_on count_on
deny denies denied dispute disputes disputed
trusted believed
places positions steps spots
place position step spot
call calls called describe describes label labels brand brands
imply implies entails guarantees
exist exists
appear appears appeared occur occurs occurred show_up shows_up turn_up turns_up come_up comes_up crop_up crops_up
appearing occurring
common frequent popular
frequently commonly
chosen selected picked given circled ticked written entered
choose chose pick select circle tick put write wrote
choose write_down wrote_down written_down put_down mark enter give gave get got use fill_in
correct right accurate valid
incorrect wrong untrue inaccurate invalid bogus
honest truthful sincere trustworthy reliable truth_telling
dishonest untruthful deceitful untrustworthy unreliable
lie fib falsehood untruth
lies fibs falsehoods untruths
lied fibbed
lying fibbing
liar fibber
liars fibbers
truthteller truther
truthtellers truthers
tell tells
speak speaks spoke spoken
say says claim claims tell tells state states assert asserts declare agree admit confirm insist maintain swear
said claimed told stated asserted declared
while whereas yet although though
numeric numerical
whole natural counting
number count amount quantity
times x
zeros zeroes
words word testimony story account
maybe possibly perhaps
increasing ascending
decreasing descending
"""

HUMANS = (
    "person|people|persons|islanders?|inhabitants?|natives?|strangers?|suspects?|villagers?|residents?|guards?|speakers?"
    "|m[ae]n|wom[ae]n|boys?|girls?|child|children|friends|locals?|citizens?|individuals?|ones?|folk|brothers?|sisters?"
)
_BEINGS = word_set(
    """troll alien robot gnome goblin dwarf elf wizard witch pirate monk student prisoner witness traveller traveler
    twin creature god dragon ghost fairy leprechaun gentleman lady player member character sibling hiker
    android being sailor farmer merchant soldier sentry gatekeeper guardian elder sage oracle statue
    spirit genie giant ogre orc sprite pixie imp cat dog owl fox parrot animal bird martian guest visitor passenger
    politician councillor senator juror defendant colleague coworker classmate pupil teacher kid cousin neighbour
    neighbor fellow figure candidate contestant agent servant courtier adviser advisor minister shepherd fisherman
    mermaid zombie skeleton clown chef thief triplet roommate employee worker tourist townsperson
    voice shadow bot computer machine drone gargoyle sphinx wolf bear rabbit frog mouse crow raven monkey"""
)
"""These may be the name of a tribe, or what the text calls everybody."""
PEOPLE = "|".join([HUMANS, *sorted({*_BEINGS, *map(plural, _BEINGS), "dwarves", "gentlemen", "fishermen"})])

SHORT_TITLES = ("Mr", "Mrs", "Ms", "Dr", "Prof", "Capt", "Sgt", "Rev", "St")
NOT_AFTER_A_TITLE = "".join(rf"(?<!\b{title}\.)" for title in SHORT_TITLES)
"""A pattern for the place after a full stop."""

PASSED_OVER = frozenset({"the", ":"})
"""These say nothing, wherever they stand."""
INCIDENTAL = word_set(
    """a an , ; - alphabetically alphabet alphabetical overall actually really definitely certainly indeed clearly
    obviously however also too well now then own possible altogether listed very itself always total combined
    dirty filthy lousy rotten noble big fat notorious shameless wretched habitual complete utter absolute born proud
    loyal genuine real mere humble honourable honorable simply surely truly plainly absolutely undoubtedly honestly
    your lol haha ever again anywhere somewhere themselves completed finished filled entire still already quite"""
)
"""These may say nothing, and are passed over if no rule has a use for them."""
_TURNING = word_set("not no never none neither nor except only if unless or other before after than without different")
_TURNING |= word_set("nobody nothing unlike opposite when whenever otherwise deny")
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


@cache
def compounds() -> dict[str, list[tuple[list[str], str]]]:
    """By their first word, the words that count as one, and the first word of their line."""
    found: dict[str, list[tuple[list[str], str]]] = defaultdict(list)
    for compound, own_heads in heads().items():
        if "_" in compound:
            words = compound.split("_")
            found[words[0]] += [(words, head) for head in own_heads]
    return dict(found)
