"""Sentences that show what a category's words come to."""

from puzzle_explorer.grid.forms.patterns import differences
from puzzle_explorer.grid.speech.speaker import Speaker
from puzzle_explorer.language.prose import sentence


def sample_sentences(say: Speaker, category: int) -> list[str]:
    """One for each of its phrases. They are not meant to be true."""
    layout = say.layout
    others = [index for index in range(len(layout.categories)) if index != category]
    others.sort(key=lambda index: say.voices[index].rank)
    own, subjects, objects = (layout.items_of(index) for index in (category, others[0], others[-1]))
    clauses = [(*say.link(subjects[0], [own[0]]), True), (*say.link(own[-1], [objects[-1]]), False)]
    if category in say.rulers and layout.size > 1:
        first, last, gap = subjects[0], subjects[-1], differences(layout, category)[0]
        clauses.append((*say.compare(first, last, category, True, gap), True))
        if not layout.is_circle(category):
            clauses.append((*say.compare(last, first, category, False), True))
            clauses.append((say.along(first, category), say.extreme(category, True), True))
            clauses.append((say.along(last, category), say.extreme(category, False), True))
    return [sentence(f"{subject} {predicate.said(holds)}") for subject, predicate, holds in clauses]
