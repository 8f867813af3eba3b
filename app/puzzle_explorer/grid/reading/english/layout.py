"""Sorts the lines of a puzzle into title, story, lists and clues."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from puzzle_explorer.grid.reading.english.inventory import sets_the_scene
from puzzle_explorer.grid.reading.english.lines import Line, is_finished, lines_of, sentences_of
from puzzle_explorer.grid.reading.english.lists import (
    ItemList,
    is_item,
    is_plain_item,
    labelled_list,
    split_items,
)
from puzzle_explorer.grid.reading.english.runs import lists_in_prose
from puzzle_explorer.grid.reading.english.tables import table_in
from puzzle_explorer.grid.reading.english.tokens import stemmed, tokens_of
from puzzle_explorer.grid.reading.english.vocabulary import ABBREVIATIONS
from puzzle_explorer.grid.values import scale_of

_CLUE_HEADING = re.compile(
    r"(?:the |your |active )?(?:clues?|hints?|facts|statements|constraints|conditions|rules)\b"
    r"(?:\(s\)| (?:and|&) \w+)? ?(?::|\.?$) ?",
    re.I,
)
_OTHER_HEADING = re.compile(
    r"(?:the )?(?:categories|lists|items|options|story|backstory|question|puzzle|title)s? ?(?::|$) ?", re.I
)
_ANSWER_HEADING = re.compile(r"(?:the )?(?:solution|answer)s?(?: key)? ?(?::|$)", re.I)
_TASK = re.compile(
    r"(?:now,? |so,? )?(?:can you|using|use the|find|work out|figure out|determine|match|help|good luck)\b", re.I
)


_NEW_SENTENCE = re.compile(r"\w\w[.?!] [A-Z]\S* [a-z]|[a-z]{3}[.?!] [A-Z]\S* \w|[a-z]: ")  # "Ft. Wayne" is none.
_LINES_IN_A_LIST = 20


@dataclass
class Layout:
    """`clues` were numbered, bulleted or under a heading. `prose` is every other sentence, story or clue.

    `listing` holds the sentences of the prose that a list was picked out of.
    """

    title: str = ""
    lists: list[ItemList] = field(default_factory=list)
    clues: list[str] = field(default_factory=list)
    prose: list[str] = field(default_factory=list)
    listing: set[str] = field(default_factory=set)


def layout_of(text: str) -> Layout:
    lines = list(_with_lists_gathered(_before_the_answer(lines_of(text))))
    layout = Layout()
    if len(lines) > 1 and isinstance(lines[0], Line) and _is_title(lines[0]):
        layout.title = _OTHER_HEADING.sub("", lines[0].text, 1) if lines[0].text[:6] == "Title:" else lines[0].text
        lines = lines[1:]
    numbered = sum(line.numbered for line in lines if isinstance(line, Line)) > 1
    under_heading = False
    for line in lines:
        if isinstance(line, ItemList):
            layout.lists.append(line)
            continue
        if heading := _CLUE_HEADING.match(line.text) or _OTHER_HEADING.match(line.text):
            under_heading = heading.re is _CLUE_HEADING
            line = line._replace(text=line.text[heading.end() :])
        if line.text:
            _add(line, layout, line.numbered if numbered else bool(line.marker), under_heading and not numbered)
    _add_lists_in_prose(layout)
    return layout


def is_task(sentence: str) -> bool:
    """Whether the sentence asks for the answer rather than tells something."""
    return sentence.rstrip('"”)').endswith("?") or bool(_TASK.match(sentence))


def _add(line: Line, layout: Layout, marked: bool, under_heading: bool) -> None:
    sentences = sentences_of(line.text)
    if marked:
        told = [sentence for sentence in sentences if not sentence.endswith("?")]
        layout.clues += [" ".join(told)] if told else []
        layout.prose += [sentence for sentence in sentences if sentence not in told]
    else:
        for sentence in sentences:
            if not _CLUE_HEADING.fullmatch(sentence):
                (layout.clues if under_heading and not is_task(sentence) else layout.prose).append(sentence)


def _before_the_answer(lines: list[Line]) -> list[Line]:
    """A printed solution is left out, or it would be read as clues and give the puzzle away."""
    headings = (at for at, line in enumerate(lines) if at > 2 and _ANSWER_HEADING.match(line.text))
    clues_end = max((at for at, line in enumerate(lines) if _CLUE_HEADING.match(line.text)), default=0)
    return lines[: next((at for at in headings if at > clues_end and not _is_list_of_answers(lines, at)), None)]


def _is_list_of_answers(lines: Sequence[Line], at: int) -> bool:
    """Whether "Answers: …" is one of the puzzle's lists, which shows by the list beside it."""
    return _is_plain_list(lines[at].text) and any(_is_plain_list(line.text) for line in lines[at - 1 : at + 2 : 2])


