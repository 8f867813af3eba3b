"""Accounts for the words that a reading passes over. Those that it cannot account for are doubts."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from puzzle_explorer.core.importing.reading import Span
from puzzle_explorer.grid.reading.clues.syntax.lattice import Lattice
from puzzle_explorer.grid.reading.clues.syntax.phrases import CUES
from puzzle_explorer.grid.reading.clues.vocabulary import BEING, HAVING, KIN, PLACES, SOCIAL
from puzzle_explorer.language.chart import Tree
from puzzle_explorer.language.dictionary import can_be, is_past, is_verb_form
from puzzle_explorer.language.tokens import Token, written
from puzzle_explorer.language.words import ARTICLES, AUXILIARIES, POSSESSIVES, PREPOSITIONS


class Doubt(NamedTuple):
    """`span` has the words in doubt. An omission leaves the rule true, though it may say less than the clue does."""

    text: str
    span: Span | None = None
    is_omission: bool = False
    is_weighty: bool = True


def span_of(tokens: Sequence[Token]) -> Span:
    return Span(tokens[0].start, tokens[-1].end)


def doubts_about(tree: Tree, lattice: Lattice) -> list[Doubt]:
    leaves = list(tree.leaves())
    used = {at for leaf in leaves if leaf.symbol != "Bare" for at in range(leaf.start, leaf.end)}
    aside = _incidental(leaves, lattice)
    accounted = used | lattice.idle | {at for stretch in aside for at in stretch}
    return [
        *_guesses(leaves, lattice),
        *_passed_over(accounted, lattice),
        *_strange_links(leaves, lattice, accounted),
        *_omissions(aside, lattice),
    ]


def strange_words(lattice: Lattice) -> tuple[Span, ...]:
    """The words of an unread clue that are neither items nor known to the puzzle."""
    known = HAVING | BEING | lattice.context.person_nouns | lattice.context.heading_words | lattice.context.story_words
    others = (token for at, token in enumerate(lattice.tokens) if at not in lattice.named and token.is_content)
    return tuple(span_of([token]) for token in others if token.stem not in known)


def _incidental(leaves: Sequence[Tree], lattice: Lattice) -> list[range]:
    """The longest phrases without items in which the reading finds nothing but a bare verb and its joints."""
    telling = {
        at
        for leaf in leaves
        if leaf.symbol
        in CUES
        | {
            "Named",
            "Not",
            "Echo",
            "Count",
            "Amount",
            "Figure",
            "Or",
            "Nor",
            "Opener",
            "If",
            "Tally",
            "False",
            "Condition",
            "Unless",
            "Margin",
            "One",
            "Other",
        }
        for at in range(leaf.start, leaf.end)
    }
    verbs = {leaf.start for leaf in leaves if leaf.symbol == "Verb"}
    free = [range(start, end) for start, end, _ in lattice.incidental if not (telling | verbs) & set(range(start, end))]
    free += [_bare_predicate(leaf, lattice) for leaf in leaves if leaf.symbol == "Bare"]
    stretches: list[range] = []
    for stretch in sorted(free, key=lambda each: (each.start, -each.stop)):
        if stretches and stretch.start < stretches[-1].stop:
            stretches[-1] = range(stretches[-1].start, max(stretch.stop, stretches[-1].stop))
        else:
            stretches.append(stretch)
    return stretches


def _bare_predicate(verb: Tree, lattice: Lattice) -> range:
    end = verb.end
    while end < len(lattice.tokens) and lattice.lead(end + 1):
        end += 1
    return range(verb.start, end)


def _guesses(leaves: Sequence[Tree], lattice: Lattice) -> Iterator[Doubt]:
    for mention in lattice.mentions:
        place = (mention.start, mention.end, (mention.category, mention.index))
        if mention.doubt and any(
            leaf.symbol == "Named" and (leaf.start, leaf.end, leaf.meaning.item) == place for leaf in leaves
        ):
            yield Doubt(mention.doubt, span_of(lattice.tokens[mention.start : mention.end]))


def _weighty(lattice: Lattice) -> set[int]:
    """The words that would change what a clue means."""
    tokens = lattice.tokens
    places = {at for at in range(len(tokens)) if lattice.is_weighty(at) or lattice.is_telling_number(at)}
    for phrase in lattice.phrases:
        after = tokens[phrase.end : phrase.end + 1]
        if phrase.symbol == "Open" and phrase.cost <= 0.5 and not any(each.is_content for each in after):
            places.add(phrase.end - 1)
        if phrase.symbol in (CUES | {"Not", "False", "Tally"}) - {"Open", "Difference"} and phrase.cost < 0.3:
            places |= {at for at in range(phrase.start, phrase.end) if tokens[at].is_content}
    return places | {
        at for mention in lattice.mentions if not mention.optional for at in range(mention.start, mention.end)
    }


def _passed_over(accounted: set[int], lattice: Lattice) -> Iterator[Doubt]:
    left = sorted(_weighty(lattice) - accounted)
    for start in (at for at in left if at - 1 not in left):
        end = start + 1
        while end in left:
            end += 1
        words = lattice.tokens[start:end]
        yield Doubt(f"The reading does not account for “{written(words)}”.", span_of(words))


def _strange_links(leaves: Sequence[Tree], lattice: Lattice, accounted: set[int]) -> Iterator[Doubt]:
    """A verb that links a row to an item must be one of having, or one that this puzzle uses for that list."""
    tokens, context = lattice.tokens, lattice.context
    verbs = {leaf.start for leaf in leaves if leaf.symbol == "Verb"}
    for leaf in (leaf for leaf in leaves if leaf.symbol == "Named"):
        lead = lattice.lead(leaf.start)
        is_denied = any(other.symbol == "Not" and other.end == lead.start for other in leaves)
        first = lead.start if is_denied else next((at for at in lead if at in verbs), None)
        # A description picks out one row, which a denial in disguise would not.
        if any(other.symbol == "Who" and other.end == lead.start for other in leaves):
            first = None
        link = (
            _link([tokens[at] for at in range(first, leaf.start) if at not in accounted or at in verbs])
            if first is not None
            else []
        )
        clue = tokens[0].source
        if link and not any(
            each.stem in HAVING | BEING | SOCIAL | PLACES or context.uses(each.stem, clue) for each in link
        ):
            words = written(link)
            yield Doubt(
                f"“{words}” is read as putting the two together, but the puzzle does not use it so elsewhere.",
                span_of(link),
            )
        elif is_denied and _has_two_verbs([tokens[at] for at in lead]):
            yield Doubt("It is not clear how far its “not” reaches.", span_of(tokens[lead.start - 1 : leaf.end]))


def _link(words: list[Token]) -> list[Token]:
    """The words that say how a row has an item: those before the item's own noun phrase."""
    while words and words[-1].is_content and len(words) > 1 and not is_verb_form(words[-1].key):
        words = words[:-1]
    cut = max(
        (at for at, word in enumerate(words) if word.key in ARTICLES | POSSESSIVES | PREPOSITIONS), default=len(words)
    )
    link = [word for word in words[:cut] if word.is_content and not word.key.endswith("ly")]
    if (
        link
        and is_past(link[0].key)
        and cut < len(words)
        and words[cut].key in PREPOSITIONS
        and words[cut].key not in ("by", "of", "from", "with")
        and words[0].key in ("was", "were", "is", "are")
    ):
        return []
    has_verb = any(is_verb_form(word.key) and (is_past(word.key) or word is link[0]) for word in link)
    is_description = (
        len(link) == 1 and words[cut - 1] is link[0] and (can_be(link[0].key, "adj") or not can_be(link[0].key, "noun"))
    )
    is_stance = (
        bool(link)
        and cut < len(words)
        and words[0].key in ("has", "had", "have")
        and words[1].key in ("a", "an")
        and words[cut].key in ("of", "for", "to")
    )
    return (
        link
        if (has_verb and (words[0].key not in AUXILIARIES or words[1].key not in ARTICLES))
        or is_description
        or is_stance
        else []
    )


