"""The counts that rule out an option about matching neighbours, or about how often letters are chosen."""

from puzzle_explorer.quiz.rules import QuestionRule
from puzzle_explorer.quiz.sheet import Sheet
from puzzle_explorer.quiz.wording.steps.gists import Gists
from puzzle_explorer.quiz.wording.steps.past import Past
from puzzle_explorer.quiz.wording.steps.shortfalls.letters import AsOften, Extreme
from puzzle_explorer.quiz.wording.steps.shortfalls.neighbours import NumberOfPairs, OnlyPair
from puzzle_explorer.quiz.wording.steps.shortfalls.shortfall import Shortfall


def shortfall_of(sheet: Sheet, rule: QuestionRule, past: Past) -> Shortfall | None:
    """For a question of one of these kinds, about a whole sheet of like questions."""
    if not rule.formula or any(slot.letters != rule.slot.letters for slot in sheet.slots):
        return None
    if any(len(sheet.mentioned(option.holds)) < len(sheet.slots) for option in rule.options if option.holds.args):
        return None
    gists = Gists(sheet, rule)
    if gists.counts_neighbours:
        return NumberOfPairs(sheet, rule, past)
    if gists.asks_for_the_only_pair:
        return OnlyPair(sheet, rule, past)
    if gists.extreme:
        return Extreme(sheet, rule, past, gists.extreme == "max")
    comparing = AsOften(sheet, rule, past)
    return comparing if comparing.suits_its_question else None
