"""Fits the weights that choose a puzzle's lists to the stories of the tests, by changing one at a time.

Run it as `python -m tests.benchmarks.list_weights`. It prints the changes that get more stories right, or get them
right by a wider margin.
"""

from puzzle_explorer.grid.reading.layout.parts import layout_of
from puzzle_explorer.grid.reading.lists.choice import choices_of
from puzzle_explorer.grid.reading.lists.weights import WEIGHTS
from tests.grid.reading.setting.stories import STORIES

STEPS = (-0.5, 0.5)
SAFE_MARGIN = 3
LEAST_GAIN = 0.3


def outline(choice):
    return {frozenset(each.items) for each in choice.lists}


def merit(weights, cases):
    """A point for each story whose lists are right, and up to one more for their lead over the next size."""
    total = 0
    for layout, wanted in cases:
        best, *others = choices_of(layout, weights)
        rival = max((each.score for each in others if each.size != best.size), default=best.score - SAFE_MARGIN)
        if outline(best) == wanted:
            total += 1 + min(1, (best.score - rival) / SAFE_MARGIN)
    return total


def main():
    # The tests show that today's weights choose the right lists, so those choices are the labels.
    layouts = [layout_of(story.text) for story in STORIES.values()]
    cases = [(layout, outline(next(choices_of(layout)))) for layout in layouts]
    weights, best = WEIGHTS, merit(WEIGHTS, cases)
    print(f"{best:.1f} of {2 * len(cases)}")
    for name in WEIGHTS._fields:
        for step in STEPS:
            tried = weights._replace(**{name: getattr(weights, name) + step})
            if (score := merit(tried, cases)) >= best + LEAST_GAIN:
                weights, best = tried, score
                print(f"{best:.1f} with {name} = {getattr(weights, name):g}")


if __name__ == "__main__":
    main()
