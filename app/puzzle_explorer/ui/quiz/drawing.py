"""The form, painted from a scene. Screen and paper share it."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen

from puzzle_explorer.quiz.claim import Claim
from puzzle_explorer.quiz.model import QuizModel
from puzzle_explorer.quiz.wording.questions import is_blank, rule_text
from puzzle_explorer.state.scene import Scene
from puzzle_explorer.ui.quiz.layout import BOX, MENU, TEXT, TICK, WRAP, Chip, FormLayout, Row, part_cell
from puzzle_explorer.ui.quiz.looks import Look, Looks
from puzzle_explorer.ui.tab.board import Drawing
from puzzle_explorer.ui.widgets.stock import scaled
from puzzle_explorer.ui.widgets.theme import TONES, Colours

_MIDDLE = WRAP | int(Qt.AlignmentFlag.AlignVCenter)
_CENTRE = int(Qt.AlignmentFlag.AlignCenter)


class FormDrawing(Drawing):
    """As wide as the room and as tall as it needs. `breaks` has the heights at which a page may end."""

    def __init__(
        self, model: QuizModel, room: QSizeF, font: QFont, *, on_screen: bool = False, show_rules: bool = False
    ) -> None:
        self.layout = layout = FormLayout(model, room.width(), font, on_screen, show_rules)
        self.size = QSizeF(layout.width, max(layout.height, room.height() if on_screen else 1))
        self.breaks = [row.rect.bottom() for row in layout.rows]
        self._targets = [row.targets() for row in layout.rows]
        self._looks: Looks | None = None
        self.current: int | None = None
        """The index of the question that the menus act on."""

    def looks(self, scene: Scene) -> Looks:
        if self._looks is None or self._looks.scene is not scene:
            self._looks = Looks(scene)
        return self._looks

    def paint(self, painter: QPainter, scene: Scene, colours: Colours, hover: Claim | None = None) -> None:
        _Brush(painter, self.layout, self.looks(scene), colours, hover).form()
        if self.current is not None:
            badge = self.layout.rows[self.current].badge
            painter.setPen(QPen(QColor(colours.accent), 1))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(badge, badge.height() / 2, badge.height() / 2)

    def cell_at(self, point: QPointF) -> Claim | None:
        for row, targets in zip(self.layout.rows, self._targets, strict=True):
            if row.rect.contains(point):
                hit = (cell for cell, rect in targets.items() if rect.contains(point))
                return next(hit, part_cell(row.slot.index, TEXT))
        return None

    def rect_of(self, cell: Claim) -> QRectF | None:
        if cell.sort == "relation" or cell.slot >= len(self._targets):
            return None
        targets = self._targets[cell.slot]
        return targets.get(cell) or (None if cell.sort == "question" else targets.get(part_cell(cell.slot, BOX)))

    def neighbour(self, cell: Claim | None, right: int, down: int) -> Claim | None:
        index = cell.slot + down if cell else 0
        if not 0 <= index < len(self._targets):
            return None
        targets = self._targets[index]
        cells = list(targets)
        answers = cells[cells.index(part_cell(index, MENU)) + 1 :]
        if cell and not down:
            place = cells.index(cell if cell in targets else answers[0])
            return cells[min(max(place + right, 0), len(cells) - 1)]
        alike = cell._replace(slot=index) if cell else answers[0]
        return alike if alike in targets else cells[0] if alike == part_cell(index, TICK) else answers[0]


class _Brush:
    """One painting of the form."""

    def __init__(
        self, painter: QPainter, layout: FormLayout, looks: Looks, colours: Colours, hover: Claim | None
    ) -> None:
        self.painter, self.layout, self.looks, self.colours, self.hover = painter, layout, looks, colours, hover
        self.scene, self.em = looks.scene, layout.em
        self.asked, self.noted = looks.rows_of(self.scene.asked), looks.rows_of(self.scene.noted)
        self.hovered = hover.slot if hover and hover.sort != "relation" else None
        pointed = self.scene.pointed.rule if self.scene.pointed else None
        if self.hovered is not None and hover in [part_cell(self.hovered, part) for part in (TICK, TEXT, MENU)]:
            pointed = layout.model.rules[self.hovered].term
        self.lit = {slot.index for slot in layout.model.sheet.mentioned(pointed)} if pointed else set()

    def form(self) -> None:
        layout = self.layout
        if layout.on_screen:
            self._headings()
        for row in layout.rows:
            if not self.painter.hasClipping() or self.painter.clipBoundingRect().intersects(row.rect):
                self._row(row)

    def _headings(self) -> None:
        layout, playing = self.layout, self.scene.playing
        if not layout.rows:
            advice = "This quiz has no questions yet. Start with “Add a question…”."
            self._write(QRectF(0, 0, layout.width, 12 * self.em), advice, layout.font, "muted", _CENTRE)
            return
        strict = ": only the chosen option may hold" if layout.model.puzzle.exclusive else ""
        headings = {
            0.6 * self.em: "Who says what" if layout.model.sheet.tribes else f"Questions{strict}",
            layout.rule_left: "Rule" if layout.show_rules else "",
        }
        if all(row.slot.letters for row in layout.rows):
            headings[layout.possible_left] = "Your answer" if playing else "Still possible: click to try"
        else:
            headings[layout.possible_left + 0.5 * self.em] = "" if playing else "Still possible"
            headings[layout.answer_left] = "Your answer" if playing else "Try an answer"
        for left, text in headings.items():
            self._write(QRectF(left, 0, layout.width, layout.top), text, scaled(layout.small, bold=True), "muted")

    def _row(self, row: Row) -> None:
        index, layout = row.slot.index, self.layout
        is_cited = row.slot.id in self.scene.cited
        if is_cited or index in self.lit or index == self.hovered:
            fill = "accent_tint" if index in self.lit else "rests_on_tint" if is_cited else "well"
            self._box(row.rect.adjusted(0, 1, 0, -1), fill)
        elif row is not layout.rows[-1]:
            self.painter.setPen(QPen(QColor(self.colours.line), 0.5))
            self.painter.drawLine(row.rect.bottomLeft(), row.rect.bottomRight())
        self._margin(row)
        self._words(row, is_cited)
        if row.possible:
            self._possible(row, row.possible)
        if BOX in row.parts:
            self._answer_box(row, row.parts[BOX])
        for chip in row.chips:
            self._chip(chip, self.looks.chip(index, chip.fact), row.slot.type == "either")

    def _margin(self, row: Row) -> None:
        """The tick, the question's name, and the button for its menu or else a hint's question mark."""
        index, layout, em = row.slot.index, self.layout, self.em
        if TICK in row.parts:
            box = row.parts[TICK].adjusted(0.42 * em, 0.42 * em, -0.42 * em, -0.42 * em)
            if layout.model.puzzle.questions[index].enabled:
                self._box(box, "accent", radius=0.3 * em)
                self.painter.setPen(QPen(QColor(self.colours.on_accent), 0.14 * em, c=Qt.PenCapStyle.RoundCap))
                corners = ((0.25, 0.52), (0.43, 0.7), (0.76, 0.32))
                self.painter.drawPolyline([box.topLeft() + QPointF(x, y) * box.width() for x, y in corners])
            else:
                self._box(box, "card", "muted", radius=0.3 * em)
        is_lit = index in self.lit
        self._box(row.badge, "accent" if is_lit else "window", "" if layout.on_screen else "text", radius=0.95 * em)
        self._write_line(row.badge, row.slot.title, layout.bold, "on_accent" if is_lit else "text", _CENTRE)
        if MENU in row.parts and index in self.asked:
            self._box(row.parts[MENU], "accent", radius=0.9 * em)
            self._write(row.parts[MENU], "?", layout.bold, "on_accent", _CENTRE)
        elif MENU in row.parts and index == self.hovered:
            self._box(row.parts[MENU], "card", "accent" if self.hover == part_cell(index, MENU) else "line")
            self._write(row.parts[MENU], "⋯", layout.bold, "muted", _CENTRE)

    def _words(self, row: Row, is_cited: bool) -> None:
        layout, question = self.layout, self.layout.model.puzzle.questions[row.slot.index]
        note, tone = self.looks.note(row.slot.index) if layout.on_screen else ("", "")
        badge, badge_tone = self.scene.badges.get(row.slot.id, ("", "")) if TICK in row.parts else ("", "")
        font = QFont(layout.bold if is_cited and layout.on_screen else layout.font)
        font.setStrikeOut(self.looks.is_used_up(row.slot.index))
        font.setItalic(is_blank(question) and layout.on_screen)
        is_quiet = not question.enabled or font.strikeOut() or font.italic()
        width = QFontMetricsF(layout.small).horizontalAdvance(badge) + self.em
        after = row.words.left() + QFontMetricsF(font).horizontalAdvance(row.text) + 0.7 * self.em
        is_beside = after + width < row.words.right() and "\n" not in row.text
        lift = -layout.note_height if note or (badge and not is_beside) else 0
        text = row.words.adjusted(0, 0, 0, lift)
        self._write(text, row.text, font, "muted" if is_quiet else "text")
        if row.rule:
            self._write(row.rule.adjusted(0, 0, 0, lift), rule_text(question), layout.fixed, "muted")
        line = QRectF(text.left(), text.center().y() + row.text_height / 2, 0, layout.note_height)
        line.setRight((row.rule or text).right() + 2 * self.em)
        if badge:
            pill = QRectF(line.topLeft(), QSizeF(width, line.height()))
            if is_beside:
                pill.moveCenter(QPointF(after + width / 2, text.center().y()))
            else:
                line.setLeft(pill.right() + 0.5 * self.em)
            self._box(pill, f"{badge_tone}_tint" if badge_tone in TONES else "window")
            self._write(pill, badge, layout.small, badge_tone or "muted", _CENTRE)
        self._write_line(line, note, layout.small, tone or "muted")

    def _possible(self, row: Row, room: QRectF) -> None:
        index, em = row.slot.index, self.em
        words, look = self.looks.possible(index)
        font = QFont(self.layout.bold if look.holds or look.is_stressed else self.layout.font)
        inner = room.adjusted(0.5 * em, 0, -0.5 * em, 0)
        if QFontMetricsF(font).horizontalAdvance(words) > inner.width():
            font = scaled(font, 0.88, font.bold())
        font.setItalic(look.tone == "ghost")
        metrics = QFontMetricsF(font)
        words = metrics.elidedText(words, Qt.TextElideMode.ElideRight, inner.width() * (1.6 if " " in words else 1))
        pill = metrics.boundingRect(inner, _MIDDLE, words).adjusted(-0.5 * em, -0.25 * em, 0.5 * em, 0.25 * em) & room
        self._toned(pill, look, "", "", index in self.noted)
        self._write(inner, words, font, look.tone or ("text" if self.looks.is_narrowed(index) else "muted"))

    def _answer_box(self, row: Row, box: QRectF) -> None:
        index, layout = row.slot.index, self.layout
        text, tone = self.looks.written(index), "conflict" if self.looks.is_wrong(index) else "accent"
        if not layout.on_screen and self.looks.is_narrowed(index):
            text, look = self.looks.possible(index)
            tone = look.tone or "muted"
        edge = tone if text or self.hover == part_cell(index, BOX) else "line"
        self._box(box, f"{tone}_tint" if text and tone in TONES else "card", edge)
        font = QFont(layout.bold)
        font.setStrikeOut(self.looks.is_wrong(index))
        self._write_line(box.adjusted(3, 0, -3, 0), text, font, tone, _CENTRE)

    def _chip(self, chip: Chip, look: Look, is_minor: bool) -> None:
        layout, em, rect = self.layout, self.em, chip.rect
        is_bare = not layout.on_screen or look.holds is False
        edge = "accent" if chip.cell == self.hover else ""
        self._toned(rect, look, "" if is_bare else "window", edge, chip.cell in self.scene.noted)
        is_solid = look.is_own and look.tone == "accent" and layout.on_screen
        if is_solid:
            self._box(rect, "accent")
        elif look.holds and not layout.on_screen:
            self._box(rect, "", look.tone, width=0.14 * em, radius=0.9 * em)
        ink = "on_accent" if is_solid else _ink(look)
        font = scaled(layout.font, 0.88 if is_minor else 1, bool(look.holds) or look.is_own or look.is_stressed)
        font.setItalic(look.tone == "ghost")
        self._caption(chip, font, ink)
        if look.holds is False:
            self._strike(chip, ink, look.is_own)

    def _caption(self, chip: Chip, font: QFont, ink: str) -> None:
        layout, em, rect = self.layout, self.em, chip.rect
        if chip.letter and chip.label:
            label = rect.adjusted(0.45 * em, 0, 0, 0)
            self._write(label, chip.letter, layout.bold, ink)
            label.setLeft(label.left() + QFontMetricsF(layout.bold).horizontalAdvance(chip.letter) + 0.35 * em)
            self._write(label, chip.label, font, ink)
        else:
            self._write_line(rect, chip.letter or chip.label, layout.bold if chip.letter else font, ink, _CENTRE)

    def _strike(self, chip: Chip, ink: str, is_own: bool) -> None:
        """A line through what is ruled out, and a bold cross over what the user ruled out."""
        em, rect = self.em, chip.rect
        self.painter.setPen(QPen(QColor(getattr(self.colours, ink)), 0.14 * em if is_own else 1))
        middle = QPointF(rect.left() + em, rect.center().y()) if chip.letter and chip.label else rect.center()
        if is_own:
            for arm in (QPointF(0.7 * em, 0.7 * em), QPointF(0.7 * em, -0.7 * em)):
                self.painter.drawLine(middle - arm, middle + arm)
        else:
            half = QFontMetricsF(self.layout.bold).horizontalAdvance(chip.letter + chip.label) / 2 + 0.2 * em
            left = rect.left() + 0.35 * em if chip.letter and chip.label else middle.x() - half
            right = min(left + 2 * half, rect.right())
            self.painter.drawLine(QPointF(left, middle.y()), QPointF(right, middle.y()))

    def _toned(self, rect: QRectF, look: Look, plain: str, edge: str, is_noted: bool) -> None:
        """A tint for the tone, edged if this step is about it. A supposition's edge is dashed."""
        is_edged = look.is_stressed or look.tone == "ghost"
        edge = "accent" if is_noted else edge or (look.tone if is_edged else "")
        fill = f"{look.tone}_tint" if look.tone else plain
        self._box(rect, fill, edge, width=2 if is_noted else 1, dashed=look.tone == "ghost")

    def _box(
        self, rect: QRectF, fill: str, edge: str = "", *, width: float = 1, radius: float = 0, dashed: bool = False
    ) -> None:
        style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
        self.painter.setPen(QPen(QColor(getattr(self.colours, edge)), width, style) if edge else Qt.PenStyle.NoPen)
        self.painter.setBrush(QColor(getattr(self.colours, fill)) if fill else Qt.BrushStyle.NoBrush)
        radius = radius or 0.45 * self.em
        self.painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius)

    def _write(self, rect: QRectF, text: str, font: QFont, ink: str, flags: int = _MIDDLE) -> None:
        self.painter.setFont(font)
        self.painter.setPen(QColor(getattr(self.colours, ink)))
        self.painter.drawText(rect, flags, text)

    def _write_line(self, rect: QRectF, text: str, font: QFont, ink: str, flags: int = _MIDDLE) -> None:
        self._write(
            rect, QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, rect.width()), font, ink, flags
        )


def _ink(look: Look) -> str:
    if look.tone or look.holds is not False:
        return look.tone or "text"
    return "muted" if look.is_own else "faint"
