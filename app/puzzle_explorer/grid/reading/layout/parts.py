"""Sorts the lines of a puzzle into its title, printed lists, clues and other prose."""

import re
from bisect import bisect
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate, islice, pairwise, takewhile

from puzzle_explorer.core.errors import MAX_CLUES, PuzzleError
from puzzle_explorer.grid.reading.knowledge import UNIT_NOUNS
from puzzle_explorer.grid.reading.layout.blocks import LINES_IN_A_LIST, block_at, is_plain_list
from puzzle_explorer.grid.reading.layout.exams import is_question, without_exam_furniture
from puzzle_explorer.grid.reading.layout.headings import (
    ANSWER_HEADING,
    CLUE_HEADING,
    OTHER_HEADING,
    is_task,
    leads_to_clues,
    sets_the_scene,
)
from puzzle_explorer.grid.reading.layout.items import PrintedList
from puzzle_explorer.grid.reading.layout.markers import Line, Style, cut_at_markers, marked_rows
from puzzle_explorer.grid.reading.layout.rows import rows_of
from puzzle_explorer.grid.reading.layout.titles import titled
from puzzle_explorer.grid.reading.layout.wrapping import unwrapped
from puzzle_explorer.language.dictionary import is_known
from puzzle_explorer.language.sentences import is_finished, sentences_of
from puzzle_explorer.language.words import ABBREVIATIONS, stem, word_set

_WITH_RULE = re.compile(
    r"^(?=.*\][ \r]*$)(?P<number> *\d+\. )(?P<words>.+?) \[rule: (?P<rule>.+)\][ \r]*$", re.MULTILINE
)
_OF_CLAIMS = re.compile(
    r"\b(?:one|two|three|none|\d) of\b.*\b(?:true|false|correct|wrong|lies?|holds?)\b.*:$"
    r"|\b(?:one|two) (?:\w+ ){0,2}(?:is|are) (?:true|false).*:$",
    re.IGNORECASE,
)
_REFERS_BACK = re.compile(r"(?:He|She|His|Her|Its|This|That|Neither (?:is|was|does|did)|Nor|But|So (?:is|was))\b|\(")
_ANNOUNCEMENT = re.compile(r"(?<=[a-z]:) (?=[A-Za-z(])")
_AFTERTHOUGHT = re.compile(
    r"(?:(?:edit|update|eta|p\.?s\.?|oh|oops|sorry|and)\W+)*(?:(?:i )?(?:forgot|missed)|one more)"
    r"(?: (?:one|a clue|a line|this|clue|to say|to add))?\W+(?=\w+ \w+ \w)",
    re.IGNORECASE,
)
_HASTY_STOP = re.compile(r"(?<![\w.])([a-z]{3,})\. (?=[a-z])")
_SPELT_UNITS = word_set("day days week weeks year years hour hours night")
_ONE_ITEM = re.compile(r"(?P<label>[^\W\d][\w ]{0,20}): (?P<item>[\w' -]{1,30})\.?")
_BETWEEN_CLUES = {r" (?://?|\||\+) ": 3, r" [-–] ": 5, r"; ": 5}
"""The marks, each with the fewest parts that show it to stand between clues."""
_USUAL_CLUES, _SENTENCES_IN_A_STORY = 3, 3
_MOST_LINES = 2 * MAX_CLUES
_CHARACTERS_IN_A_SENTENCE, _CHARACTERS_IN_A_SAMPLE = 800, 10_000
_SENTENCES_IN_A_SAMPLE = 150


@dataclass
class Layout:
    """`clues` were numbered, bulleted or announced. `prose` is every other sentence, be it story or clue.

    `spelt` has the rules that were written out in brackets, by their clues.
    """

    title: str = ""
    lists: list[PrintedList] = field(default_factory=list)
    clues: list[str] = field(default_factory=list)
    prose: list[str] = field(default_factory=list)
    spelt: dict[str, str] = field(default_factory=dict)
    is_numbered: bool = False

    @property
    def has_clues_in_prose(self) -> bool:
        """Whether the clues that are marked are too few to be all, as a closing "Hint: …" is."""
        is_outweighed = len(self.clues) < _USUAL_CLUES and len(self.prose) > _SENTENCES_IN_A_STORY
        return not self.clues or (is_outweighed and not self.is_numbered)


def layout_of(text: str) -> Layout:
    """Raises `PuzzleError` for a text with too many lines or sentences."""
    layout = Layout(spelt={" ".join(found["words"].split()): found["rule"] for found in _WITH_RULE.finditer(text)})
    rows = rows_of(_WITH_RULE.sub(r"\g<number>\g<words>", text))
    _check_count(sum(map(bool, rows)), _MOST_LINES, "lines")
    lines = list(islice(cut_at_markers(unwrapped(marked_rows(rows))), _MOST_LINES + 1))
    _check_count(len(lines), _MOST_LINES, "lines")
    lines = _before_the_answer([line for line in lines if line.text or line.style])
    lines = without_exam_furniture(lines)
    layout.title, lines = titled(lines)
    lines = list(_without_lists(lines, layout.lists))
    _sort(_with_claims_joined(lines), layout)
    _check_count(max(len(layout.clues), len(layout.prose)), MAX_CLUES, "sentences")
    return layout