def _is_plain_list(text: str) -> bool:
    """Whether a line is a list even if its label could be a heading: "Conditions: fog, rain, sun"."""
    found = _whole_list(text)
    return bool(found and len(found.items) > 2 and all(len(item.split()) < 4 for item in found.items))


def _is_title(line: Line) -> bool:
    heading = _CLUE_HEADING.fullmatch(line.text) or _OTHER_HEADING.fullmatch(line.text)
    short = len(line.text.split()) <= 10 and len(sentences_of(line.text)) == 1
    return short and not heading and not line.marker and not line.text.endswith((".", ":", ","))


def _with_lists_gathered(lines: Sequence[Line]) -> Iterator[Line | ItemList]:
    """The lines, with each list in place of the lines that it took up."""
    found: list[ItemList] = []
    at, among_clues = 0, False
    while at < len(lines):
        ahead = lines[at : at + _LINES_IN_A_LIST]
        lists, used = table_in(ahead) or _column(ahead) or (_lists_on(lines[at]), 1)
        is_clue = among_clues and lines[at].numbered and is_finished(lines[at].text)
        if lists and not is_clue and not any(_draws_on(each, found) for each in lists):
            found += lists
            yield from _introduction(lines[at])
            yield from lists
            at += used
        else:
            among_clues = lines[at].numbered and not sets_the_scene(lines[at].text)
            yield lines[at]
            at += 1


def _introduction(line: Line) -> Iterator[Line]:
    """The sentences on a list's line that are no lists."""
    sentences = sentences_of(line.text)
    if len(sentences) > 1 and not _whole_list(line.text):
        yield from (Line(sentence) for sentence in sentences if not _list_in_sentence(sentence))


def _list_in_sentence(sentence: str) -> ItemList | None:
    found = labelled_list(sentence)
    return found if found and all(map(is_plain_item, found.items)) and not _is_story(found, sentence) else None


def _is_story(found: ItemList, sentence: str) -> bool:
    """Whether the list ends a sentence of the story. That is kept, and its lists are picked out of it later."""
    told = len(found.label.split()) > 6 and is_finished(sentence)
    return told and any(run.items == found.items for run in lists_in_prose(sentence))


def _whole_list(text: str) -> ItemList | None:
    whole = labelled_list(text)
    if not whole or len(sentences_of(whole.label)) > 1 or _runs_on(whole, text):
        return None
    return None if any(_NEW_SENTENCE.search(item) for item in whole.items) else whole


def _runs_on(found: ItemList, text: str) -> bool:
    """Whether what follows the label is a sentence, with one list or more inside it."""
    long = [tokens_of(item) for item in found.items if len(item.split()) > 2]
    wordy = is_finished(text) and any(token.is_verb and not token.capital for item in long for token in item)
    return wordy and any(not set(run.items) <= set(found.items) for run in lists_in_prose(text))


