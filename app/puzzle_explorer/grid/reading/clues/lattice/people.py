"""Finds where a clue brings in a second person: "Ann waved to the tea drinker", "Ann's sister".

Each becomes a relation, whose `strength` says how much likelier two people are than one.
"""

from collections.abc import Iterator, Sequence

from puzzle_explorer.grid.reading.clues.lattice.verbs import main_verb, verb_weight
from puzzle_explorer.grid.reading.clues.lattice.words import Words
from puzzle_explorer.grid.reading.clues.trees import Cue, Relation
from puzzle_explorer.grid.reading.clues.vocabulary import BEING, FEELINGS, GENDERS, HAVING, KIN, SOCIAL
from puzzle_explorer.grid.reading.mentions import Mention
from puzzle_explorer.language.chart import Tree
from puzzle_explorer.language.dictionary import is_past, is_verb_form
from puzzle_explorer.language.tokens import Token, written
from puzzle_explorer.language.words import AUXILIARIES, RELATIVES, TITLES, word_set

_DESCRIBED_PERSON, _NAME, _ROLE, _SOCIAL_VERB, _PARTNERS, _WORTH_ASKING = 2.0, 0.6, 0.3, 1.5, -3.3, 0.5
_KIN, _KIN_IN_STORY, _KIN_AS_IN_STORY = 0.7, -0.5, -1.2

_COMPANY = 1.2
_OWNERS_REACH = 3
_OPENS_CLAUSE = word_set("which where")
_LINKS = word_set("to with from for at about against near")


def kin_leaves(words: Words) -> Iterator[Tree]:
    """There are none in a puzzle that lists relatives."""
    context = words.context
    for at, token in enumerate(words.tokens):
        if (
            token.stem not in KIN - context.heading_words
            or at in words.named
            or context.lists_relatives
            or token.stem in context.kin_genders
        ):
            continue
        relation = Relation(
            "kin", strength=_kin_strength(words, at), cue=Cue(token.text, has_head=True), words=frozenset([token.stem])
        )
        owner = _owner_of(words, at)
        if owner is not None and not any(words.key(place) in AUXILIARIES for place in range(owner, at)):
            yield Tree("Owned", owner, at + 1, relation)
        elif words.key(at + 1) == "of" and at + 1 not in words.significant:
            yield Tree("Relation", at, at + 2, relation)


def feeling_leaves(words: Words) -> Iterator[Tree]:
    """ "To Ann's dismay" is a clause of its own, which says nothing of her row."""
    for at, token in enumerate(words.tokens):
        owner = _owner_of(words, at)
        if token.stem in FEELINGS and owner is not None and at not in words.named:
            yield Tree("Bare", owner, at + 1)


def _owner_of(words: Words, noun: int) -> int | None:
    """The "'s" that comes a few words before a noun, with no item or mark between."""
    for at in range(noun - 1, noun - 1 - _OWNERS_REACH, -1):
        if words.key(at) == "'s":
            return at
        if at in words.named or at in words.boundaries:
            break
    return None


def _kin_strength(words: Words, at: int) -> float:
    """A story about "imaginary friends" makes "Ann's imaginary friend" part of her row."""
    adjective, story = words.tokens[at - 1], words.context.story_words
    if words.tokens[at].stem not in story:
        return _KIN
    return _KIN_AS_IN_STORY if adjective.is_content and adjective.stem in story else _KIN_IN_STORY


def is_newcomer(words: Words, mention: Mention) -> bool:
    """Whether it is a person who follows another, with no word between that would make the two one."""
    context = words.context
    earlier = [each for each in words.mentions if each.end < mention.start and each.start in words.named]
    people = {each.category for each in earlier if each.category in context.people and words.key(each.end) != "'s"}
    if mention.category not in context.people or not people or {mention.category, *people} <= context.partners:
        return False
    return _stands_apart(words, mention)


def _stands_apart(words: Words, mention: Mention) -> bool:
    """Whether the words that lead up to the mention make it a person of its own."""
    context, start = words.context, mention.start
    while words.key(start - 1) in {"the", ".", *TITLES} and start - 1 not in words.boundaries:
        start -= 1
    is_definite = mention.category in context.names or words.key(start) == "the"
    verbs = [words.tokens[at] for at in words.lead(start) if words.tokens[at].is_content]
    if not is_definite or any(each.stem in BEING or context.uses(each.stem, each.source) for each in verbs):
        return False
    if words.key(start - 1) in _OPENS_CLAUSE:
        return words.key(mention.end) not in ("is", "was")
    return words.key(start - 1) in _LINKS | {"like", "on"} or (
        bool(verbs) and words.tokens[start - 1] is verbs[-1] and is_past(verbs[-1].key)
    )


def _ends_in_a_link(link: Sequence[Token], verbs: Sequence[Token], is_social: bool) -> bool:
    return link[-1] in verbs or link[-1].key in _LINKS or (link[-1].key == "by" and is_social)


