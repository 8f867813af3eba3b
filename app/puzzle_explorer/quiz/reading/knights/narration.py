"""What the narrator tells of who is honest."""

import re
from collections.abc import Iterator, Sequence

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.language.dictionary import is_verb_form
from puzzle_explorer.quiz.reading.english.lowering.selection import Context
from puzzle_explorer.quiz.reading.english.meanings import PRONOUN
from puzzle_explorer.quiz.reading.english.words import telling_word
from puzzle_explorer.quiz.reading.knights.mentions import mentions_in
from puzzle_explorer.quiz.reading.knights.tribes import HABIT, HONESTY, LIES, TELLS_TRUTH
from puzzle_explorer.quiz.reading.story import Told, without_asides

_DEFINITION = re.compile(rf"(?i)[,(]? ?\(?(?:who|which) (?:{TELLS_TRUTH}|{LIES})[,)]?")
_ONE_OF_EACH = re.compile(r"(?i)^.*\btwo\b.*, one (an? [\w-]+),? and (?:one|the other) (an? [\w-]+)[,.].*")
_HOW_MANY = re.compile(
    r"(?i)\b(?:one|two|three|four|five|\d|exactly|at least|at most|more|fewer|most|majority|none|both|not all)\b"
)
_INSTRUCTION = re.compile(
    r"(?i)^(?:so,? |now,? |please )?(?:who|which|what|how|can|determine|find|work out|figure|identify|decide"
    r"|explain|say|tell|your|classify|state|sort|name|hint: (?:start|try|assume|suppose|consider|begin|think)|start|try"
    r"|show|prove)\b"
    r"|\b(?:determine|figure out|work out|find out|tells? us|asked|asks?|the (?:task|goal)|wants? to know|solutions?"
    r"|which (?:is|one is|of them is) which)\b"
)
_VERB = re.compile(
    r"(?i)\b(?:is|are|was|were|lies?|lied|tells?|told|has|have|belongs?|outnumber|includes?|contains?)\b"
)


def told_in(narration: Sequence[str], names: Sequence[str], tribes: Sequence[str]) -> Iterator[Told]:
    narrator = _Narrator(names, tribes)
    for sentence in narration:
        sentence = _ONE_OF_EACH.sub(r"One is \1, and the other is \2.", _DEFINITION.sub("", sentence))
        if words := without_asides(sentence, narrator.is_aside):
            people = narrator.people_in(sentence)
            yield Told(
                words, narrator.looks_like_a_clue(words), Context(((PRONOUN, x.Numeral(people[0])),) if people else ())
            )


def _any_form(word: str) -> str:
    """A pattern for the word and its plural."""
    if len(word) == 1:
        return rf"\b(?-i:{re.escape(word)})s?\b"
    return rf"\b{re.escape(word[:-1] if word.endswith(('f', 'y')) else word)}\w{{0,3}}\b"


class _Narrator:
    def __init__(self, names: Sequence[str], tribes: Sequence[str]) -> None:
        self._names = names
        own = "|".join(_any_form(telling_word(name, tribes)) for name in tribes)
        tribe = rf"(?:{own}|truth[- ]?tellers?|liars?)"
        self._on_honesty = re.compile(
            rf"(?i){HONESTY.pattern}|{tribe}|(?:same|different|opposite) (?:kind|type|tribe|side)"
        )
        self._defining = re.compile(
            rf"(?i){tribe} (?:{TELLS_TRUTH}|{LIES})|\bsome\b|(?:said to be|called|means|counts? as|same \w+ if"
            rf"|is both)\b"
        )
        self._one_of_each = re.compile(rf"(?i)\b(?:an?|one) {tribe},? and (?:an?|one) {tribe}")
        self._both_ways = re.compile(
            rf"(?i)(?:{tribe}|lying|lies?|truth)(?: \([^()]*\))?,? or (?:an? |always |else )?(?:{tribe}|lying|lies?"
            rf"|tell)"
            rf"|{tribe}(?<=s),? (?:and|&) (?:\w+ )?{tribe}(?<=s)|\b(?:two|both) (?:kinds|types|tribes|sorts)\b"
        )

    def is_aside(self, clause: str) -> bool:
        """Whether it only sets the scene, explains the tribes or asks for the solution."""
        if clause.endswith(("?", ",")) or _INSTRUCTION.search(clause) or self._defining.search(clause):
            return True
        if HABIT.search(clause) and not self.people_in(clause) and not _HOW_MANY.search(clause):
            return True
        if self._both_ways.search(clause) and not re.search(
            r"(?i)\b(?:both|all) \w+ or\b|\d|as many|numbers? of", clause
        ):
            return not re.search(r"(?i)\b(?:one|two|three|four|five) \w+s? and (?:one|two|three|four|five)\b", clause)
        is_echo = len(clause.split()) < 7 and re.search(
            r"(?i)\b(?:is|are|not|too|does|one)\W*$|^(?:so|neither) ", clause
        )
        return not self._on_honesty.search(clause) and not is_echo

    def looks_like_a_clue(self, words: str) -> bool:
        is_particular = _HOW_MANY.search(words) or self.people_in(words)
        has_verb = _VERB.search(words) or any(is_verb_form(word) for word in re.findall(r"\b[a-z]+s\b", words))
        return bool(self._one_of_each.search(words) or (is_particular and has_verb and self._on_honesty.search(words)))

    def people_in(self, words: str) -> list[int]:
        return [self._names.index(each.key) + 1 for each in mentions_in(words) if each.key in self._names]
