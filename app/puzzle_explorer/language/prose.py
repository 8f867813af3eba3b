"""Small pieces of English that every sentence of the app uses."""

import re
from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction

_STARTS_WITH_A_VOWEL = re.compile(r"(?!uni|us[eu]|eu|one\b)[aeiou]|hour|honest|8|1[18]\b", re.IGNORECASE)


def listed(parts: Iterable[object], joiner: str = "and") -> str:
    """'a', 'a and b', 'a, b and c'."""
    words = [str(part) for part in parts]
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}" if len(words) > 1 else "".join(words)


def counted(number: int, noun: str, plural: str = "") -> str:
    """'1 clue', '1,200 clues'."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentence(text: str) -> str:
    """The text with a capital and a closing mark."""
    text = capital(text.strip())
    return text if text.rstrip("”\"'").endswith((".", "?", "!")) else text + "."


def number_text(number: Fraction | int) -> str:
    """A number as a formula would spell it: '3', '4.25', and '1/3' where no decimal is exact."""
    decimal = Decimal(number.numerator) / number.denominator
    return f"{decimal:f}" if number.denominator > 1 and Fraction(decimal) == number else str(number)


def one_line(text: str) -> str:
    """The text without line breaks and control characters."""
    return " ".join("".join(" " if letter < " " or "\x7f" <= letter < "\xa0" else letter for letter in text).split())


def with_article(noun: str) -> str:
    """'a knight', 'an elf', 'an honest person'."""
    return f"{'an' if _STARTS_WITH_A_VOWEL.match(noun) else 'a'} {noun}"
