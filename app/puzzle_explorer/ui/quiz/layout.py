"""Where the parts of the form go, on screen and on paper."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QFont, QFontDatabase, QFontMetricsF

from puzzle_explorer.core.results import Fact
from puzzle_explorer.quiz.claim import Claim
from puzzle_explorer.quiz.model import QuizModel
from puzzle_explorer.quiz.sheet import LETTERS, Slot
from puzzle_explorer.quiz.wording.questions import is_blank, option_labels, question_text, rule_text
from puzzle_explorer.ui.widgets.stock import scaled

WRAP = int(Qt.TextFlag.TextWordWrap) | int(Qt.AlignmentFlag.AlignLeft)
MOST_CHARACTERS = 1_500
NARROW_EMS = 40

TICK, TEXT, MENU, BOX, TRUTHS = range(5)


def part_cell(index: int, part: int) -> Claim:
    """Names a part of a question's row that is no single fact. "Why?" takes it for the question's answer."""
    return Claim("question", index, part)


class Chip(NamedTuple):
    """Something to click: an option, a truth or a type."""

    cell: Claim
    fact: Fact
    letter: str
    label: str
    rect: QRectF


@dataclass
class Row:
    """One question. `words` has room for its text and, on screen, for a note under it."""

    slot: Slot
    text: str
    rect: QRectF = field(default_factory=QRectF)
    words: QRectF = field(default_factory=QRectF)
    text_height: float = 0
    badge: QRectF = field(default_factory=QRectF)
    rule: QRectF | None = None
    possible: QRectF | None = None
    chips: list[Chip] = field(default_factory=list)
    parts: dict[int, QRectF] = field(default_factory=dict)

    def centred(self, left: float, width: float, height: float) -> QRectF:
        """A rectangle that is level with the middle of the words."""
        return QRectF(left, self.words.center().y() - height / 2, width, height)

    def targets(self) -> dict[Claim, QRectF]:
        """What can be pointed at, in the keyboard's order."""
        parts = {part_cell(self.slot.index, part): rect for part, rect in sorted(self.parts.items())}
        return parts | {chip.cell: chip.rect for chip in self.chips}