def _check_count(count: int, limit: int, what: str) -> None:
    if count > limit:
        raise PuzzleError(f"The text has more than {limit:,} {what}, which is the limit.")


def _before_the_answer(lines: list[Line]) -> list[Line]:
    """A printed solution is left out, or it would be read as clues and give the puzzle away."""
    clues_start = max((at for at, line in enumerate(lines) if CLUE_HEADING.match(line.text)), default=0)
    for at in range(max(3, clues_start + 1), len(lines)):
        beside_list = any(is_plain_list(line.text) for line in lines[at - 1 : at + 2 : 2])
        if ANSWER_HEADING.match(lines[at].text) and not (beside_list and is_plain_list(lines[at].text)):
            return lines[:at]
    return lines


def _without_lists(lines: Sequence[Line], lists: list[PrintedList]) -> Iterator[Line]:
    """The lines that are no lists. The others are added to `lists`."""
    at, last_clue = 0, None
    while at < len(lines):
        line = lines[at]
        found, used = block_at(lines[at : at + LINES_IN_A_LIST]) if line.text else ([], 1)
        found = found or _group_of_one(line, lists)
        among_clues = last_clue and line.style == last_clue.style and line.place in (0, last_clue.place + 1)
        if found and not (among_clues and is_finished(line.text)) and not _is_clue(found, line, lists):
            lists += found
            at += used
        else:
            last_clue = line if line.style else None
            yield line
            at += 1


def _group_of_one(line: Line, lists: Sequence[PrintedList]) -> list[PrintedList]:
    """As in "Men: Lee", beside a list that has Lee or that has the women."""
    match = _ONE_ITEM.fullmatch(line.text)
    if match and not line.place and any(match["item"] in each.items for each in lists):
        return [PrintedList(match["label"], (match["item"],))]
    return []


def _is_clue(found: Sequence[PrintedList], line: Line, lists: Sequence[PrintedList]) -> bool:
    """Whether it only looks like a list, such as "All different: Ann, the cat, tea"."""
    items = {item.lower() for item in found[0].items}
    sources = [known for each in lists if (known := items & {item.lower() for item in each.items})]
    is_drawn_from_lists = len(found) == 1 and items == set().union(*sources)
    is_mixed = len(sources) > 1 and all(len(source) < len(items) for source in sources)
    return is_drawn_from_lists and (is_mixed or bool(line.place) or len(found[0].label.split()) > 2)


def _with_claims_joined(lines: Sequence[Line]) -> list[Line]:
    """The lines, with lettered parts joined to the clue that they belong to."""
    numbered = [line for line in lines if line.style == "number"]
    has_other_clues = sum(line.style not in ("", "number") for line in lines) > _USUAL_CLUES
    is_of_the_puzzle = len(numbered) == 1 and (has_other_clues or len(sentences_of(numbered[0].text)) > 1)
    if is_of_the_puzzle:
        lines = [Line(line.text) if line is numbered[0] else line for line in lines]
    joined: list[Line] = []
    inner: Style = ""
    for line in lines:
        parent = joined[-1] if joined else Line("")
        if line.style and line.style == inner and line.style != parent.style:
            joined[-1] = replace(parent, text=_with_part(parent.text, line.text))
        elif _opens_parts(parent, line):
            inner = line.style
            joined[-1] = replace(parent, text=f"{parent.text} {line.text}".strip())
        else:
            inner = ""
            joined.append(line)
    return [line for line in joined if line.text]


def _opens_parts(parent: Line, line: Line) -> bool:
    if not line.style or line.style == parent.style or line.place > 1:
        return False
    if not parent.style:
        return bool(_OF_CLAIMS.search(parent.text)) and " one " in f" {parent.text.lower()}"
    return (parent.style == "number" and line.style != "bullet") or parent.text.endswith(":")


def _with_part(text: str, part: str) -> str:
    """Claims that a clue counts are kept in one sentence. Other parts are sentences of their own."""
    announcement, colon, _ = text.partition(":")
    if not colon or (is_finished(text) and not _OF_CLAIMS.search(announcement + colon)):
        return f"{text}{'' if is_finished(text) else '.'} {part}"
    separator = ";" if _OF_CLAIMS.search(announcement + colon) else ","
    return f"{re.sub(r'[.,;]?(?: and| or)?$', '', text, count=1)}{separator} {part}"


def _sort(lines: Sequence[Line], layout: Layout) -> None:
    """Share the lines out between the clues and the prose."""
    marked = _marked_clues(lines)
    layout.is_numbered = sum(bool(lines[at].place) for at in marked) > 1
    among_clues = range(marked[0], marked[-1] + 1) if marked else range(0)
    announced = False
    for at, line in enumerate(lines):
        heading = CLUE_HEADING.match(line.text) or OTHER_HEADING.match(line.text)
        text = line.text[heading.end() :] if heading else line.text
        announced = heading.re is CLUE_HEADING if heading else announced
        announced = announced or (bool(at or layout.lists) and _opens_a_block_of_clues(lines, at))
        if at in among_clues and (at in marked or not line.style) and not text.endswith(":"):
            _add_clue(text, layout)
        elif marked and at > marked[-1] and (afterthought := _AFTERTHOUGHT.match(text)):
            _add_clue(text[afterthought.end() :], layout)
        else:
            announced = _add_sentences(text, layout, announced and not marked, may_announce=not marked)


