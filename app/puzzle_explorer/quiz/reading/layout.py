"""A pasted quiz, cut into its title, its story and its questions."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from string import ascii_lowercase

from puzzle_explorer.language.numbers import CARDINALS
from puzzle_explorer.language.prose import one_line
from puzzle_explorer.language.sentences import is_finished
from puzzle_explorer.quiz.puzzle import MAX_QUESTIONS
from puzzle_explorer.quiz.reading.cleaning import plain, without_furniture, without_solution
from puzzle_explorer.quiz.reading.numbering import Marker, ids_of, numbering, starts_with_marker, stray_in
from puzzle_explorer.quiz.reading.options import PrintedQuestion, printed_question, starts_option
from puzzle_explorer.quiz.reading.tables import without_tables

_LONGEST_TITLE = 70
_BULLET = re.compile(r"^[ \t]*[-*•·▪][ \t]+", re.MULTILINE)
_BLANK_TO_FILL = re.compile(
    r"\s*(?:[(\[]?\b(?:T|True|Y|Yes) ?(?:/|or) ?(?:F|False|N|No)\b[)\]]?|\[ *\]|_+|(?:Answer|Ans)\s*:[\s_.]*)\s*$",
    re.IGNORECASE,
)
_BARE_LETTER = re.compile(r"[ \t]*[A-H][ \t]+(?![a-z]+ [a-z]+ )")
_PATTERN = re.compile(
    r"(?:\b(?=[nki]-?th )|(?i:statement|sentence) (?:number )?)(?P<index>[nki])(?:-?th)?\b[^.\"“]*?(?: is| says"
    r"| reads| states)(?: that|[:,])? [\"“]?"
    r"(?P<said>[^.\"”]*\b(?P=index)\b[^.\"”]*)"
)
_SIZE = re.compile(rf"(?i)\b([1-9]\d{{0,2}}|{'|'.join(list(CARDINALS)[2:])}) (?:numbered )?(?:statements|sentences)")
_QUOTED = re.compile(r"[\"“]((?:[^\s\"“”]+\s+){2,}[^\s\"“”]+)[\"”]")
_CLOSING_REQUEST = re.compile(
    r"(?<=[.;])[\"”]? +(?=(?:So,? |Now,? )?(?:[Ww]hich|[Hh]ow many|[Ww]hat|[Dd]etermine|[Ff]ind|[Dd]ecide"
    r"|[Cc]an you)\b)"
)
_TALK_AFTER_OPTIONS = re.compile(
    r"(?<=[\w)]\.)(?<![^)]\s\w\.)(?<!^\w\.)(?<!\b[Nn]o\.) +(?=[A-Z][a-z]+ [^()\n]*[.!?]\Z)(?![^\n]*\b[B-Hb-h][.):] )"
)
_INSTRUCTION = re.compile(
    r"(?i)(?:answer|mark|decide|determine|fill|label|write|consider|here (?:is|are)|below|read|solve|try"
    r"|work out)\b(?! \d)"
    r"(?=.*\b(?:each|every|these|following|below|all)\b)|which (?:of (?:these|them|the) )?(?:\w+ )?(?:is|are) true"
)
_LONE_LETTER = re.compile(r"(?<![\w'’/])[b-h](?![\w'’/])")


@dataclass(frozen=True)
class Layout:
    """`ids` are empty where the questions go by their numbers. `stray` is a question whose number is out of turn."""

    title: str = ""
    story: str = ""
    questions: tuple[PrintedQuestion, ...] = ()
    ids: tuple[str, ...] = ()
    stray: str = ""
    nouns: tuple[str, ...] = ()
    """What the text calls a question, as "Sign 1:" does."""


def layout_of(text: str) -> Layout:
    text = without_furniture(without_tables(plain(text)))
    markers = numbering(text)
    if not markers and not _has_option_blocks(text):
        markers = [Marker(*bullet.span()) for bullet in _BULLET.finditer(text)]
    if len(markers) < 2:
        return _by_pattern(text) or _quoted(text) or _unnumbered(text)
    bodies = [text[marker.end : following.start] for marker, following in pairwise(markers)]
    has_options = bool(printed_question(bodies[-1]).options)
    last, after = _last_question(text[markers[-1].end :], has_options)
    parted = [_without_talk(body) for body in bodies]
    talk = "\n\n".join([*(talk for _, talk in parted), after])
    layout = _layout(text[: markers[0].start], [*(body for body, _ in parted), last], talk, ids_of(markers))
    return replace(layout, stray=stray_in(after, markers[0]), nouns=markers[0].nouns)


def _layout(before: str, bodies: list[str], after: str, ids: Sequence[str] = ()) -> Layout:
    # In a lettered list, "(a)" and "(b)" are other questions, and no options.
    split = (lambda body: PrintedQuestion(one_line(body))) if ids else printed_question
    questions = [split(_without_blank(body)) for body in bodies]
    has_options = any(question.options for question in questions)
    if not ids and not has_options and (shared := _shared_options(f"{before}\n\n{after}")):
        questions = [question._replace(options=shared) for question in questions]
    elif not ids and not has_options and _LONE_LETTER.search(" ".join(bodies)):
        ids = ascii_lowercase[: len(bodies)] if len(bodies) <= ascii_lowercase.index("q") else ""
    title, story = title_and_story(before)
    story = "\n\n".join(filter(None, [story, _paragraphs(without_solution(after))]))
    return Layout(title, story, tuple(questions), tuple(ids) or ("",) * len(bodies))


def _shared_options(talk: str) -> tuple[str, ...]:
    """Those that the story gives once for all the questions. The last ends with its sentence or its line."""
    for paragraph in re.split(r"\n\s*\n(?!\W*[A-Ha-h]\W)", talk):
        options = printed_question(paragraph).options
        if options:
            return (*options[:-1], re.split(r"(?<=\w)[.;](?: |$)", options[-1])[0])
    return ()


def _without_talk(body: str) -> tuple[str, str]:
    """A question, and any paragraph of talk between it and the next."""
    question, gap, talk = body.strip().rpartition("\n\n")
    is_over = printed_question(question).options or (is_finished(question) and not printed_question(body).options)
    is_talk = gap and is_over and not starts_option(talk) and not _BULLET.match(talk) and not _BARE_LETTER.match(talk)
    return (question, talk) if is_talk else (body, "")


def _by_pattern(text: str) -> Layout | None:
    """As in "the nth of 5 statements says that exactly n of them are false"."""
    pattern, size = _PATTERN.search(one_line(text)), _SIZE.search(text)
    if not pattern or not size:
        return None
    numbers = range(1, min(CARDINALS.get(size[1].lower()) or int(size[1]), MAX_QUESTIONS + 1) + 1)
    bodies = [re.sub(rf"\b{pattern['index']}\b", str(number), pattern["said"]) for number in numbers]
    return _layout("", bodies, "")


def _quoted(text: str) -> Layout | None:
    """Each sentence in quotes is a question, if the lines are not."""
    quotes = list(_QUOTED.finditer(text))
    if len(quotes) < 2 or _has_option_blocks(text):
        return None
    sentence_start = max(text.rfind(mark, 0, quotes[0].start() - 2) for mark in ".:\n") + 1
    return _layout(text[:sentence_start], [quote[1] for quote in quotes], text[quotes[-1].end() :].lstrip(".,"))


def _without_blank(body: str) -> str:
    """A closing "(T/F)" or "____" goes, unless the sentence ends in those words."""
    blank = _BLANK_TO_FILL.search(body[-80:])
    rest = body[: len(body) - len(blank[0])] if blank else body
    return rest if not blank or is_finished(rest) or blank[0].strip()[0] in "([_" or "/" in blank[0] else body


def title_and_story(text: str) -> tuple[str, str]:
    first, _, rest = text.strip().partition("\n")
    first = first.strip()
    runs_on = rest[:1].islower() and not rest.startswith("by ")
    if len(first) > _LONGEST_TITLE or is_finished(first) or first.endswith((":", ",")) or runs_on:
        return "", _paragraphs(text)
    return first, _paragraphs(rest)


def _paragraphs(text: str) -> str:
    return "\n\n".join(filter(None, map(one_line, re.split(r"\n\s*\n", text))))


def _last_question(text: str, has_options: bool) -> tuple[str, str]:
    """The last question, and the talk after it. If the one before it has options, it runs on to its own."""
    lines = text.lstrip().split("\n")
    end = _end_of_question(lines, has_options)
    question, after = "\n".join(lines[:end]), "\n".join(lines[end:])
    request = _TALK_AFTER_OPTIONS.search(question) if has_options else _CLOSING_REQUEST.search(question)
    if request and not re.match(r"(?i)\s*(?:look|consider|count|take)\b", question):
        return question[: request.end()], f"{question[request.end() :]}\n{after}"
    return question, after


def _end_of_question(lines: list[str], has_options: bool) -> int:
    starts = [k for k, line in enumerate(lines) if starts_option(line) or _BULLET.match(line)]
    starts = starts or [k for k, line in enumerate(lines) if k and _BARE_LETTER.match(line)]
    end = 1
    if has_options and starts and not printed_question(lines[0]).options:
        end = starts[0] + 1
    while end < len(lines):
        following = next((k for k in range(end, len(lines)) if lines[k].strip()), end)
        if following in starts and has_options:
            end = following + 1
        elif lines[end].strip() and _runs_on(lines[end - 1], lines[end]):
            end += 1
        else:
            break
    return end


def _runs_on(line: str, following: str) -> bool:
    is_sentence = re.match(
        r"\(?[A-Z][^\d\s]" if is_finished(line) else r"[A-Z][^\d\s]", following
    ) and not starts_option(following)
    return not is_sentence and not (is_finished(line) and starts_with_marker(following))


def _has_option_blocks(text: str) -> bool:
    return sum(starts_option(line) == "A" for line in text.split("\n")) > 1


def _unnumbered(text: str) -> Layout:
    """Each block that ends in options is a question. Without any, each line of the longest paragraph is."""
    blocks, after = _option_blocks(text)
    if len(blocks) > 1:
        before, _, first = re.sub(r"\n\s*\n(?=\s*\W?[Aa]\W)", "\n", blocks[0]).strip().rpartition("\n\n")
        return _layout(before, [first, *blocks[1:]], after)
    paragraphs = [paragraph.strip().split("\n") for paragraph in re.split(r"\n\s*\n", text.strip())]
    if all(len(lines) == 1 for lines in paragraphs):
        paragraphs = [[lines[0] for lines in paragraphs]]
    at = max(range(len(paragraphs)), key=lambda k: len(paragraphs[k]))
    before, after = ("\n\n".join(map("\n".join, part)) for part in (paragraphs[:at], paragraphs[at + 1 :]))
    lines = paragraphs[at]
    while len(lines) > 1 and _is_heading(lines):
        before, lines = f"{before}\n{lines[0]}", lines[1:]
    if len(lines) > 2 and _INSTRUCTION.match(lines[-1]):
        after, lines = f"{lines[-1]}\n{after}", lines[:-1]
    return _layout(before, lines, after)


def _is_heading(lines: list[str]) -> bool:
    """Whether the first line is no question, as the others are."""
    is_title = len(lines) > 2 and not is_finished(lines[0]) and all(map(is_finished, lines[1:]))
    return is_title or lines[0].endswith(":") or bool(_INSTRUCTION.match(lines[0]))


def _ends_in_options(lines: list[str]) -> bool:
    last = next((line for line in reversed(lines) if line.strip()), "")
    return bool(starts_option(last) not in ("", "A") or (len(last) > 4 and printed_question(last).options))


def _option_blocks(text: str) -> tuple[list[str], str]:
    """The blocks, and what is left after them."""
    blocks: list[str] = []
    lines: list[str] = []
    for line in [*text.split("\n"), "end"]:
        if line.strip() and not starts_option(line) and _ends_in_options(lines):
            blocks.append("\n".join(lines))
            lines = []
        lines.append(line)
    return blocks, "\n".join(lines[:-1])