def meeting_leaf(words: Words, run: range) -> Tree | None:
    """The word that links a verb to a second person: the "to" of "waved to the tea drinker"."""
    while run and run.start in words.idle:
        run = run[1:]
    if not run:
        return None
    start, strength = _person_after(words, run)
    link = words.tokens[run.start : start]
    verbs = [token for token in link if token.is_content and is_verb_form(token.key)]
    if _is_company(words, run, start, strength):
        relation = Relation("meeting", strength=min(strength, _COMPANY), cue=Cue(written(link)))
        return Tree("Relation", start - 1, start, relation)
    if not strength or not _is_predicate(words, range(run.start, start), verbs):
        return None
    is_social = any(token.stem in SOCIAL for token in link) or link[-1].key in ("with", "against")
    if not _ends_in_a_link(link, verbs, is_social) or not (
        is_social or _may_meet(verbs, words.key(run.start - 1) in RELATIVES)
    ):
        return None
    strength += _SOCIAL_VERB * is_social + _PARTNERS * _may_be_partner(
        words, verbs, start == run.stop and not _is_family(words, start)
    )
    if strength < _WORTH_ASKING and not is_social:
        return None
    is_verb = link[-1] in verbs and main_verb(words, run) == start - 1
    relation = Relation("meeting", is_verb=is_verb, strength=strength, cue=Cue(written(link[-2:])))
    return Tree("Relation", start - 1, start, relation)


def _is_company(words: Words, run: range, start: int, strength: float) -> bool:
    """As in "shared her popcorn with the Hale child", where the person comes after a thing."""
    thing = next((each for each in words.mentions if each.end == run.start and each.start in words.named), None)
    if not thing or thing.category in words.context.people or words.context.partners or strength < _NAME:
        return False
    has_subject = any(each.end < thing.start and each.category in words.context.people for each in words.mentions)
    return has_subject and start == run.start + 1 and words.key(run.start) in ("with", "to", "from")


def _is_predicate(words: Words, link: range, verbs: Sequence[Token]) -> bool:
    """Whether the words follow a subject, have a verb, and have nothing that would change their sense."""
    before = words.key(link.start - 1)
    if before in ("", ":") or (words.sequence and before == ","):
        return False
    has_verb = any(verb_weight(words, at) for at in link) or (bool(verbs) and before == "not")
    return has_verb and not any(map(words.is_weighty, link))


def _may_be_partner(words: Words, verbs: Sequence[Token], is_named: bool) -> bool:
    """Where a row has two people, the puzzle's own verbs put them together."""
    context = words.context
    is_puzzles_own = any(verb.stem in context.story_words or context.clue_words[verb.stem] > 1 for verb in verbs)
    return bool(context.partners) and (is_named or is_puzzles_own)


def _is_family(words: Words, start: int) -> bool:
    """Whether a surname follows, as in "Mr. King", which stands for a whole row."""
    following = next((each for each in words.mentions if each.start >= start and each.start in words.named), None)
    return following is not None and following.category in words.context.names - words.context.partners


def _may_meet(verbs: Sequence[Token], describes: bool) -> bool:
    return bool(verbs) and verbs[-1].stem not in BEING and not (describes and verbs[-1].stem in HAVING)


def _person_after(words: Words, run: range) -> tuple[int, float]:
    """Where a noun phrase for a person begins in or after the run, and how surely it is someone else."""
    start = _start_of_noun(words, run)
    has_article, following = start < run.stop, words.key(run.stop)
    nouns = [at for at in range(start, run.stop) if words.is_person_noun(at)]
    if following == "whoever" or (nouns and words.key(nouns[0] + 1) != "'s"):
        return start, _DESCRIBED_PERSON
    if following and following not in TITLES and words.tokens[run.stop].stem in GENDERS:
        return start, _DESCRIBED_PERSON * has_article
    return start, _strength_of_item(words, run, has_article)


def _start_of_noun(words: Words, run: range) -> int:
    """The run's last article, unless the noun phrase that it opens is over before the run is."""
    start = next((at for at in reversed(run) if words.key(at) in ("the", "someone", "somebody")), run.stop)
    rest = range(start, run.stop)
    is_over = any(words.key(at) in _LINKS for at in rest) and not any(map(words.is_person_noun, rest))
    return run.stop if is_over else start


def _strength_of_item(words: Words, run: range, has_article: bool) -> float:
    """How surely the item after the run is someone else."""
    has_title = words.key(run.stop) in TITLES and run.stop not in words.named
    start = run.stop + has_title + (has_title and words.key(run.stop + 1) == ".")
    item = next((each for each in words.mentions if each.start == start and each.start in words.named), None)
    is_social = any(words.tokens[at].stem in SOCIAL for at in run)
    if not item:
        return 0
    if "'s" in (words.key(item.end), words.key(item.end + 1)) and not is_social:
        return _NAME * (item.category in words.context.people and not words.context.partners)
    if has_article and words.is_person_noun(item.end) and (is_social or words.key(item.end) != "one"):
        return _DESCRIBED_PERSON
    if item.category not in words.context.people and _has_another_owner(words, item):
        return _COMPANY
    return _NAME if item.category in words.context.names else _ROLE * (item.category in words.context.people)


def _has_another_owner(words: Words, thing: Mention) -> bool:
    """As in "the quilt that Hale made" and "fudge from the man who made it"."""
    rest = [token.key for token in words.tokens[thing.end : thing.end + 6]]
    if rest[:1] == ["from"]:
        return "who" in rest and rest[-1] in ("it", "them")
    is_by_someone = any(each.start == thing.end + 1 and each.category in words.context.names for each in words.mentions)
    return rest[:1] == ["that"] and is_by_someone and not words.context.partners
