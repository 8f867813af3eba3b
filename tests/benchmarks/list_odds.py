"""Fits the odds by which scattered items are gathered into lists, and writes `list_odds.toml`.

Run it as `python -m tests.benchmarks.list_odds`. Every puzzle of the corpus is a lesson several times over: as it
stands, with one of its lists hidden, with all of them hidden, and with a run that the reader has missed. Name a batch,
and that one is left out of the fit and scored instead.
"""

import random
import sys
from collections import defaultdict
from importlib.resources import files
from itertools import combinations

import numpy as np

from puzzle_explorer.grid.reading.layout.parts import layout_of
from puzzle_explorer.grid.reading.lists.candidate import Origin, keys_in
from puzzle_explorer.grid.reading.lists.choice import choices_of
from puzzle_explorer.grid.reading.lists.evidence import Evidence
from puzzle_explorer.grid.reading.lists.scattered.gathering import Gatherer
from puzzle_explorer.grid.reading.lists.scattered.odds import Odds, Profile, pair_features, weight_of
from puzzle_explorer.language.tokens import tokens_of
from tests.grid.reading.puzzles import CORPUS
from tests.grid.reading.setting.stories import SCATTERED, STORIES

SHARE_FORGOTTEN = 0.2  # The kinds were written with the corpus in view, so new puzzles have more unknown words.
OF_KNOWLEDGE = {"kind", "realm"}
LEAST_PUZZLES = 5
LEAST_WEIGHT = 0.05
SHRINKAGE = {"item": 2.0, "pair": 8.0}
ROUNDS, RATE = 300, 0.3
HEADER = """\
# The log-odds that each feature adds: that a term is an item, and that two items are of one list.
# Written by tests/benchmarks/list_odds.py, from the model-written puzzles of the tests.
"""


def labelled_texts():
    """Each text with its batch and its true lists."""
    for batch, puzzles in CORPUS.items():
        for puzzle in puzzles.values():
            yield batch, puzzle.text, list(zip(*puzzle.rows, strict=True))
    for story in (*STORIES.values(), *SCATTERED.values()):
        yield "stories", story.text, sorted(sorted(items) for items, _ in story.lists)


def hiding(layout, hidden):
    """The evidence of a text that does not list these candidates."""
    evidence = Evidence(layout)
    for each in hidden:
        if each.origin is not Origin.PRINTED:
            keys, at = frozenset().union(*each.keys), each.place[0]
            evidence.words[at] = [word for word in evidence.words[at] if not keys_in([word.token]) & keys]
        evidence.lists_everything = False
    return evidence


def labels_of(terms, columns):
    """Each term's column, or None if it is no item. A term that is only part of an item is left out."""
    labels = dict.fromkeys(terms)
    for column, items in enumerate(columns):
        for item in items:
            keys = keys_in(tokens_of(item)) or {item.lower()}
            alike = [term for term in terms if term.keys <= keys or keys <= term.keys or item in term.shown("pursuit")]
            alike.sort(key=lambda term: (len(term.keys ^ keys), labels.get(term) is not None, -len(term.sentences)))
            for term in alike[1:]:
                if labels.get(term) is None:
                    labels.pop(term, None)
            if alike:
                labels[alike[0]] = column
    return labels


def forget_some_kinds(gatherer, chance):
    for term in gatherer.free_terms([]):
        if term.shape == "word" and chance.random() < SHARE_FORGOTTEN:
            term.signs = {
                sign for sign in term.signs if sign.kind not in OF_KNOWLEDGE and not sign.what.startswith("kind")
            }


def lessons_of(text, columns, chance):
    """Triples of a model's name, some features and the right answer."""
    layout = layout_of(text)
    listed = [each for each in next(choices_of(layout)).lists if each.origin is not Origin.GATHERED]
    one, missed = (chance.sample(listed, min(1, len(listed))) for _ in range(2))
    missed = [each for each in missed if each.origin is Origin.RUN]
    for hidden, erased in (([], []), (one, one), (listed, listed), *[(missed, [])] * len(missed)):
        gatherer = Gatherer(hiding(layout, erased), Odds({}, {}))
        if hidden:
            forget_some_kinds(gatherer, chance)
        features = gatherer.free_terms([each for each in listed if each not in hidden])
        labels = labels_of(features, columns)
        for term, column in labels.items():
            yield "item", features[term], column is not None
        items = [Profile(term) for term, column in labels.items() if column is not None and term.shape != "number"]
        for first, second in combinations(items if hidden is not one else [], 2):
            yield "pair", pair_features(first, second), labels[first.term] == labels[second.term]


def fitted(lessons, shrinkage):
    """Logistic regression with a penalty on squared weights, by AdaGrad. A lesson is (text, features, answer)."""
    texts = defaultdict(set)
    for text, features, _ in lessons:
        for feature in features:
            texts[feature].add(text)
    names = sorted(feature for feature in texts if len(texts[feature]) >= LEAST_PUZZLES)
    numbers = {name: at for at, name in enumerate(names)}
    cells = [(row, numbers[each]) for row, lesson in enumerate(lessons) for each in lesson[1] if each in numbers]
    rows, columns = np.array(cells).T.copy()
    answers = np.array([answer for _, _, answer in lessons])
    weights, squares = np.zeros(len(names)), np.full(len(names), 1e-8)
    for _ in range(ROUNDS):
        errors = 1 / (1 + np.exp(-np.bincount(rows, weights[columns], len(answers)))) - answers
        slope = np.bincount(columns, errors[rows], len(names)) + shrinkage * weights
        squares += slope**2
        weights -= RATE * slope / np.sqrt(squares)
    return {
        name: round(float(weight), 2)
        for name, weight in zip(names, weights, strict=True)
        if abs(weight) >= LEAST_WEIGHT
    }


def main(left_out):
    taught, tested = defaultdict(list), defaultdict(list)
    for batch, text, columns in labelled_texts():
        for model, features, answer in lessons_of(text, columns, random.Random(text)):
            (tested if batch in left_out else taught)[model].append((text, features, answer))
    lines = [HEADER.rstrip()]
    for model, shrinkage in SHRINKAGE.items():
        weights = fitted(taught[model], shrinkage)
        lines += ["", f"[{model}]", *(f'"{name}" = {weight}' for name, weight in weights.items())]
        lessons = tested[model] or taught[model]
        right = sum((weight_of(features, weights) > 0) == answer for _, features, answer in lessons)
        print(f"{model}: {len(weights)} weights, right in {right / len(lessons):.1%} of {len(lessons):,} cases")
    (files("puzzle_explorer_data") / "english" / "list_odds.toml").write_text("\n".join(lines) + "\n", "utf-8")


if __name__ == "__main__":
    main(sys.argv[1:])
