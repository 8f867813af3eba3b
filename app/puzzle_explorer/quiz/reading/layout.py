"""A pasted quiz, cut into its title, its story and its questions."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from string import ascii_lowercase

from puzzle_explorer.language.numbers import CARDINALS, numbered
from puzzle_explorer.language.prose import one_line
from puzzle_explorer.language.sentences import is_finished
from puzzle_explorer.quiz.reading.options import PrintedQuestion, printed_question, starts_option
from puzzle_explorer.quiz.reading.tables import without_tables

_LONGEST_TITLE = 70
ROMAN = numbered("i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx")
_PREFIX = r"(?:question|statement|problem|sentence|item|person|no\.?|q|s|#)[ .]?#?"
_AT_LINE_START = re.compile(
    rf"^[ \t]*(?:[-*•][ \t]+)?(?P<before>{_PREFIX}|[(\[]|)(?P<tag>\d{{1,3}}|{'|'.join(CARDINALS)}|[ivx]{{2,5}}|[a-z])"
    r"(?P<after>[ \t]*(?:\.\)|[.:)\]]|[-–—=](?=\s))(?!\d)|[.)](?=\d\s)|(?=\s))",
    re.IGNORECASE | re.MULTILINE,
)
_INLINE = re.compile(
    rf"(?<!\S)(?P<before>{_PREFIX}|[(\[]|)(?P<tag>\d{{1,3}})(?P<after>[.:)\]])(?=\s+[A-Z])", re.IGNORECASE
)
_BULLET = re.compile(r"^[ \t]*[-*•·▪][ \t]+", re.MULTILINE)
_MARKUP = re.compile(
    r"(?<!\w)\*\*(?=\S)|(?<=\S)\*\*(?!\s*\d)|^#{1,6}[ \t]+|^>[ \t]?|^[ \t]*(?:[-=_*]{3,}|```\w*)[ \t]*$", re.MULTILINE
)
_BLANK_TO_FILL = re.compile(
    r"\s*(?:[(\[]?\b(?:T|True|Y|Yes) ?(?:/|or) ?(?:F|False|N|No)\b[)\]]?|\[ *\]|_+|(?:Answer|Ans)\s*:[\s_.]*)\s*$",
    re.IGNORECASE,
)
_EMPHASIS = re.compile(r"(?<![\w)*])\*(\w[\w ]{0,40})(?<! )\*(?![\w(*])")
_BARE_LETTER = re.compile(r"[ \t]*[A-H][ \t]+(?![a-z]+ [a-z]+ )")
_OF_SO_MANY = re.compile(r"(?im)^([ \t]*question \d{1,3}) ?(?:of|/) ?\d{1,3}\b")
_POINTS = re.compile(r" ?[(\[]\d{1,3} (?:points?|pts?\.?|marks?)[)\]]")
_LONE_LETTER = re.compile(r"(?<![\w'’/])[b-h](?![\w'’/])")


@dataclass(frozen=True)
class Layout:
    """`ids` are empty where the questions go by their numbers. `stray` is a question whose number is out of turn."""

    title: str = ""
    story: str = ""
    questions: tuple[PrintedQuestion, ...] = ()
    ids: tuple[str, ...] = ()
    stray: str = ""


def plain(text: str) -> str:
    """The text without the marks of Markdown, and with plain spaces and line ends."""
    lines = (re.sub(r"[^\S\t]", " ", line).rstrip() for line in text.replace("\ufeff", "").splitlines())
    return _EMPHASIS.sub(r"\1", _MARKUP.sub("", "\n".join(lines)))


def layout_of(text: str) -> Layout:
    text = _OF_SO_MANY.sub(r"\1", without_tables(plain(text)))
    markers = _numbering(text)
    if len(markers) < 2 and not _has_option_blocks(text):
        markers = list(_BULLET.finditer(text))
    if len(markers) < 2:
        return _unnumbered(text)
    ends = [marker.start() for marker in markers[1:]]
    bodies = [text[marker.end() : end] for marker, end in zip(markers, ends, strict=False)]
    last, after = _last_question(text[markers[-1].end() :], has_options=bool(printed_question(bodies[-1]).options))
    tags = [marker.groupdict().get("tag", "") for marker in markers]
    ids = tags if tags[0].lower() == "a" else [""] * len(tags)
    style = _style(markers[0]) if tags[0] else None
    stray = next((marker[0].strip() for marker in _AT_LINE_START.finditer(after) if _style(marker) == style), "")
    return _layout(text[: markers[0].start()], [*bodies, last], after, ids, stray)


def _layout(before: str, bodies: list[str], after: str, ids: list[str], stray: str = "") -> Layout:
    title, story = title_and_story(before)
    # In a lettered list, "(a)" and "(b)" are other questions, and no options.
    split = (lambda body: PrintedQuestion(one_line(body))) if any(ids) else printed_question
    questions = tuple(split(_without_blank(_POINTS.sub("", body))) for body in bodies)
    if not any(ids) and not any(question.options for question in questions) and _LONE_LETTER.search(" ".join(bodies)):
        ids = list(ascii_lowercase[: len(bodies)]) if len(bodies) <= ascii_lowercase.index("q") else ids
    return Layout(title, "\n\n".join(filter(None, [story, _paragraphs(after)])), questions, tuple(ids), stray)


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


def _style(marker: re.Match[str]) -> tuple[str, str, str]:
    tag = marker["tag"]
    sort = (
        "number" if tag.isdigit() else "word" if tag.lower() in CARDINALS else "capital" if tag.isupper() else "small"
    )
    return marker["before"].lower().strip(" .#"), sort, marker["after"].strip()


def _numbering(text: str) -> list[re.Match[str]]:
    """The longest run of markers in one style that counts from the start. Letters may only be those of options."""
    for pattern in (_AT_LINE_START, _INLINE):
        styles = defaultdict(list)
        for marker in pattern.finditer(text):
            styles[_style(marker)].append(marker)
        runs = [run for style, found in styles.items() for run in _runs(style, found)]
        if best := max(
            (run for run in runs if len(run) > 1),
            key=lambda run: (_style(run[0])[1] in ("number", "word"), len(run)),
            default=[],
        ):
            return best
    return []


def _runs(style: tuple[str, str, str], found: list[re.Match[str]]) -> Iterator[list[re.Match[str]]]:
    before, sort, after = style
    if sort == "number":
        yield _counting(found, [str(number) for number in range(1, len(found) + 1)])
    elif sort == "word":
        yield _counting(found, list(CARDINALS)[1:]) if before else []
    elif before or after:
        yield _counting(found, list(ROMAN))
        if [marker["tag"].lower() for marker in found].count("a") == 1:
            yield _counting(found, list(ascii_lowercase))


def _counting(found: list[re.Match[str]], tags: list[str]) -> list[re.Match[str]]:
    run: list[re.Match[str]] = []
    for marker in found:
        if [marker["tag"].lower().lstrip("0")] == tags[len(run) : len(run) + 1]:
            run.append(marker)
    return run


def _last_question(text: str, has_options: bool) -> tuple[str, str]:
    """The last question, and the talk after it. If the one before it has options, it runs on to its own."""
    lines = text.lstrip().split("\n")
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
    return "\n".join(lines[:end]), "\n".join(lines[end:])


def _runs_on(line: str, following: str) -> bool:
    is_sentence = following[0].isupper() and len(following.split()[0]) > 1 and not following[1].isdigit()
    return not is_sentence and not (is_finished(line) and _AT_LINE_START.match(following))


def _has_option_blocks(text: str) -> bool:
    return sum(starts_option(line) == "A" for line in text.split("\n")) > 1


def _unnumbered(text: str) -> Layout:
    """Each block that ends in options is a question. Without any, each line of the longest paragraph is."""
    blocks, after = _option_blocks(text)
    if len(blocks) > 1:
        before, _, first = re.sub(r"\n\s*\n(?=\s*\W?[Aa]\W)", "\n", blocks[0]).strip().rpartition("\n\n")
        return _layout(before, [first, *blocks[1:]], after, [""] * len(blocks))
    paragraphs = [paragraph.strip().split("\n") for paragraph in re.split(r"\n\s*\n", text.strip())]
    if all(len(lines) == 1 for lines in paragraphs):
        paragraphs = [[lines[0] for lines in paragraphs]]
    at = max(range(len(paragraphs)), key=lambda k: len(paragraphs[k]))
    before, after = ("\n\n".join(map("\n".join, part)) for part in (paragraphs[:at], paragraphs[at + 1 :]))
    lines = paragraphs[at]
    if lines[0].endswith(":") or (len(lines) > 2 and not is_finished(lines[0]) and all(map(is_finished, lines[1:]))):
        before, lines = f"{before}\n{lines[0]}", lines[1:]
    return _layout(before, lines, after, [""] * len(lines))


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
