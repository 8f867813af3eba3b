"""Undoes the typography of pasted text, row by row, and drops what a web page or a form puts around a puzzle."""

import re
import unicodedata
from itertools import pairwise

_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\u00ad"))
_LIGATURES = str.maketrans({"ﬁ": "fi", "ﬂ": "fl", "ﬀ": "ff", "ﬃ": "ffi", "ﬄ": "ffl", "：": ":", "，": ","})
_EMPHASIS = re.compile(r"\*\*|(?<!\w)__(?=\w)|(?<=[^\W_])__(?!\w)|^#{1,6} |^(?:> ?)+")
_STARRED = re.compile(r"(?<![\w*])[*_](\w[^*_]{0,60}?)(?<! )[*_](?![\w*])")
_RULE = re.compile(r"[-=_*~|:+ ]*")
_CLUTTER = re.compile(
    r"""(?:https?://|www\.)\S+
       |(?:©|copyright\b|\(c\)\ \d{4}|posted\ (?:by|on|in)\b|submitted\ by\b|last\ edited\b|all\ rights\ reserved).*
       |(?:difficulty|tags?|source|fun|views|puzzle\ id|stars|filed\ under)\ ?:[^,]*(?:,[^,]*\b(?:logic|puzzles?)\b.*)?
       |(?:(?:share|print|reply|report|save|like|follow|upvote|tweet|advertisement|sponsored|home|menu
             |log\ ?in|sign\ (?:in|up)|next|previous|undo|reset|submit|check
             |(?:show|hide|view|reveal)\ (?:the\ )?(?:answer|solution|hint)s?
             |\d+\ (?:comments?|replies|likes|upvotes)|page\ \d+(?:\ of\ \d+)?)[ |·•>»/]*)+
       |(?:tags|cc|bcc):.*|sent\ from\ my\ .*|\(?(?:continued|cont(?:'?d)?\.?)(?:\ (?:on|from|overleaf).*)?\)?
       |\(?(?:the\ )?(?:solution|answer)s?\ (?:is\ |are\ )?on\ page\ \d+\W*
       |home\ [>»/]\ .*|.*\b(?:uses?|accept)\ cookies\b.*\b(?:site|policy|experience)\b.*""",
    re.VERBOSE | re.IGNORECASE,
)
_RUN_IN_LABEL = re.compile(
    r"(?<!\S)(?:[A-Z][a-z]+(?: [a-z]+)?|(?:^|(?<=[,.] ))[a-z]+) ?(?::| =) (?=[^,;]{1,30}[,;] [^,;]{1,30}(?:[,;]| and) )"
)
_MAIL_HEADER = re.compile(r"(?:From|To|Subject|Date|Sent): ")
_SIGN_OFF = re.compile(
    r"(?:cheers|(?:kind |best )?regards|(?:many )?thanks|love|best|yours),|--+ [A-Z]\w+", re.IGNORECASE
)
_HUNDREDS = re.compile(r"(?<![\d,])[1-9]\d\d(?:,[1-9]\d\d){3,}")
_UNSPACED_MARK = re.compile(r"(?<=[^\W\d_]{2})[,:](?=[^\W\d_]{2})")
_RUN_IN_HEADING = re.compile(r"\b(?:Clues|CLUES|Hints)\b")
_OPTIONS = re.compile(r"\(?[Aa1][.)] .* \(?[Bb2][.)] ")
_TAKEN_BACK = re.compile(
    r"\b[^\W\d][\w'’ ]{1,80}(?:\.\.\.|…) ?(?:wait,? no|no,? wait|scratch that)\b(?:,? sorry)?,? (?:it says |i mean )?",
    re.I,
)
_ANSWERS = re.compile(r"[(\[]?[1Aa][.)\]] .{1,40}[(\[]?[2Bb][.)\]] .{1,40}[(\[]?[3Cc][.)\]] .{1,90}")
_PLUS_FOR_AND = re.compile(r"(, [^\W\d]+) \+ (?=[^\W\d])")
WIDEST_PAGE = 135
_LONGEST_CLUTTER = 200
_ROWS_IN_A_HEAD = 8
_LEAST_GAPS_IN_A_TABLE = 2


