"""Who is in a puzzle of knights and knaves, in the order in which the text first mentions them."""

import re
from collections.abc import Iterator, Sequence
from string import ascii_uppercase

from puzzle_explorer.language.dictionary import is_known
from puzzle_explorer.language.names import is_first_name
from puzzle_explorer.language.numbers import CARDINALS, ORDINALS
from puzzle_explorer.language.prose import counted
from puzzle_explorer.language.sentences import sentences_of
from puzzle_explorer.quiz.reading.english.vocabulary import PEOPLE
from puzzle_explorer.quiz.reading.english.words import known_words, telling_word
from puzzle_explorer.quiz.reading.knights.mentions import SILENT, Mention, may_be, mentions_in, words_before
from puzzle_explorer.quiz.reading.knights.reports import Speech
from puzzle_explorer.quiz.reading.knights.speeches import Script
from puzzle_explorer.quiz.sheet import RESERVED

_COUNT = re.compile(
    rf"\b(\d\d?|{'|'.join(list(CARDINALS)[2:])}) (?:of (?:the |its )?)?(?:\w+ )?(?:{PEOPLE})\b", re.IGNORECASE
)
_COMMON_NOUN = re.compile(r"\b(?:is|am|not) an? ([A-Z][a-z]+)\b")
"""Whatever somebody is said to be is no person, though it has a capital."""
_JOINT = re.compile(r",? (?:and|or|&) |, ")
_MEETS = re.compile(r" (?:meets?|met|visit|c[ao]me|land|arrive|encounter|r[au]n)")


class Cast:
    """`names` are the people in order, and `speakers` has the number of the one who makes each speech."""

    def __init__(self, text: str, script: Script, tribes: Sequence[str]) -> None:
        self._script, self._tribes = script, tuple(telling_word(name, tribes).casefold() for name in tribes)
        self._tribes += tuple(noun.casefold() for noun in _COMMON_NOUN.findall(text))
        self.notes: list[str] = []
        found = self._named()
        self._full = _full_names(found | {each.key for each in self._mentions(text) if set(each.key.split()) & found})
        for row in (row for sentence in script.narration for row in self._rows(sentence)):
            listed = {each.key for each in row}
            self._full |= {name: name for name in listed if self._full.get(name) in listed}
        mentioned = [each.key for each in mentions_in(text) if each.key in self._full]
        self.names = list(dict.fromkeys(self._full[name] for name in (*mentioned, *sorted(found))))
        places = self._places()
        stated = _stated_count(script.narration)
        if any(places):
            self._seat(max(*places, stated))
        self._fill_up(stated)
        self.speakers = self._speakers(places)

    def _named(self) -> set[str]:
        script = self._script
        names = {speech.speaker.key for speech in script.speeches if speech.speaker.sort == "name"}
        for speech in script.speeches:
            names.update(each.key for each in self._mentions(speech.words) if _is_surely_a_name(each, speech.words))
            if speech.speaker.sort == "pronoun":
                names.update(self._subjects(speech)[:1])
        for sentence in script.narration:
            introduces = _COUNT.search(sentence) or re.search(r"\b(?:meet|met)\b", sentence)
            for row in self._rows(sentence):
                keys = {each.key for each in row if _is_surely_a_name(each, sentence)}
                is_introduced = len(keys) > 1 and introduces and not _MEETS.match(sentence, row[-1].end)
                if keys & names or is_introduced or SILENT.match(sentence, row[-1].end):
                    names |= keys
        return names

    def _subjects(self, speech: Speech) -> list[str]:
        """The first names that "he" or "she" may stand for, in the last sentence before the speech that has any."""
        for sentence in reversed(sentences_of(speech.lead_in)):
            names = (each.key for each in self._mentions(sentence) if is_first_name(each.key) or len(each.key) == 1)
            if fitting := [name for name in names if may_be(speech.speaker.key, name)]:
                return fitting
        return []

    def _mentions(self, text: str) -> list[Mention]:
        names = (each for each in mentions_in(text) if each.sort == "name")
        return [each for each in names if not any(_is_form_of(each.key.casefold(), tribe) for tribe in self._tribes)]

    def _rows(self, sentence: str) -> Iterator[list[Mention]]:
        """Each list of names."""
        row: list[Mention] = []
        for mention in self._mentions(sentence):
            if row and not _JOINT.fullmatch(sentence, row[-1].end, mention.start):
                yield row
                row = []
            if not re.search(
                r"(?i)\b(?:island|isle|land|village|town|kingdom|planet) (?:of )?$|\b(?:on|in) $",
                words_before(sentence, mention),
            ):
                row.append(mention)
        if row:
            yield row

    def _places(self) -> list[int]:
        """For each speech, the place of a speaker who has no name, and else 0."""
        places: list[int] = []
        for speech in self._script.speeches:
            sort, key = speech.speaker.sort, speech.speaker.key
            is_first = sort == "pronoun" and not places and not self.names
            is_next = sort == "next" and not any(each.speaker.sort == "name" for each in self._script.speeches)
            places.append(int(key) if sort == "place" else max(places, default=0) + 1 if is_next or is_first else 0)
        return places

    def _seat(self, size: int) -> None:
        """Gives a name to each place. Single letters stand for places too, so that B is the second."""
        silent = (
            each for told in self._script.narration for each in mentions_in(told) if SILENT.search(told, each.end)
        )
        spoken = (each for speech in self._script.speeches for each in mentions_in(speech.words))
        size = max([size, *(int(each.key) for each in (*silent, *spoken) if each.sort == "place")])
        if self.names and set(self.names) <= set(ascii_uppercase[:8]):
            self.names = list(ascii_uppercase[: max(size, ascii_uppercase.index(max(self.names)) + 1)])
        elif len(self.names) < size:
            self.names = [*map(_placed_name, range(1, size + 1)), *self.names]

    def _fill_up(self, stated: int) -> None:
        if stated and stated != len(self.names):
            self.notes.append(
                f"The text speaks of {stated} people, but names {counted(len(self.names), 'person', 'people')}."
            )
        self.names += map(_placed_name, range(len(self.names) + 1, stated + 1))

    def _speakers(self, places: list[int]) -> list[int]:
        """0 where it cannot be told."""
        speakers: list[int] = []
        for speech, place in zip(self._script.speeches, places, strict=True):
            others = [number for number in range(1, len(self.names) + 1) if number not in speakers]
            if speech.speaker.sort == "name":
                speakers.append(self.names.index(self._full[speech.speaker.key]) + 1)
            elif speech.speaker.sort == "pronoun":
                speakers.append(place or self._meant(speech, speakers[-1] if speakers else 0))
            else:
                speakers.append(place or (others[0] if len(others) == 1 else 0))
        return speakers

    def _meant(self, speech: Speech, last_speaker: int) -> int:
        """Whoever the narrator has just turned to, or else the last speaker, who goes on."""
        pronoun = speech.speaker.key
        for sentence in reversed(sentences_of(speech.lead_in)):
            numbers = [number for number in self._numbers_in(sentence) if may_be(pronoun, self.names[number - 1])]
            if len(numbers) > 1 and not _is_asked(self.names[numbers[0] - 1], sentence):
                self.notes.append(f"It was taken that {self.names[numbers[0] - 1]} says “{speech.words}”")
            if numbers:
                return numbers[0]
        goes_on = pronoun or "\n" not in speech.lead_in
        return last_speaker if last_speaker and goes_on and may_be(pronoun, self.names[last_speaker - 1]) else 0

    def _numbers_in(self, sentence: str) -> list[int]:
        """Of the people whom the narrator mentions, each once. Whoever is asked something comes first."""
        mentions = mentions_in(re.sub(r"[\"“][^\"”]*[\"”]", "", sentence))
        mentions.sort(key=lambda each: not _is_asked(each.key, sentence))
        numbers = (
            int(each.key) if each.sort == "place" else self.names.index(self._full[each.key]) + 1
            for each in mentions
            if each.sort == "place" or each.key in self._full
        )
        return [number for number in dict.fromkeys(numbers) if number <= len(self.names)]

    @property
    def tribe_stems(self) -> list[str]:
        """The start of each tribe's name, which its plural has too."""
        return [tribe[:-1] if len(tribe) > 2 else tribe for tribe in self._tribes]

    @property
    def ids(self) -> list[str]:
        ids = (re.sub(r"\W", "_", name) for name in self.names)
        return [f"{name}_" if name in RESERVED else name for name in ids]


