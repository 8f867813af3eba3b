"""The words that a reading leaves over: those that would change the clue, and whole phrases that name no item."""

from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise

from puzzle_explorer.core.importing.reading import Span
from puzzle_explorer.grid.reading.clues.doubts.doubt import Doubt, span_of
from puzzle_explorer.grid.reading.clues.doubts.links import strange_links
from puzzle_explorer.grid.reading.clues.lattice.lacking import LACKS
from puzzle_explorer.grid.reading.clues.lattice.lattice import Lattice
from puzzle_explorer.grid.reading.clues.lattice.remarks import takes_back
from puzzle_explorer.grid.reading.clues.lattice.verbs import GUESSED
from puzzle_explorer.grid.reading.clues.lattice.words import covered
from puzzle_explorer.grid.reading.clues.phrases.finding import JOINTS
from puzzle_explorer.grid.reading.clues.vocabulary import BEING, HAVING, KIN
from puzzle_explorer.language.chart import Tree
from puzzle_explorer.language.dictionary import can_be
from puzzle_explorer.language.tokens import written
from puzzle_explorer.language.words import word_set

_MERE_JOINTS = word_set("Bare Comma Stop Semicolon And But While Who Aside Pronoun Opening Closing Then")
_CLAUSE_JOINTS = word_set("And But Ditto Stop")


def doubts_about(tree: Tree, lattice: Lattice) -> list[Doubt]:
    leaves = list(tree.leaves())
    stretches, weighty = _incidental(leaves, lattice), lattice.weighty
    telling = (leaf for leaf in leaves if leaf.symbol not in ("Bare", "Verb") or leaf.meaning == LACKS)
    accounted = covered(telling).union(lattice.idle, *stretches)
    joints = _joints_between_items(leaves, lattice)
    omissions = filter(None, (_omission(stretch, lattice, weighty) for stretch in stretches))
    is_the_point = _only_presupposes(leaves, lattice)
    return [
        *_guesses(leaves, lattice),
        *_guessed_denials(leaves, lattice),
        *_passed_over(sorted((weighty | joints) - accounted), lattice),
        *_strays_in_lists(leaves, lattice, accounted),
        *_idle_denials(leaves, lattice),
        *_narrowed_counts(leaves, lattice),
        *strange_links(leaves, lattice, accounted),
        *(omission._replace(is_omission=False) if is_the_point else omission for omission in omissions),
    ]


def _only_presupposes(leaves: Sequence[Tree], lattice: Lattice) -> bool:
    """Whether all that was read of "Bo's battery is fine" is its subject, which the rest may well take back."""
    symbols = [leaf.symbol for leaf in leaves]
    has_owner = any(token.key == "'s" for token in lattice.tokens)
    return has_owner and symbols.count("Named") == 2 and "Bare" in symbols and "Verb" not in symbols


def _joints_between_items(leaves: Sequence[Tree], lattice: Lattice) -> set[int]:
    ends = {each.end - 1 for each in lattice.phrases if each.symbol in _CLAUSE_JOINTS} - covered(leaves)
    items = [leaf.start for leaf in leaves if leaf.symbol == "Named"]
    return {at for at in ends if min(items, default=at) < at < max(items, default=at) and lattice.key(at) != "so"}


def strange_words(lattice: Lattice) -> tuple[Span, ...]:
    """The words of an unread clue that are neither items nor known to the puzzle."""
    context = lattice.context
    known = HAVING | BEING | context.person_nouns | context.heading_words | context.story_words
    joints = lattice.named | covered(each for each in lattice.phrases if each.symbol in JOINTS)
    others = (token for at, token in enumerate(lattice.tokens) if at not in joints and token.is_content)
    return tuple(span_of([token]) for token in others if token.stem not in known)


def _incidental(leaves: Sequence[Tree], lattice: Lattice) -> list[range]:
    """The longest phrases without items in which the reading finds nothing but a bare verb and its joints."""
    telling = covered(leaf for leaf in leaves if leaf.symbol not in _MERE_JOINTS)
    free = [range(start, end) for start, end, _ in lattice.incidental if telling.isdisjoint(range(start, end))]
    free += [_bare_predicate(leaf, lattice) for leaf in leaves if leaf.symbol == "Bare"]
    free += lattice.remarks
    stretches: list[range] = []
    for stretch in sorted(free, key=lambda each: (each.start, -each.stop)):
        if stretches and stretch.start < stretches[-1].stop:
            stretches[-1] = range(stretches[-1].start, max(stretch.stop, stretches[-1].stop))
        else:
            stretches.append(stretch)
    return stretches