def rows_of(text: str) -> list[str]:
    """The text's rows, tidied. A table's cells have bars between them, and an underlined heading a colon after it."""
    text = unicodedata.normalize("NFC", text).translate(_INVISIBLE).translate(_LIGATURES)
    rows: list[str] = []
    for row in _with_quotes_as_bullets(text.splitlines()):
        if not (row.strip() and _RULE.fullmatch(row)):
            rows.append(_tidy(row))
        elif "|" in row or "+" in row:
            continue
        elif len(rows) > 1 and 0 < len(rows[-1].split()) < 3 and rows[-1][-1].isalpha():
            rows[-1] += ":"
        elif not (rows and "|" in rows[-1]):
            rows.append("")
    rows = [row for above, row in pairwise(["", *rows]) if not _offers_answers(row, above)]
    rows = _without_letter_head(rows)
    return [part for row in _single_spaced(rows) for part in _cut_at_labels(row)]


def _without_letter_head(rows: list[str]) -> list[str]:
    """The rows without the header of a mail, and without a signature."""
    head = rows[:_ROWS_IN_A_HEAD]
    if any(row.startswith("Subject: ") and "," not in row for row in head) and any(
        row.startswith("From: ") for row in head
    ):
        rows = [row for row in head if not _MAIL_HEADER.match(row)] + rows[_ROWS_IN_A_HEAD:]
    filled = [at for at, row in enumerate(rows) if row]
    return rows[: next((at for at in filled[2:][-2:] if _SIGN_OFF.fullmatch(rows[at])), len(rows))]


def _offers_answers(row: str, above: str) -> bool:
    """As "(1) Ann (2) Bo (3) None of these" does, below a question."""
    return above.endswith("?") and not row.endswith(".") and bool(_ANSWERS.fullmatch(row))


def _with_quotes_as_bullets(rows: list[str]) -> list[str]:
    """Rows that open with ">" are a quotation, unless they are only some of the rows and have no full stops."""
    quoted = [row for row in rows if row.startswith(">")]
    if len(quoted) in (0, 1, sum(map(bool, rows))) or any(re.search(r"[.?!:](?: |$)|^>\W*$", row) for row in quoted):
        return rows
    return [f"- {row.lstrip('> ')}" if row.startswith(">") else row for row in rows]


def _single_spaced(rows: list[str]) -> list[str]:
    """The rows without the blank after each, if there is one even in the middle of sentences."""
    if any(row and below for row, below in pairwise(rows)):
        return rows
    filled = list(filter(None, rows))
    is_narrow = max(map(len, filled), default=0) <= WIDEST_PAGE
    is_wrapped = is_narrow and any(
        len(row.split()) > 3 and row[-1].isalpha() and below[0].islower() for row, below in pairwise(filled)
    )
    return [row for above, row in pairwise(["", *rows]) if row or not above] if is_wrapped else rows


def _cut_at_labels(row: str) -> list[str]:
    """The lists of a row in which they are run together: "Names: Ann, Bo, Cy Pets: cat, dog, hen"."""
    labels = list(_RUN_IN_LABEL.finditer(row))
    starts = [label.start() for label in labels if label.start()]
    if len(labels) < 2 or not any(row[start - 2].isalnum() or row[start].islower() for start in starts):
        return [row]
    starts += [heading.start() for heading in _RUN_IN_HEADING.finditer(row, labels[-1].end())][:1]
    return [row[start:end].strip(" ,") for start, end in pairwise([0, *starts, len(row)])]


def _tidy(row: str) -> str:
    row = _STARRED.sub(r"\1", _EMPHASIS.sub("", row.strip()))
    row = _UNSPACED_MARK.sub(r"\g<0> ", _TAKEN_BACK.sub("", row))
    row = _HUNDREDS.sub(lambda run: run[0].replace(",", ", "), row)
    row = _PLUS_FOR_AND.sub(r"\1 & ", row)
    is_blank_to_fill = "____" in row and len(re.findall(r"[a-z]+", row)) < 6
    if is_blank_to_fill or (len(row) < _LONGEST_CLUTTER and _CLUTTER.fullmatch(row)):
        return ""
    row = re.sub(r"^(\(?\w{1,3}[.):]|[-*•]|\d{1,2}(?=\s+\S+ \S+ \S))\s+", r"\1 ", row)
    row = re.sub(r"^([^\t:,]{1,40})\t+(?=[^\t]+, [^\t]+$)", r"\1: ", row)
    gaps = len(re.findall(r"[^.?!,;\s] {2,}(?=\S)", row))
    is_ruled = gaps >= max(_LEAST_GAPS_IN_A_TABLE, len(row.split()) / 2) and "," not in row and not _OPTIONS.match(row)
    if is_ruled or row.count("\t") > 1 or ("\t" in row and len(row.split()) < 5):
        row = re.sub(r"(?<=:)\s+", " ", row, count=1)
        row = re.sub(r"\s{2,}|\t", " | ", row)
    return " ".join(row.split())