def _lists_on(line: Line) -> list[ItemList]:
    text = _OTHER_HEADING.sub("", line.text, 1) if line.text.count(": ") > 1 else line.text
    if (_CLUE_HEADING.match(text) and not _is_plain_list(text)) or text.endswith("?"):
        return []
    if whole := _whole_list(text):
        is_aside = text.endswith(")") and len(whole.items) < 3 and not all(map(is_plain_item, whole.items))
        return [] if is_aside or _is_story(whole, text) else [whole]
    parts = sentences_of(text) if text.count(": ") < 2 or ". " in text else text.split("; ")
    if lists := [found for part in parts if (found := _list_in_sentence(part))]:
        return lists
    items = split_items(text)
    bare = len(items) > 2 and not line.numbered and not is_finished(text) and all(len(i.split()) < 3 for i in items)
    return [ItemList("", items)] if bare else []


def _column(lines: Sequence[Line]) -> tuple[list[ItemList], int] | None:
    """A heading with its items below it, on one line or on one each."""
    heading = lines[0].text
    if not is_item(heading) or "," in heading or _CLUE_HEADING.match(heading) or ":" in heading[:-1]:
        return None
    below = _lists_on(lines[1]) if lines[1:] and len(heading.split()) < 3 and not is_finished(heading) else []
    if len(below) == 1 and not below[0].label:
        return [below[0]._replace(label=heading)], 2
    items: list[str] = []
    for line in lines[1:]:
        if items and (line.opens or (line.text.isupper() and not items[0].isupper())):
            break
        short = len(line.text.split()) <= 3 and is_item(line.text) and not re.search(r"[,:] |[:.?!]$", line.text)
        if not short or bool(line.marker) != bool(lines[1].marker) or _CLUE_HEADING.match(line.text):
            break
        items.append(line.text)
    if len(items) > 1 and (heading.endswith(":") or lines[1].marker or (len(items) > 2 and not lines[1].opens)):
        return [ItemList(heading.rstrip(":"), tuple(items))], len(items) + 1
    return None


def _draws_on(candidate: ItemList, lists: Sequence[ItemList]) -> bool:
    """Whether it is a clue that only looks like a list, such as "All different: Ann, the cat, tea"."""
    known = {item.lower() for each in lists for item in each.items}
    sources = [each for each in lists if {item.lower() for item in each.items} & {i.lower() for i in candidate.items}]
    is_part = any(len(candidate.items) < len(each.items) for each in sources)
    return (len(sources) > 1 or is_part) and all(item.lower() in known for item in candidate.items)


def _add_lists_in_prose(layout: Layout) -> None:
    """Add the runs in the story that are as long as the other lists, and have items of their own."""
    runs = {
        run: sentence for sentence in layout.prose if not sentence.endswith("?") for run in lists_in_prose(sentence)
    }
    lengths = [len(each.items) for each in layout.lists or runs]
    clues = " ".join(layout.clues).lower()
    said = {word for token in tokens_of(clues) for word in (token.stem, *token.deeds)} if runs else set()
    for run, sentence in runs.items():
        listed = [item.lower().split() for each in layout.lists for item in (each.label, *each.items)]
        titled = [words for words in listed if words and words[0].rstrip(".") in ABBREVIATIONS]  # Mrs Gray is not gray.
        known = {word for words in listed if words not in titled or run.items[0][0].isupper() for word in words}
        fresh = sum(bool(set(item.lower().split()) & known) for item in run.items) <= 1
        fresh = fresh or bool(scale_of(run.items) and not all(item.lower() in known for item in run.items))
        used = (
            not clues
            or scale_of(run.items)
            or any(re.search(rf"\b{re.escape(item.lower().rstrip('s'))}", clues) for item in run.items)
            or any(stemmed(tokens_of(item)) in said for item in run.items)
        )
        if fresh and used and len(run.items) == max(lengths, key=lambda length: (lengths.count(length), length)):
            layout.lists.append(run)
            layout.listing.add(sentence)
