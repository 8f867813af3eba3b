"""Numbers as English writes them: in words, in digits and as places in a sequence."""

from fractions import Fraction


def numbered(words: str, start: int = 1, step: int = 1) -> dict[str, int]:
    """Each of the words with its number."""
    return {word: start + index * step for index, word in enumerate(words.split())}


CARDINALS = numbered(
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen",
    start=0,
) | numbered("twenty thirty forty fifty sixty seventy eighty ninety", start=20, step=10)
ORDINALS = numbered(
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth "
    "fifteenth sixteenth seventeenth eighteenth nineteenth"
) | numbered("twentieth thirtieth fortieth fiftieth", start=20, step=10)
MULTIPLIERS = {"hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9}
CURRENCIES = "$£€¥₹"

_SHORT_MULTIPLIERS = {"k": 10**3, "m": 10**6, "bn": 10**9}  # Only on money: 5m may be metres.
_LARGEST_IN_WORDS = 12

NUMBER = (
    rf"(?<=[{CURRENCIES}])\d{{1,4}}(?:\.\d{{1,3}})?(?:{'|'.join(_SHORT_MULTIPLIERS)})\b"
    r"|(?<![\d/])(?:\d{1,4} )?[1-9]\d?/(?:[2348]|16|32)(?![\d/])|(?:\d{1,4} ?)?[¼½¾]"
    r"|\d{1,3}(?:,\d{3}){1,5}(?:\.\d{1,9})?|\d{1,15}(?:\.\d{1,9})?|(?<![\w.])\.\d{1,9}"
)


def number_of(text: str) -> Fraction:
    """The value of a text that matches `NUMBER`: "1,200", "1 1/4", "2½", or the "54K" of a price."""
    digits = text.lower().rstrip("kmbn")
    plain = digits.replace(",", "").replace("¼", " 1/4").replace("½", " 1/2").replace("¾", " 3/4")
    size = sum(map(Fraction, plain.removeprefix("-").split()), Fraction(0))
    return (-size if plain[0] == "-" else size) * _SHORT_MULTIPLIERS.get(text[len(digits) :].lower(), 1)


def number_word(number: int, zero: str = "none") -> str:
    """'three', and past twelve '1,200'."""
    if number == 0:
        return zero
    return list(CARDINALS)[number] if 0 < number <= _LARGEST_IN_WORDS else f"{number:,}"


def ordinal_text(number: int) -> str:
    """'3rd', '11th'."""
    if number % 100 in (11, 12, 13):
        return f"{number}th"
    return f"{number}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th') }"