class FormLayout:
    """Paper has no ticks, headings, notes or "Still possible".

    Every row keeps room for a note, so that nothing moves from under the pointer when an answer is clicked.
    """

    def __init__(self, model: QuizModel, width: float, font: QFont, on_screen: bool, show_rules: bool) -> None:
        self.model, self.on_screen, self.show_rules = model, on_screen, show_rules
        self.em = em = float(font.pixelSize())
        self.font, self.bold, self.small = font, scaled(font, bold=True), scaled(font, 0.88)
        self.fixed = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
        self.fixed.setPixelSize(self.small.pixelSize())
        self.note_height = QFontMetricsF(self.small).height() if on_screen else 0
        self._bold_metrics = QFontMetricsF(self.bold)
        self._chip_height = 2 * em if on_screen else 1.8 * em
        self.width = max(width, ((44 if show_rules else 34) if on_screen else 24) * em)
        self._place_columns()
        self.top = 1.9 * em if on_screen else 0
        self.rows: list[Row] = []
        for slot in model.sheet.slots:
            self.rows.append(self._row(slot, self.height, (0.15 if on_screen else 0.35) * em))

    @property
    def height(self) -> float:
        return self.rows[-1].rect.bottom() if self.rows else self.top

    def _place_columns(self) -> None:
        em, slots = self.em, self.model.sheet.slots
        widest = max((self._bold_metrics.horizontalAdvance(slot.title) for slot in slots), default=0)
        self.badge_left = 2.5 * em if self.on_screen else 0
        self._badge_width = min(max(1.9 * em, widest + em), 8 * em)
        self.text_left = self.badge_left + self._badge_width + 0.8 * em
        self._right = self.width - (0.6 * em if self.on_screen else 0)
        is_wide = self.width > NARROW_EMS * em
        self.answer_left = self._right - ((11.5 if is_wide else 10.5) if self.on_screen else 9) * em
        # Short options take the room of "Still possible" too. Paper has that room only for them.
        has_room = self.on_screen or (is_wide and any(slot.letters for slot in slots))
        self.possible_left = self.answer_left - has_room * min(max(self.width * 0.22, 7 * em), 14 * em)
        self._text_right = self.possible_left - (2.4 if self.on_screen else 1) * em
        self.rule_left = self._text_right - (self._text_right - self.text_left) * 0.4

    def _row(self, slot: Slot, top: float, padding: float) -> Row:
        em, question = self.em, self.model.puzzle.questions[slot.index]
        text = question_text(self.model.sheet, slot.index, question)[:MOST_CHARACTERS]
        row = Row(slot, "Click to write this question…" if is_blank(question) and self.on_screen else text)
        labels = option_labels(self.model.sheet, slot.index, question) if slot.letters else []
        choices = list(_choices(slot, labels, self.on_screen))
        widths = [self._chip_width(letter, label) for _, _, letter, label in choices]
        beside = self._right - self.possible_left
        is_below = bool(slot.letters) and len(widths) * (max(widths) + 0.3 * em) > beside + 0.3 * em
        right = self._right - 2 * em * self.on_screen if is_below else self._text_right
        width = (self.rule_left - em if self.show_rules else right) - self.text_left
        row.text_height = self._text_height(row, width, right)
        has_types = slot.type == "either" and self.on_screen
        controls = 0 if is_below else self._chip_height * (1.95 if has_types else 1)
        head = max(row.text_height + self.note_height, controls, 1.9 * em)
        y = top + padding
        row.words = QRectF(self.text_left, y, width, head)
        row.badge = row.centred(self.badge_left, self._badge_width, 1.9 * em)
        row.rule = QRectF(self.rule_left, y, right - self.rule_left, head) if self.show_rules else None
        if self.on_screen:
            self._place_screen_parts(row, right)
        area = row.centred(self.answer_left, self._right - self.answer_left, controls)
        if slot.type in ("int", "either"):
            row.parts[BOX] = QRectF(area.topLeft(), QSizeF(area.width(), self._chip_height))
            area.setTop(area.top() + self._chip_height * 1.1)
        elif slot.letters:
            area.setLeft(self.possible_left)
        rects = self._flowed(choices, widths, y + head) if is_below else self._shared(area, len(choices))
        row.chips = [Chip(*choice, rect) for choice, rect in zip(choices, rects, strict=True)]
        bottom = rects[-1].bottom() + 0.2 * em if is_below else y + head
        row.rect = QRectF(0, top, self.width, bottom + padding - top)
        return row

    def _text_height(self, row: Row, width: float, right: float) -> float:
        """That of the text, or of the rule beside it if that is taller."""
        height = _height(self.bold if self.on_screen else self.font, row.text, width)
        if not self.show_rules:
            return height
        rule = rule_text(self.model.puzzle.questions[row.slot.index])
        return max(height, _height(self.fixed, rule, right - self.rule_left))

    def _place_screen_parts(self, row: Row, right: float) -> None:
        em, question = self.em, self.model.puzzle.questions[row.slot.index]
        top, height = row.words.top(), row.words.height()
        has_rule = row.slot.id in self.model.named and not is_blank(question)
        # Unticking changes the puzzle, so a player is offered only the way back.
        if (has_rule and not self.model.puzzle.play.active) or not question.enabled:
            row.parts[TICK] = row.centred(0.3 * em, 2 * em, 2 * em)
        row.parts[TEXT] = QRectF(self.badge_left, top, right - self.badge_left, height)
        row.parts[MENU] = row.centred(right + 0.2 * em, 1.8 * em, 1.8 * em)
        if not row.slot.letters:
            row.possible = QRectF(self.possible_left, top, self.answer_left - self.possible_left - 0.4 * em, height)

    def _chip_width(self, letter: str, label: str) -> float:
        return self._bold_metrics.horizontalAdvance(f"{letter}{label}") + (1.3 if label and letter else 1) * self.em

    def _shared(self, area: QRectF, chips: int) -> list[QRectF]:
        gap = 0.3 * self.em
        step = (area.width() + gap) / max(chips, 1)
        return [QRectF(area.left() + k * step, area.top(), step - gap, area.height()) for k in range(chips)]

    def _flowed(self, choices: Sequence[tuple[Claim, Fact, str, str]], widths: list[float], top: float) -> list[QRectF]:
        """Options under the text, in columns of equal width. A long one gets a whole line, and wraps."""
        em, room, gap = self.em, self._right - self.text_left, 0.3 * self.em
        widest = max(*widths, 5 * em)
        if widest * len(widths) > room >= sum(widths) + gap * len(widths):
            spare = (room - sum(widths) - gap * len(widths)) / len(widths)
            widths = [width + spare for width in widths]
        else:
            widths = [min(widest, room)] * len(widths)
        rects: list[QRectF] = []
        x, y = 0.0, top
        for (_, _, _, label), width in zip(choices, widths, strict=True):
            if rects and x + width > room + 1:
                x, y = 0, rects[-1].bottom() + gap
            lines = _height(self.bold, label, width - 2.6 * em) if width == room else 0
            rects.append(QRectF(self.text_left + x, y, width, max(self._chip_height, lines + 0.6 * em)))
            x += width + gap
        return rects


def _choices(slot: Slot, labels: Sequence[str], on_screen: bool) -> Iterator[tuple[Claim, Fact, str, str]]:
    index = slot.index
    for k, label in enumerate(labels):
        cell = Claim("letter", index, k)
        is_bare = labels == list(LETTERS[: len(labels)])
        yield cell, Fact(cell), *((LETTERS[k], "") if is_bare else (f"{LETTERS[k]})", label[:MOST_CHARACTERS]))
    if slot.type == "bool":
        yield from ((Claim("truth", index, b), Fact(Claim("truth", index, b)), "", slot.truth_name(b)) for b in (1, 0))
    if slot.type == "either" and on_screen:
        yield Claim("is_number", index), Fact(Claim("is_number", index)), "", "number"
        yield part_cell(index, TRUTHS), Fact(Claim("is_number", index), False), "", "true/false"


def _height(font: QFont, text: str, width: float) -> float:
    return QFontMetricsF(font).boundingRect(QRectF(0, 0, width, 1e6), WRAP, text[:MOST_CHARACTERS]).height()
