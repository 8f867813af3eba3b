"""Options about how often letters are chosen: the commonest, the rarest, and one as often as another."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from puzzle_explorer.core.formula import tree as x
from puzzle_explorer.core.results import Fact
from puzzle_explorer.language.numbers import number_word
from puzzle_explorer.language.prose import counted, listed
from puzzle_explorer.quiz.claim import Claim
from puzzle_explorer.quiz.puzzle import NONE_ABOVE
from puzzle_explorer.quiz.rules import QuestionRule
from puzzle_explorer.quiz.sheet import LETTERS, Sheet
from puzzle_explorer.quiz.steps.knowledge import Knowledge, Standing
from puzzle_explorer.quiz.wording.steps.past import Past
from puzzle_explorer.quiz.wording.steps.phrases import joined, names
from puzzle_explorer.quiz.wording.steps.shortfalls.shortfall import Shortfall, denying
from puzzle_explorer.quiz.wording.steps.tallies import times_words


class LetterCount(NamedTuple):
    """The answers that are `sure` to be a letter, those that are `possible`, the sure ones among them, and the rest."""

    which: int
    sure: list[Standing]
    possible: list[Standing]
    others: list[Standing]

    @property
    def letter(self) -> str:
        return LETTERS[self.which]

    @property
    def low(self) -> int:
        return len(self.sure)

    @property
    def high(self) -> int:
        return len(self.possible)

    @property
    def floor_facts(self) -> list[Fact]:
        return [fact for standing in self.sure for fact in standing.tightest]

    @property
    def ceiling_facts(self) -> list[Fact]:
        return [fact for standing in self.others for fact in denying(standing, [self.which])]

    @property
    def floor(self) -> str:
        return f"{_names(self.sure)} {'are' if self.sure[1:] else 'is'} {self.letter}"

    @property
    def ceiling(self) -> str:
        return (
            f"only {_names(self.possible)} can be {self.letter}" if self.possible else f"no answer can be {self.letter}"
        )

    def all_chosen(self) -> list[Fact]:
        """That each answer which can be the letter is."""
        return [Fact(Claim("letter", standing.slot.index, self.which)) for standing in self.possible]

    def no_more_chosen(self) -> list[Fact]:
        unsure = (standing for standing in self.possible if standing not in self.sure)
        return [Fact(Claim("letter", standing.slot.index, self.which), False) for standing in unsure]


def _names(standings: Iterable[Standing]) -> str:
    return names([standing.slot for standing in standings])


def _count_of(which: int, known: Knowledge) -> LetterCount:
    possible = [standing for standing in known.standings if which in standing.left.letters]
    sure = [standing for standing in possible if standing.left.size == 1]
    return LetterCount(which, sure, possible, [standing for standing in known.standings if standing not in possible])


def _letter_counted(node: x.Expression | None) -> int | None:
    match node:
        case x.Call("count", [x.Name("q"), x.Name(letter)]) if len(letter) == 1 and letter in LETTERS:
            return LETTERS.index(letter)
    return None


def _gives(known: Knowledge, news: Iterable[Fact], facts: Sequence[Fact]) -> bool:
    return all(map(known.given(news).implies, facts))


class _OfLetters(Shortfall):
    def counts(self, known: Knowledge) -> list[LetterCount]:
        return [_count_of(which, known) for which in range(self.rule.slot.letters)]

    def floor(self, count: LetterCount) -> str:
        return self.past.citing(count.floor, count.floor_facts)

    def ceiling(self, count: LetterCount) -> str:
        return self.past.citing(count.ceiling, count.ceiling_facts)

    def outnumbering(self, more: LetterCount, fewer: LetterCount) -> str:
        """That one letter is chosen more often than another can be."""
        return f"{self.floor(more)}, while {self.ceiling(fewer)}" if more.low > fewer.high else ""

    def catching_up(self, short: LetterCount, ahead: LetterCount, known: Knowledge, facts: Sequence[Fact]) -> list[str]:
        """Where one letter can only just be chosen as often as another is already."""
        if short.high != ahead.low or short.which == ahead.which:
            return []
        start = f"{self.floor(ahead)}, and {self.ceiling(short)}" if ahead.sure else self.ceiling(short)
        every = f"to keep up with {ahead.letter}, {short.letter} needs {_all_of(short.high)}"
        no_more = f"one more {ahead.letter} would be more than {short.letter} can match"
        for clauses, news in (
            ([every], short.all_chosen()),
            ([no_more], ahead.no_more_chosen()),
            ([every, no_more], short.all_chosen() + ahead.no_more_chosen()),
        ):
            if _gives(known, news, facts):
                return [start, ", and ".join(clauses)]
        return []


def _all_of(number: int) -> str:
    return {1: "that one", 2: "both"}.get(number, f"all {number_word(number)}")


class AsOften(_OfLetters):
    """The options name a letter that is chosen as often as the one asked about."""

    def __init__(self, sheet: Sheet, rule: QuestionRule, past: Past) -> None:
        super().__init__(sheet, rule, past)
        self._asked = _letter_counted(rule.formula.expression if rule.formula else None)
        self._named = [_letter_counted(self.says(k)) for k in range(len(rule.options))]

    @property
    def suits_its_question(self) -> bool:
        options = zip(self._named, self.rule.options, strict=True)
        are_letters = all(which is not None or option.text == NONE_ABOVE for which, option in options)
        letters = [which for which in (self._asked, *self._named) if which is not None]
        return self._asked is not None and are_letters and max(letters) < self.rule.slot.letters

    def _pair(self, option: int, known: Knowledge) -> tuple[LetterCount, LetterCount] | None:
        which = self._named[option]
        if which is None or self._asked is None:
            return None
        return _count_of(self._asked, known), _count_of(which, known)

    def _tie(self, option: int, known: Knowledge) -> tuple[LetterCount, LetterCount] | None:
        """The letters of an earlier option that surely holds."""
        pairs = filter(None, (self._pair(earlier, known) for earlier in range(option)))
        return next(((a, b) for a, b in pairs if a.low == a.high == b.low == b.high), None)

    def why(self, option: int, known: Knowledge) -> str:
        if pair := self._pair(option, known):
            return self.outnumbering(*pair) or self.outnumbering(*reversed(pair))
        if not (tie := self._tie(option, known)):
            return ""
        which = joined([f"just {count.floor}" for count in tie if count.sure])
        facts = (fact for count in tie for fact in (*count.floor_facts, *count.ceiling_facts))
        return self.past.citing(f"{_tied(*tie)}: {which}" if which else _tied(*tie), facts)

    def forcing(self, option: int, known: Knowledge, facts: Sequence[Fact]) -> list[str]:
        if not (pair := self._pair(option, known)):
            return []
        return self.catching_up(pair[0], pair[1], known, facts) or self.catching_up(pair[1], pair[0], known, facts)


def _tied(first: LetterCount, second: LetterCount) -> str:
    if not first.low:
        return f"neither {first.letter} nor {second.letter} is chosen at all"
    return f"{first.letter} and {second.letter} are both chosen {times_words(first.low)}"


class Extreme(_OfLetters):
    """The options name the commonest or rarest letter, or say how often it is chosen."""

    def __init__(self, sheet: Sheet, rule: QuestionRule, past: Past, is_most: bool) -> None:
        super().__init__(sheet, rule, past)
        self._is_most = is_most

    def _named(self, option: int, counts: Sequence[LetterCount]) -> LetterCount | None:
        which = _letter_counted(self.says(option))
        return next((count for count in counts if count.which == which), None)

    def why(self, option: int, known: Knowledge) -> str:
        counts, times = self.counts(known), self.number(option)
        most, fewest = max(counts, key=lambda count: count.low), min(counts, key=lambda count: count.high)
        if named := self._named(option, counts):
            rivalry = self.outnumbering(most, named) if self._is_most else self.outnumbering(named, fewest)
            return self._beyond_its_share(named) or rivalry
        if times is None:
            return ""
        if uneven := self._uneven(times):
            return uneven
        if not self._is_most:
            return self.ceiling(fewest) if fewest.high < times else ""
        if most.low > times:
            return f"{self.floor(most)}, which is too many"
        if any(count.high >= times for count in counts):
            return ""
        ceilings, shut_out = self._ceilings(counts), self._shut_out(counts, len(self.sheet.slots) - times + 1)
        return min(shut_out, f"no letter can be chosen that often: {ceilings}", key=len)

    def _shut_out(self, counts: Sequence[LetterCount], enough: int) -> str:
        """For each letter, enough answers that cannot be it. Settled answers come first, since they serve for most."""
        if enough < 1:
            return f"there are only {len(self.sheet.slots)} answers"
        alike: dict[tuple[Standing, ...], list[LetterCount]] = {}
        for count in counts:
            others = sorted(count.others, key=lambda standing: standing.left.size)[:enough]
            alike.setdefault(tuple(sorted(others, key=lambda standing: standing.slot.index)), []).append(count)
        clauses = [
            f"{_names(others)} {'are' if others[1:] else 'is'} not {listed((count.letter for count in group), 'or')}"
            for others, group in alike.items()
        ]
        facts = [f for others, group in alike.items() for s in others for f in denying(s, (c.which for c in group))]
        start = f"each letter misses at least {enough} of the {len(self.sheet.slots)} answers"
        return self.past.citing(f"{start}: {'; '.join(clauses)}", facts)

    def _uneven(self, times: int) -> str:
        answers, letters = len(self.sheet.slots), self.rule.slot.letters
        if self._is_most and times * letters < answers:
            return f"{letters} letters would then fill at most {times * letters} of the {answers} answers"
        if not self._is_most and times * letters > answers:
            return f"{letters} letters would then need {times * letters} answers, and there are only {answers}"
        return ""

    def _beyond_its_share(self, count: LetterCount) -> str:
        """The letters share the answers, so the rarest has at most an even share and the commonest at least that."""
        answers, letters = len(self.sheet.slots), self.rule.slot.letters
        if self._is_most and count.high * letters < answers:
            more = f"with {answers} answers and {letters} letters, some letter is chosen more often than that"
            return f"{self.ceiling(count)}, and {more}"
        if not self._is_most and count.low * letters > answers:
            return f"{self.floor(count)}, and {self._too_few(count.low)}"
        return ""

    def _too_few(self, times: int) -> str:
        answers, letters = counted(len(self.sheet.slots), "answer"), self.rule.slot.letters
        return f"{answers} are too few for all {letters} letters to be chosen {times_words(times)}"

    def _with_its_share(self, count: LetterCount, known: Knowledge, facts: Sequence[Fact]) -> list[str]:
        """Where the rarest letter has an even share already."""
        is_full = count.low > 0 and (count.low + 1) * self.rule.slot.letters > len(self.sheet.slots)
        if self._is_most or not is_full or not _gives(known, count.no_more_chosen(), facts):
            return []
        return [
            self.floor(count),
            f"with one more {count.letter} it could not be the rarest, as {self._too_few(count.low + 1)}",
        ]

    def _ceilings(self, counts: Sequence[LetterCount]) -> str:
        """'A can only be answers 2 and 5; B only 1; C none'."""
        alike: dict[str, list[str]] = {}
        for count in counts:
            alike.setdefault(_names(count.possible) if count.possible else "", []).append(count.letter)
        parts = [
            f"{listed(letters)} can stand {f'only at {places}' if places else 'nowhere'}"
            for places, letters in alike.items()
        ]
        later = (part.replace(" can stand", "").replace("answers ", "").replace("answer ", "") for part in parts[1:])
        return self.past.citing("; ".join([parts[0], *later]), (f for count in counts for f in count.ceiling_facts))

    def forcing(self, option: int, known: Knowledge, facts: Sequence[Fact]) -> list[str]:
        counts, times = self.counts(known), self.number(option)
        if named := self._named(option, counts):
            if full_share := self._with_its_share(named, known, facts):
                return full_share
            pairs = ((named, other) if self._is_most else (other, named) for other in counts)
            return next(filter(None, (self.catching_up(*pair, known, facts) for pair in pairs)), [])
        if times is None or not self._is_most:
            return []
        full = [count for count in counts if count.low == times]
        if full and _gives(known, (fact for count in full for fact in count.no_more_chosen()), facts):
            return [joined(list(map(self.floor, full))), "one more would be too many"]
        return self._reaching(times, counts, known, facts)

    def _reaching(
        self, times: int, counts: Sequence[LetterCount], known: Knowledge, facts: Sequence[Fact]
    ) -> list[str]:
        """Where each letter that can be chosen so often needs all the places that it has."""
        able = [count for count in counts if count.high >= times]
        if not able or not all(count.high == times and _gives(known, count.all_chosen(), facts) for count in able):
            return []
        letters = listed((count.letter for count in able), "or")
        return [
            self._ceilings(counts),
            f"only {letters} can reach {times}, and it needs {_all_of(times)} of its places",
        ]
