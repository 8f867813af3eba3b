"""Headings, and the kinds of sentence that stand around the clues."""

import re

from puzzle_explorer.language.numbers import CARDINALS

_CLUES = "clues?|hints?|facts|statements|constraints|conditions|rules|restrictions|information|givens?|evidence"
CLUE_HEADING = re.compile(
    rf"(?:the |your |active |here are the |what (?:we|you) know)?(?:{_CLUES}|(?<=know))"
    r"(?:\(s\)| (?:and|&) \w+| \(\d+\)| are)? ?(?::|\.?$|[-–—] ) ?",
    re.IGNORECASE,
)
OTHER_HEADING = re.compile(
    r"(?:the )?(?:categories|lists|items|options|story|backstory|scenario|question|puzzle|title|task|goal|problem"
    r"|directions|instructions|introduction|setup)s? ?(?:\([^()]*\))?(?::|$) ?",
    re.IGNORECASE,
)
ANSWER_HEADING = re.compile(r"(?:the )?(?:solution|answer|ans|explanation|spoiler)s?(?: key)? ?(?::|$)", re.IGNORECASE)

_LEADS_TO_CLUES = re.compile(
    rf"\b(?:{_CLUES}|following|follows|instructions|notes|knows?|known|told|that|below|this)\b[^,]*:$", re.I
)
_TASK = re.compile(
    r"(?:(?:now|so|then|please),? |(?:from|using|with|given|based on|by) (?:th|only|just|all)[^,]{0,70},? )?"
    r"(?:(?:can|could) (?:you|u|any\w*|some\w*)|use (?:the|only|these)|find|work out|figure out"
    r"|determine|match|help|good luck"
    r"|see if|try to|reconstruct|deduce|identify|discover|solve|follow the|your (?:task|job|goal)|tell me|read the"
    r"|study the|answer the|fill in|complete the|give each|thanks|thank you|any (?:help|ideas)|pl[sz]|thx"
    r"|i(?:['’]?m| am| keep| can['’]?t| think| tried|['’]?ve| just"
    r"| don['’]?t| need| give up| only| really| want| wanna))\b",
    re.IGNORECASE,
)
_QUESTION = re.compile(r"(?:(?:so|ok|now|and),? )*(?:who|what|which|where|whose|how|why|is (?:this|it|there))\b", re.I)
_ASKS_WITHIN = re.compile(
    r"(?:\band|[:,]|\bcan|\bthen) (?:find|determine|discover|deduce|work out|figure out|give|name|match)"
    r" (?:each|who|which|what)\b"
    r"|\b(?:to|by) (?:find|determin|discover|deduc|work|figur)\w*(?: out)? (?:each|who|which|what)\b"
    r"|\b(?:pl[sz]|please|thx|thanks)\W*$",
    re.IGNORECASE,
)
_TALK = re.compile(
    r"""\b(?:so\ far(?!\ (?:as|away|from|apart|behind|ahead))|my\ (?:guess|answer|attempt|working|solution)
           |(?:i|we)(?:['’]ve|\ have|\ both|\ all|\ only)?\ (?:thought|reckon\w*|guess\w*|assumed?|figured|tried
              |worked\ out|got\ as\ far|get\ (?:as\ far|halfway)|keep\ getting
              |(?:get|got|am|are)\ stuck|end(?:ed)?\ up\ with)
           |(?:teacher|book|key|app|site|sheet)\ (?:says|said|claims|insists)(?!:)\ (?!that\ each)
           |(?:says?|said)\ (?:that['’]?s|it['’]?s|i['’]?m)\ wrong
           |no\ (?:idea|sense)|solved\ it|am\ i\ missing|any\ takers|true\ or\ false|show\ your\ work)""",
    re.IGNORECASE | re.VERBOSE,
)
_AFTER_A_QUESTION = 12  # So many characters may follow its mark: "?? thx".
_OPENS_WITH_COUNT = re.compile(
    rf"(?:exactly |all |the )?(?:{'|'.join(list(CARDINALS)[3:13])}|[3-9]) (?!years?\b)", re.I
)
_SPEAKS_OF_ALL = re.compile(
    r"\b(?:each(?! other| (?:day|morning|evening|night|week))|every(?! (?:\w*day|morning|evening|night|week|other))"
    r"|everyone(?! else)|no two|there (?:are|were)|in a (?:row|line)|different|one at a time"
    r"|is numbered (?:as )?(?:1|one)|(?:in|de)creasing order of|(?:a|de)scending order of)\b",
    re.IGNORECASE,
)
_RELATES = re.compile(r"\b(?:between|left of|right of|next to|than|except|before|after)\b", re.IGNORECASE)
_ONLY_SEEMS_TO_RELATE = re.compile(
    r"\b(?:each of|one after|not necessarily|next to each other|more than once|each \w+(?: \w+){0,4} different)\b", re.I
)
_OF_THE_PUZZLE = re.compile(
    r"\b(?:stuck|clues?|puzzles?|riddle|solutions?|solv\w+|answers?|hints?|help|thanks|thx|cheers|pl[sz]|lol)\b", re.I
)


def is_heading(text: str) -> bool:
    return any(heading.fullmatch(text) for heading in (CLUE_HEADING, OTHER_HEADING, ANSWER_HEADING))


def leads_to_clues(sentence: str) -> bool:
    """Whether it announces them: "The following rules apply:"."""
    return bool(_LEADS_TO_CLUES.search(sentence[-120:]))


def is_task(sentence: str) -> bool:
    """Whether the sentence asks for the answer rather than tells something."""
    if _QUESTION.match(sentence) and ("?" in sentence or not sentence.endswith(".")):
        return True
    if _ASKS_WITHIN.search(sentence) or _TALK.search(sentence):
        return True
    return "?" in sentence[-_AFTER_A_QUESTION:] or bool(_TASK.match(sentence))


def speaks_of_the_puzzle(sentence: str) -> bool:
    """Whether it is about the puzzle, rather than in it: "I got stuck on the second clue"."""
    return bool(_OF_THE_PUZZLE.search(sentence))


def relates_rows(sentence: str) -> bool:
    """Whether the sentence compares or places rows, as only a clue does."""
    return bool(_RELATES.search(sentence)) and not _ONLY_SEEMS_TO_RELATE.search(sentence)


def sets_the_scene(sentence: str) -> bool:
    """Whether the sentence speaks of all the rows, as a story does, and not of particular ones."""
    if relates_rows(sentence):
        return False
    return bool(_SPEAKS_OF_ALL.search(sentence) or _OPENS_WITH_COUNT.match(sentence))