def _has_two_verbs(words: Sequence[Token]) -> bool:
    """As in "who doesn't smoke lives in", where the second verb begins a new predicate."""
    if len(words) < 2 or not words[0].is_content or not is_verb_form(words[0].key):
        return False
    second = words[1].key
    return second in ("is", "was", "has", "had") or (
        is_verb_form(second) and second.endswith("s") and words[1].stem in HAVING - PLACES
    )


def _omissions(stretches: Sequence[range], lattice: Lattice) -> Iterator[Doubt]:
    weighty = _weighty(lattice) - lattice.idle
    for stretch in stretches:
        words = [
            lattice.tokens[at]
            for at in stretch
            if at not in lattice.idle and (lattice.tokens[at].is_word or lattice.tokens[at].number)
        ]
        if any(word.is_content for word in words):
            known = KIN | HAVING | lattice.context.person_nouns
            is_strange = any(word.is_content and word.stem not in known for word in words)
            is_weighty = bool(weighty & set(stretch))
            # Words before a colon introduce what follows, and so may change it.
            governs = is_weighty and ":" in (token.key for token in lattice.tokens[stretch.stop - 1 : stretch.stop + 1])
            yield Doubt(
                f"“{written(words)}” is taken to say nothing about the lists.",
                span_of(words),
                not governs,
                is_weighty or is_strange,
            )
