"""The stretches of a sentence that say nothing about the answers, such as "I promise you" or "on this card".

The patterns are matched against a sentence's words in lower case, with a space after each.
"""

import re
from collections.abc import Iterator, Sequence

from puzzle_explorer.quiz.reading.english.vocabulary import heads

_QUIZ = "|".join(word.replace("_", " ") for word in ("quiz", *heads()) if "quiz" in (word, *heads().get(word, ())))
_STOP = r"(?:[,.;:-]|open|close)"
_OPENS, _CLOSES = r"(?:^|(?<=[,.;:-] )|(?<=open ))", rf"(?= {_STOP} | $)"
_HEDGES = "probably|possibly|supposedly|allegedly|apparently|conversely|alternatively|only|respectively|falsely"
_ANYWHERE = (
    rf"(?:in|on|of|at|from) (?:this|the|your|our) (?:whole |entire |little |completed |finished |final )?(?:{_QUIZ})",
    rf"(?:this|the) (?:{_QUIZ}) 's",
    "in the alphabet|in alphabetical order|in (?:actual )?fact|of course|as well|in this case|in truth(?! value)",
    "for (?:sure|certain|a fact)|no doubt|(?:without|beyond) (?:a |any )?doubt|through and through|to the core",
    r"through \w+ teeth|in \w+ (?:whole )?life|all the time|at all times|every (?:single )?time|as (?:usual|always)",
    r"(?:in|on|according to) (?:the|an?|your) (?:correct|right|perfect|complete|completed|finished|final|solved) \w+",
    r"according to the (?:answer )?key|at all(?= [.,] | $)|(?:taken )?together(?= ,)",
    "in (?:some|either|any) order|on the (?:other hand|contrary)|by the way|just now|right now|over there",
    r"(?:(?<=vowel )|(?<=vowels )|(?<=consonant )|(?<=consonants ))open (?:i . e . "
    r"|that is )?(?:(?:[b-h,a]|or|and) )+close",
    r"(?:(?:counting|reading|going|starting|working) )?from the (?:top|start|beginning)(?: down)?(?= ,)",
    r"(?:(?:if|with|where|taking|letting|counting|using|scoring) )?(?:open )?a (?:=|is|as) 1 , b (?:(?:=|is|as) )?2"
    r"(?: (?:, and|,|and) [c-h] (?:(?:=|is|as) )?\d)*(?: ,)?(?: and so on| etc)?(?: \.)*(?: close)?",
    r"open (?:hint|careful|be careful|tricky|easy|think|ties (?:count|are allowed|allowed)"
    r"|if any) (?:(?!close)\S+ )*close",
    r"open (?:the )?(?:larger|bigger|greater) (?:one )?minus (?:the )?smaller(?: one)? close"
    r"|open (?:i . e .|that is) (?:, )?an? (?:vowel|consonant) close",
    r"hint :(?: \S+)+",
)
_SET_APART = (
    rf"(?!{_HEDGES})[a-z]{{3,}}ly(?: speaking| enough)?",
    "so|oh|ah|ha|hah|hmm|bah|pah|aye|alas|why|ok|okay|look|listen|beware|careful|hello|hi|greetings|welcome|please",
    "sorry|anyway|besides|meanwhile|for one|for (?:my|his|her) part|as it happens|after all|in any case|mind you",
    "to be (?:honest|frank|fair|clear|precise)|to tell (?:you )?the truth|truth be told|believe it or not|if you ask"
    " me",
    "if you must know|for the record|between you and me|make no mistake|mark my words|take it from me|you know|you see",
    "(?:believe|trust) me|i (?:can |must )?(?:assure|promise|tell|warn|swear|guarantee)(?: to)?(?: you| it)?",
    "let me (?:tell|assure|warn) you|(?:of that )?i (?:is|am) (?:afraid|sure|certain|sorry to say)|sad to say",
    "(?:and )?that is (?:the truth|a fact|that)|plain and simple|no more(?: ,| and)? no (?:less|fewer)",
    r"(?:whatever|no matter what|despite what) (?:he|she|they|anyone) (?:may |might )?(?:say|tell|claim)s?(?: you)?",
    "(?:my |dear |good |my dear |my good )?(?:friend|sir|madam|stranger|traveller|traveler|visitor|inspector|officer)",
    r"(?:if|when|once|assuming|supposing) (?:you (?:have )?(?:answer|get|got|solve|fill|finish|complete|are done)\w*"
    r"|(?:the|this|every|all the|all) \w+ (?:is|are|has been|have been) (?:answered correctly|solved|complete|finish"
    r"|filled)\w*)"
    r"(?: (?:everything|it|them|all|the|this|every|quiz|test|questions?|in|out|correctly|right))*",
    r"(?:0|zero) (?:counts as|is) even|(?:1|one) is not (?:a )?prime|(?:count|counting) (?:0|zero) as even",
    "your (?:honour|honor|majesty)|(?:count|include) this (?:one|question|answer|statement)(?: too| as well| itself)?",
    "this (?:one|question|answer|statement) counts(?: too| as well)?|write that number|(?:choose|pick|select) one",
)
_IDLE = [
    *(re.compile(rf"(?<!\S)(?:{pattern})(?= )") for pattern in _ANYWHERE),
    *(re.compile(rf"{_OPENS}(?:{pattern}){_CLOSES}(?: \.(?= ))?") for pattern in _SET_APART),
    re.compile(r"^(?:and|but|so)(?= )"),
]
_STRETCH = re.compile(rf"{_OPENS}(?!{_STOP} )\S+(?: (?!{_STOP} )\S+)*(?: \.(?= ))?")
_SENTENCE = re.compile(r"(?:^|(?<=\. ))(?:[^\s.]+ )*[^\s.]+(?: \.(?= ))?")


def idle_stretches(keys: Sequence[str]) -> set[tuple[int, int]]:
    """Where each starts and ends, counted in words."""
    return {found for pattern in _IDLE for found in _stretches(pattern, keys)}


def set_apart(keys: Sequence[str]) -> list[tuple[int, int]]:
    """Each stretch between two marks of punctuation."""
    return list(_stretches(_STRETCH, keys))


def sentences_in(keys: Sequence[str]) -> list[tuple[int, int]]:
    return list(_stretches(_SENTENCE, keys))


def _stretches(pattern: re.Pattern[str], keys: Sequence[str]) -> Iterator[tuple[int, int]]:
    """A stretch that fills its brackets takes them along."""
    line = " ".join(keys) + " "
    for found in pattern.finditer(line):
        start, end = line.count(" ", 0, found.start()), line.count(" ", 0, found.end()) + 1
        is_bracketed = start > 0 and keys[start - 1] == "open" and "close" in keys[end : end + 1]
        yield (start - 1, end + 1) if is_bracketed else (start, end)