def _opens_a_block_of_clues(lines: Sequence[Line], at: int) -> bool:
    """Whether a gap is followed by several short lines, hardly any of which could be story or a list."""
    first = lines[at]
    block = [first, *takewhile(lambda line: not line.opens, lines[at + 1 : at + LINES_IN_A_LIST])]
    if not first.opens or len(block) < _USUAL_CLUES or is_task(first.text) or first.text.endswith(":"):
        return False
    others = [
        line for line in block if sets_the_scene(line.text) or line.text.count(",") > 2 or line.text.endswith(":")
    ]
    are_short = all(len(sentences_of(line.text)) <= _SENTENCES_IN_A_STORY for line in block)
    follows_the_task = at > 0 and any(map(is_task, sentences_of(lines[at - 1].text)[-1:]))
    opens_with_a_list = first in others and "," in first.text and not follows_the_task
    return are_short and not opens_with_a_list and _USUAL_CLUES * len(others) <= len(block)


def _marked_clues(lines: Sequence[Line]) -> list[int]:
    """Which lines have a clue's marker. Where clues are counted, nothing before the first of them is one."""
    marked = [at for at, line in enumerate(lines) if line.style and not is_question(line)]
    styles = Counter(lines[at].style for at in marked if lines[at].place)
    if styles.total() < 2:
        return marked
    first = next(at for at in marked if lines[at].style == styles.most_common(1)[0][0])
    return [at for at in marked if at >= first]


def _add_clue(text: str, layout: Layout) -> None:
    sentences = sentences_of(text)
    told = [sentence for sentence in sentences[1:] if not is_task(sentence)]
    if sentences:
        layout.clues.append(" ".join([sentences[0], *told]))
    layout.prose += [sentence for sentence in sentences[1:] if sentence not in told]


def _add_sentences(text: str, layout: Layout, announced: bool, may_announce: bool) -> bool:
    """Add unmarked text, as clues once they have been announced. Returns whether they have."""
    for at, sentence in enumerate(_sentences_and_announcements(text)):
        if CLUE_HEADING.fullmatch(sentence) or (leads_to_clues(sentence) and not announced):
            layout.prose += [] if CLUE_HEADING.fullmatch(sentence) else [sentence]
            announced = may_announce
        elif not announced or is_task(sentence):
            layout.prose.append(sentence)
        elif at and refers_back(sentence, layout.clues):
            layout.clues[-1] += f" {sentence}"
        else:
            layout.clues.append(sentence)
    return announced


def _sentences_and_announcements(text: str) -> Iterator[str]:
    """The sentences, cut also after the colon of "…, subject to these conditions: The mime …"."""
    for sentence in (part for whole in sentences_of(text) for part in _cut_at_hasty_stops(whole)):
        first, *rest = _ANNOUNCEMENT.split(sentence, maxsplit=1)
        is_announced = (
            rest and leads_to_clues(first) and not _OF_CLAIMS.search(first) and not is_plain_list(f"A: {rest[0]}")
        )
        for part in [first, *rest] if is_announced else [sentence]:
            yield from _cut_at_strokes(part)


def _cut_at_hasty_stops(text: str) -> list[str]:
    """The sentences of someone who gives only some of them a capital."""
    stops = [
        stop.end()
        for stop in _HASTY_STOP.finditer(text)
        if is_known(stop[1])
        and stop[1] not in ABBREVIATIONS
        and (stop[1] in _SPELT_UNITS or stem(stop[1]) not in UNIT_NOUNS)
    ]
    return [text[start:end].strip() for start, end in pairwise([0, *stops, len(text)])]


def _cut_at_strokes(sentence: str) -> list[str]:
    """The clues of a sentence that has slashes, bars or the like between them."""
    for mark, least in _BETWEEN_CLUES.items():
        parts = re.split(mark, sentence)
        if len(parts) >= least and all(len(part.split()) > 2 for part in parts):
            return parts
    return [sentence]


def refers_back(sentence: str, clues: Sequence[str]) -> bool:
    """Whether the sentence goes on from the last of the clues: "Her surname is not Lee.".

    A pronoun that opens the first clue too stands for the story's hero."""
    opening = _REFERS_BACK.match(sentence)
    return bool(clues and opening and not clues[0].startswith(f"{opening[0]} "))


def sample_of(sentences: Sequence[str]) -> list[str]:
    """The first sentences, each cut short if it is very long. It bounds the time that studying a text takes."""
    cut = [sentence[:_CHARACTERS_IN_A_SENTENCE] for sentence in sentences[:_SENTENCES_IN_A_SAMPLE]]
    return cut[: bisect(list(accumulate(map(len, cut))), _CHARACTERS_IN_A_SAMPLE)]