def _is_asked(name: str, sentence: str) -> bool:
    return bool(re.search(rf"\b(?:ask(?:s|ed)?|turn(?:s|ed)? to) {re.escape(name)}\b", sentence))


def _full_names(names: set[str]) -> dict[str, str]:
    """For each name, the longer one that it is part of, if there is just one, and else itself."""
    longer = {name: [other for other in names if name in other.split() and name != other] for name in names}
    return {name: others[0] if len(others) == 1 else name for name, others in longer.items()}


def _is_form_of(word: str, tribe: str) -> bool:
    return word in (tribe, f"{tribe}s", f"{tribe}es", f"{tribe[:-1]}ies", f"{tribe[:-1]}ves")


def _is_surely_a_name(mention: Mention, sentence: str) -> bool:
    """The first word of a sentence has a capital in any case."""
    word = mention.key.lower()
    is_first = not re.search(r"[\w,:] \(?$", words_before(sentence, mention))
    if len(word) == 1 or is_first_name(word) or not is_first:
        return not (mention.key.isupper() and word in known_words() and len(word) > 1)
    is_subject = re.match(r"(?: (?:is|and|or|lies|would|could|says)\b|,|['’]s)", sentence[mention.end :])
    return word not in known_words() and (not is_known(word) or bool(is_subject and not word.endswith("ly")))


def _stated_count(narration: Sequence[str]) -> int:
    found = (
        _COUNT.search(sentence)
        for sentence in narration
        if not re.search(r"(?i)\b(?:types|kinds|sorts|tribes|said to be|same \w+ (?:if|when))\b", sentence)
    )
    word = next((count[1].lower() for count in found if count), "0")
    return CARDINALS.get(word) or int(word)


def _placed_name(place: int) -> str:
    return list(ORDINALS)[place - 1].capitalize() if place <= 12 else f"Person_{place}"
