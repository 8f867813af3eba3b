"""Items that are written out: as listed, in another form of the same words, or under another name."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from puzzle_explorer.grid.reading.knowledge import ROW_NOUNS, UNIT_NOUNS, other_names
from puzzle_explorer.grid.reading.mentions.mention import Item, Mention
from puzzle_explorer.language.dictionary import can_be, is_known, is_past
from puzzle_explorer.language.times import MONTHS, WEEKDAYS, full_name
from puzzle_explorer.language.tokens import Token, tokens_of
from puzzle_explorer.language.words import ARTICLES, FUNCTION_WORDS, PREPOSITIONS, TITLES, deeds_of, word_set

_MOST_TOKENS = 14
_UNSPELT = (".", "-", "/", ",", "(", ")")
_SHORT_DAYS_THAT_ARE_WORDS = word_set("sat sun wed mar")
_RANKS = word_set("colonel captain professor doctor sergeant reverend major general admiral judge duke duchess baron")
_RELATIONS = word_set("left right first last next middle front back top bottom end short long high low")

# What it costs to read words as an item when they are…
_ANOTHER_FORM = 0.1
_A_DOER = 0.2
_AN_EVERYDAY_WORD = 0.6
_A_NAME_WITHOUT_ITS_CAPITAL = 1.5


def spelling(tokens: Sequence[Token]) -> str:
    """The tokens run together, so that "F-150", "f150" and "F 150" are spelt alike."""
    return "".join(token.key for token in tokens if token.key not in _UNSPELT).replace("'", "")


def stemmed(tokens: Sequence[Token]) -> str:
    """The spelling without endings, so that "lily" and "lilies" are alike."""
    return "".join(token.stem for token in tokens if token.key not in (*_UNSPELT, "'s"))


class Spellings:
    """`headings` are the stems in the categories' names."""

    def __init__(self, headings: frozenset[str]) -> None:
        self._headings = headings
        self._exact: dict[str, dict[Item, Sequence[Token]]] = defaultdict(dict)
        self._by_stem: dict[str, dict[Item, Sequence[Token]]] = defaultdict(dict)
        self._longest = 1
        self._beginnings: set[str] = set()
        self.with_capitals: set[int] = set()
        """The categories whose items the clues write with capitals."""

    def add(self, item: Item, tokens: Sequence[Token], shared: set[str]) -> None:
        """`shared` are the stems that all items of its list have, which a clue may leave out."""
        for form in _forms(tokens, shared):
            self._exact[spelling(form)].setdefault(item, form)
            self._by_stem[stemmed(form)].setdefault(item, form)
            self._longest = max(self._longest, len(form) + 2)
            self._note_beginnings(form)

    def teach(self, item: Item, tokens: Sequence[Token]) -> None:
        """Make the words mean this item and no other."""
        self._exact[spelling(tokens)] = {item: tokens}
        self._by_stem[stemmed(tokens)] = {item: tokens}
        self._longest = max(self._longest, len(tokens))
        self._note_beginnings(tokens)

    def _note_beginnings(self, form: Sequence[Token]) -> None:
        for whole in (spelling(form), stemmed(form)):
            self._beginnings.update(whole[:length] for length in range(len(whole) + 1))

    def items_stemmed(self, stem: str) -> list[Item]:
        return list(self._by_stem.get(stem, ()))

    def mentions(self, tokens: Sequence[Token]) -> list[Mention]:
        """Every stretch that spells an item, except those inside a longer one."""
        found: list[Mention] = []
        reached = 0
        for start in range(len(tokens)):
            for end in range(self._furthest_end(tokens, start), max(start, reached), -1):
                if mentions := self._between(tokens, start, end):
                    found += mentions
                    reached = reached if all(mention.optional for mention in mentions) else end
                    break
        return found

    def _furthest_end(self, tokens: Sequence[Token], start: int) -> int:
        """An item's words go on only while those so far begin some item."""
        limit = min(len(tokens), start + min(self._longest, _MOST_TOKENS))
        for end in range(start + 1, limit):
            words = tokens[start:end]
            if spelling(words) not in self._beginnings and stemmed(words) not in self._beginnings:
                return end + (tokens[end].key == "'s")
        return limit

    def _between(self, tokens: Sequence[Token], start: int, end: int) -> list[Mention]:
        words = tokens[start:end]
        if words[0].key in (*_UNSPELT, "'s") or words[-1].key in _UNSPELT:
            return []
        forms, cost = self._looked_up(words)
        found = []
        for item, form in forms.items():
            extra = self._cost_of_word(tokens, start, item, form) if len(words) == 1 else _cost_of_phrase(words, form)
            if extra is not None:
                found.append(Mention(start, end, *item, cost + extra, optional=extra > 0))
        return found

    def _looked_up(self, words: Sequence[Token]) -> tuple[dict[Item, Sequence[Token]], float]:
        last = words[-1]
        exact = self._exact.get(spelling(words), {})
        if last.key == "'s" or (len(words) == 1 and last.key in FUNCTION_WORDS):
            return exact, 0.0
        inflected = self._by_stem.get(stemmed(words), {})
        if exact or inflected:
            categories = {item.category for item in exact}
            rivals = {item: form for item, form in inflected.items() if item.category not in categories}
            return (rivals if not last.capital else {}) | exact or rivals, 0.0 if exact else _ANOTHER_FORM
        if last.key.endswith("s") and (last.capital or not is_known(last.key)):  # "the Joneses", "viks"
            return self._exact.get(spelling(words)[:-1]) or self._exact.get(spelling(words)[:-2], {}), _ANOTHER_FORM
        if last.stem in ROW_NOUNS or last.stem in self._headings:
            return {}, 0.0
        doers = (self._by_stem.get(stemmed(words[:-1]) + deed) for deed in deeds_of(last.key))
        return next(filter(None, doers), {}), _A_DOER

    def _cost_of_word(self, tokens: Sequence[Token], at: int, item: Item, form: Sequence[Token]) -> float | None:
        """What it costs to take one word for the item rather than for plain English. None if it cannot be."""
        token = tokens[at]
        is_exact = token.key == spelling(form)
        if token.key in FUNCTION_WORDS:
            return _cost_of_small_word(tokens, at, form[0])
        if token.capital and at:
            return 0.0
        if token.stem in UNIT_NOUNS and at and tokens[at - 1].number is not None:
            return _A_NAME_WITHOUT_ITS_CAPITAL
        if not token.capital and form[0].capital and item.category in self.with_capitals and is_known(token.key):
            return _A_NAME_WITHOUT_ITS_CAPITAL if is_exact else None
        if token.key in _RELATIONS or (not is_exact and self._is_everyday(token) and not _is_deed(form[0], token)):
            return _AN_EVERYDAY_WORD
        return 0.0

    def _is_everyday(self, token: Token) -> bool:
        is_verb = is_past(token.key) or (not can_be(token.key, "noun") and can_be(token.key, "verb"))
        return is_verb or token.stem in ROW_NOUNS or token.stem in self._headings


