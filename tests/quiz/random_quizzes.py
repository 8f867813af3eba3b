"""Small random quizzes of every type of answer, and their solutions by trying every sheet."""

from itertools import product
from random import Random

from hypothesis import strategies as st

from puzzle_explorer.quiz.cells import answer_cell
from puzzle_explorer.quiz.model import QuizModel
from puzzle_explorer.quiz.puzzle import Question, Quiz
from tests.core.plain import names_of, plainly, same, truth
from tests.core.random_formulas import Writer

ANSWERS = {"int": [-1, 0, 1, 2, 3], "bool": [True, False], "either": [0, 1, 2, True, False], "letter": ["A", "B", "C"]}
MIXES = [["letter"], ["bool"], ["int", "bool"], list(ANSWERS)]


def _question(writer, kind):
    random = writer.random
    if kind == "bool":
        return Question(type=kind, answer=writer.truth(2))
    if kind != "letter":
        low, high = (-1, 3) if kind == "int" else (0, 2)
        return Question(type=kind, answer=writer.number(random.choice([1, 1, 2])), min=low, max=high)
    value, option = random.choice([(None, writer.truth), (writer.number(1), writer.number), ("me", writer.letter)])
    options = [option(0 if value else 1) for _ in range(3)]
    options[2] = random.choice([options[2], options[2], "none_above", "all_above"])
    return Question(value=value, options=tuple(options), exclusive=random.random() < 0.2)


def fits(question, index, names):
    names = {**names, "me": (me := names[f"q{index + 1}"])}
    if not question.options:
        return same(me, plainly(question.answer, names))
    holds = []
    for option in question.options:
        if option.endswith("_above"):
            holds.append(all(holds) if option == "all_above" else not any(holds))
        else:
            value = plainly(option, names)
            holds.append(same(plainly(question.value, names), value) if question.value else truth(value))
    return holds["ABC".index(me)] and (not question.exclusive or sum(holds) == 1)


class Case:
    """Most questions are redrawn until they fit one sheet, so that most quizzes have a solution."""

    def __init__(self, seed):
        random = Random(seed)
        mix = random.choice(MIXES)
        self.types = [random.choice(mix) for _ in range(4 if len(mix) > 1 else 5)]
        self.sheets = {s: names_of(self.types, s[1]) for s in enumerate(product(*(ANSWERS[k] for k in self.types)))}
        planted, writer, questions = random.choice(list(self.sheets.values())), Writer(random, self.types), []
        for index, kind in enumerate(self.types):
            drafts = [_question(writer, kind) for _ in range(30 if seed % 5 else 1)]
            questions.append(next((draft for draft in drafts if fits(draft, index, planted)), drafts[0]))
        self.questions = dict(zip((f"q{k + 1}" for k in range(len(questions))), questions, strict=True))
        self.model = QuizModel(Quiz(questions=tuple(questions)))

    def __repr__(self):
        return repr(self.questions)

    def meeting(self, questions=(), formulas=()):
        """The sheets that fit the named questions and the formulas, as the model has solutions."""
        return {
            tuple(map(answer_cell, range(len(answers)), answers))
            for (_, answers), names in self.sheets.items()
            if all(truth(plainly(formula, names)) for formula in formulas)
            and all(fits(self.questions[name], int(name[1:]) - 1, names) for name in questions)
        }

    def solutions(self):
        return self.meeting(self.questions)


CASES = st.integers(0, 10**9).map(Case)
