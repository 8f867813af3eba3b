"""Plain words for a category of which the clues teach nothing, where the usual ones would be a guess."""

import re

from msgspec import structs

from puzzle_explorer.grid.puzzle import Category
from puzzle_explorer.grid.speech.nouns import noun_of
from puzzle_explorer.grid.speech.phrase_book import HABIT
from puzzle_explorer.grid.speech.phrases import fact_from_row
from puzzle_explorer.grid.speech.setting import Setting
from puzzle_explorer.grid.speech.voices import Voice, in_tense
from puzzle_explorer.grid.words import SLOT, Words
from puzzle_explorer.language.dictionary import is_past, plain_forms
from puzzle_explorer.language.inflection import singular
from puzzle_explorer.language.words import word_set

_TAKES_A_STORY_FOR_GRANTED = word_set("keep study like grow take drive play speak wear buy")
"""Verbs of the usual words that may be untrue: a keeper finds an animal, and a lecturer does not study a subject."""
_PARTS_WITH_A_THING = word_set("lose forget mislay misplace donate")
"""Whoever does one of these to a thing does not have it."""
_AS_GOOD = {"keep": "own pet owner", "like": "love enjoy prefer favourite favorite fan", "study": "student major"}
_AS_GOOD |= {"drive": "driver", "play": "player", "speak": "speaker", "grow": "grower", "buy": "buyer purchase"}


def without_a_guess(words: Words, category: Category, voice: Voice, text: str) -> Words:
    """'Ada’s subject is comets' in place of 'Ada studies comets', unless the text speaks of studying."""
    verb, noun = voice.verb.removeprefix("did "), noun_of(category)
    if words.fact or words.part or voice.rank != HABIT or fact_from_row(words.row, is_past=False):
        return words
    used = _forms_in(f"{text} {noun}")
    if used & _PARTS_WITH_A_THING and verb in ("have", "wear") and voice.thing == f"the {SLOT}":
        return structs.replace(words, fact=f"is {voice.thing}", part=noun if not is_past(noun) else "item")
    if verb not in _TAKES_A_STORY_FOR_GRANTED or used & {verb, *_AS_GOOD.get(verb, "").split()}:
        return words
    is_the_puzzles_own = noun in _forms_in(text) and not is_past(noun)
    if not is_the_puzzles_own and voice.thing.startswith("the "):
        return structs.replace(words, fact=f"has {voice.thing}")
    return structs.replace(words, fact=f"is {voice.thing}", part=noun)


def _forms_in(text: str) -> set[str]:
    words = set(re.findall("[a-z]+", text.lower()))
    return words | set(map(singular, words)) | {plain_forms(word).get("verb", word) for word in words}


def in_the_puzzles_tense(words: Words, learned: Words, setting: Setting) -> Words:
    """A fallback must not decide the tense, which the puzzle's own phrases have settled."""
    changed = {
        key: getattr(words, key) for key in ("fact", "less", "more") if getattr(words, key) != getattr(learned, key)
    }
    return structs.replace(
        words, **{key: in_tense(phrase, setting) for key, phrase in changed.items() if SLOT in phrase}
    )
