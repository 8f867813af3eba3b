"""Reads the commonest formula, one call on texts and whole numbers, three times as fast as Python's parser does."""

import re
from keyword import iskeyword

from puzzle_explorer.core.formula import tree as x

_TEXT = r'"[^"\\]*"'
_WHOLE_NUMBER = r"[1-9][0-9]{0,8}"
_VALUE = f"(?:{_TEXT}|{_WHOLE_NUMBER})"
_CALL = re.compile(rf"([a-z_]+)\({_VALUE}(?:, {_VALUE})*(?:, (?:by|on)={_VALUE})*\)")
_ARGUMENT = re.compile(rf"(?:(by|on)=)?({_VALUE})")


def plain_call(text: str) -> x.Call | None:
    """The tree of a call such as `before("Ann", "tea", by=1)`, spaced as the printer does. None for any other text."""
    call = _CALL.fullmatch(text)
    if not call or iskeyword(call[1]) or not text.isprintable():
        return None
    arguments, keywords = [], []
    for argument in _ARGUMENT.finditer(text, call.end(1)):
        (word, typed), span = argument.groups(), argument.span(2)
        value = x.Text(typed[1:-1], span=span) if typed[0] == '"' else x.Numeral(int(typed), span=span)
        if word:
            keywords.append((word, value))
        else:
            arguments.append(value)
    return x.Call(call[1], tuple(arguments), tuple(keywords), span=(0, len(text)))