def _is_deed(listed: Token, word: Token) -> bool:
    """Whether the item is itself a verb, of which the word is the plain form: "doesn't knit" for "knits"."""
    return can_be(listed.key, "verb") and not is_past(word.key) and not can_be(word.key, "noun")


def _cost_of_phrase(words: Sequence[Token], form: Sequence[Token]) -> float | None:
    """None for words that spell an item only by running together, as "is a" does Isa."""
    small = [word.key in FUNCTION_WORDS or not word.is_word for word in words if word.number is None]
    if len(form) == 1 and any(small) and words[-1].key != "'s":
        return None
    if words[0].key in FUNCTION_WORDS and words[0].key != form[0].key:
        return None
    return _AN_EVERYDAY_WORD if len(small) == len(words) and all(small) and not words[-1].capital else 0.0


def _cost_of_small_word(tokens: Sequence[Token], at: int, listed: Token) -> float | None:
    """For items such as Will, May, A and IT."""
    token = tokens[at]
    before = tokens[at - 1].key if at else "."
    if token.capital and before not in (".", ":"):
        return 0.0 if token.key != "i" or listed.text == "I" else None
    if token.capital and token.key == "a":
        return _A_NAME_WITHOUT_ITS_CAPITAL if any(map(_may_follow_article, tokens[at + 1 : at + 2])) else 0.0
    if token.capital:
        return 0.0 if token.text == listed.text else _AN_EVERYDAY_WORD
    if len(token.key) > 1 and (before == "the" or before in PREPOSITIONS):
        return _ANOTHER_FORM
    return _AN_EVERYDAY_WORD if not listed.capital or not token.source[:1].isupper() else None


def _may_follow_article(token: Token) -> bool:
    is_verb = is_past(token.key) or (can_be(token.key, "verb") and token.key.endswith(("s", "d")))
    return token.is_content and not is_verb


def _forms(tokens: Sequence[Token], shared: set[str]) -> Iterator[Sequence[Token]]:
    """The item as listed, without its title or the words that all its list shares, and under its other names."""
    core = list(tokens)
    while len(core) > 1 and (core[0].key in TITLES | ARTICLES or core[0].key in (".", "by", "on")):
        core = core[1:]
    yield tokens
    yield core
    if tokens[0].key in _RANKS and tokens[0].stem not in shared:
        yield tokens_of(f"the {tokens[0].text}")
    core = [token for token in core if token.stem not in shared]
    if not any(token.is_word and token.number is None for token in core):
        return
    yield core
    yield from other_names(core)
    if name := full_name(spelling(core), MONTHS | WEEKDAYS):
        yield tokens_of(name.capitalize() if core[0].capital else name)
    if name == spelling(core):
        shortened = {name[:length] for length in (3, 4, 5)} - _SHORT_DAYS_THAT_ARE_WORDS
        yield from (tokens_of(short.capitalize()) for short in sorted(shortened) if not is_known(short))