def _bare_predicate(verb: Tree, lattice: Lattice) -> range:
    start = verb.start
    while lattice.lead(start) and lattice.key(start - 1).endswith("ly"):
        start -= 1
    return range(start, lattice.trail(verb.end).stop)


def _guesses(leaves: Sequence[Tree], lattice: Lattice) -> Iterator[Doubt]:
    used = {(leaf.start, leaf.end, leaf.meaning.item) for leaf in leaves if leaf.symbol == "Named"}
    for mention in lattice.mentions:
        if mention.doubt and (mention.start, mention.end, (mention.category, mention.index)) in used:
            yield Doubt(mention.doubt, span_of(lattice.tokens[mention.start : mention.end]))


def _guessed_denials(leaves: Sequence[Tree], lattice: Lattice) -> Iterator[Doubt]:
    for leaf in leaves:
        if (leaf.symbol, leaf.meaning) == ("Not", GUESSED):
            words = lattice.tokens[leaf.start : lattice.trail(leaf.end).stop]
            yield Doubt(f"“{written(words)}” is taken to mean that the two do not go together.", span_of(words))


def _strays_in_lists(leaves: Sequence[Tree], lattice: Lattice, accounted: Collection[int]) -> Iterator[Doubt]:
    """A word that is listed with an item is likely one too: "…(*rabbit* and cat)"."""
    for joint, item in pairwise(leaves):
        at = joint.start - 1
        is_pair = joint.symbol in ("And", "Or", "Nor", "Joint") and item.symbol == "Named" and item.start == joint.end
        if is_pair and at not in accounted and lattice.key(at - 1) in ("(", ",", ":") and lattice.tokens[at].is_content:
            word = lattice.tokens[at]
            yield Doubt(f"“{word.text}” is listed with an item, but no list has it.", span_of([word]))


def _idle_denials(leaves: Sequence[Tree], lattice: Lattice) -> Iterator[Doubt]:
    """No setter writes "the cat, which isn't the dog", so one of the two is likely in the wrong list."""
    said = [leaf for leaf in leaves if leaf.symbol not in ("Comma", "Opening")]
    for first, who, denial, second in zip(said, said[1:], said[2:], said[3:], strict=False):
        is_denial = [leaf.symbol for leaf in (first, who, denial, second)] == ["Named", "Aside", "Not", "Named"]
        if is_denial and first.meaning.item.category == second.meaning.item.category:
            words = lattice.tokens[second.start : second.end]
            yield Doubt(f"This goes without saying, so “{written(words)}” may be in the wrong list.", span_of(words))


def _narrowed_counts(leaves: Sequence[Tree], lattice: Lattice) -> Iterator[Doubt]:
    """In "each technical talk", an adjective that is no group must not be taken for all the rows."""
    for count in (leaf for leaf in leaves if leaf.symbol == "Count"):
        places = [
            at
            for at in (*range(count.start, count.end), *lattice.trail(count.end)[:3])
            if lattice.tokens[at].is_content
        ]
        for at in places[:1]:
            word = lattice.tokens[at]
            if (
                at + 1 in places
                and can_be(word.key, "adj")
                and can_be(lattice.key(at + 1), "noun")
                and not lattice.is_person_noun(at)
            ):
                yield Doubt(f"The reading does not account for “{word.text}”.", span_of([word]))


def _passed_over(places: Sequence[int], lattice: Lattice) -> Iterator[Doubt]:
    for start in (at for at in places if at - 1 not in places):
        end = start + 1
        while end in places:
            end += 1
        words = lattice.tokens[start:end]
        yield Doubt(f"The reading does not account for “{written(words)}”.", span_of(words))


def _omission(stretch: range, lattice: Lattice, weighty: set[int]) -> Doubt | None:
    places = [at for at in stretch if at not in lattice.idle]
    words = [token for token in (lattice.tokens[at] for at in places) if token.is_word or token.number]
    is_weighty = not weighty.isdisjoint(places)
    if not any(word.is_content for word in words) and not (words and is_weighty):
        return None
    known = KIN | HAVING | lattice.context.person_nouns
    is_strange = any(word.is_content and word.stem not in known for word in words)
    # Words before a colon introduce what follows, and so may change it.
    governs = is_weighty and ":" in (lattice.key(stretch.stop - 1), lattice.key(stretch.stop))
    governs = governs or takes_back(lattice, stretch) or any(word.key == "otherwise" for word in words)
    text = f"“{written(words)}” is taken to say nothing about the lists."
    return Doubt(text, span_of(words), is_omission=not governs, is_weighty=is_weighty or is_strange)
