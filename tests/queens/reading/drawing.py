"""Pictures of region boards as games and magazines might show them, each drawn at random."""

import colorsys
from dataclasses import dataclass

from puzzle_explorer.queens.reading.picture.decoding import cv2, np
from puzzle_explorer.queens.regions import NAMES, borders

THEMES = ("colours and lines", "colours", "dark colours", "lines", "dashed lines", "dark lines")
FINE = 3
"""Boards are drawn this many times too large, and then shrunk."""


@dataclass
class Drawn:
    regions: tuple
    crowns: set
    crosses: set
    data: bytes


def random_regions(random, size):
    squares = [(row, column) for row in range(size) for column in range(size)]
    owner = dict(zip(random.sample(squares, size), range(size), strict=True))
    while len(owner) < len(squares):
        row, column = random.choice(list(owner))
        down, across = random.choice(((0, 1), (1, 0), (0, -1), (-1, 0)))
        if (row + down, column + across) in squares:
            owner.setdefault((row + down, column + across), owner[row, column])
    names = dict(zip(dict.fromkeys(owner[square] for square in squares), NAMES, strict=False))
    return tuple("".join(names[owner[row, column]] for column in range(size)) for row in range(size))


def _fills(random, size, theme):
    if "colours" not in theme:
        return [(40, 36, 34) if "dark" in theme else (250, 250, 250)] * size
    turn, brightness = random.random(), 0.55 if "dark" in theme else 0.95
    shades = [colorsys.hsv_to_rgb(turn + k / size, 0.35 + 0.25 * (k % 2), brightness) for k in range(size)]
    return random.sample([tuple(255 * part for part in shade) for shade in shades], size)


def _board(random, regions, crowns, crosses, theme, unit):
    size, fills = len(regions), _fills(random, len(regions), theme)
    ink, faint = ((235,) * 3, (95,) * 3) if "dark" in theme else ((10,) * 3, (random.randint(60, 170),) * 3)
    image = np.zeros((size * unit, size * unit, 3), np.uint8)

    def at(x, y):
        return round(x * unit), round(y * unit)

    hovered = random.randrange(size), random.randrange(size)
    for row, names in enumerate(regions):
        for column, name in enumerate(names):
            fill = [part * (0.94 if (row, column) == hovered else 1) for part in fills[NAMES.index(name)]]
            cv2.rectangle(image, at(column, row), at(column + 1, row + 1), fill, cv2.FILLED)
    dashes = [(k / 7, (k + 0.6) / 7) for k in range(7 * size)] if "dashed" in theme else [(0, size)]
    for line in range(1, size):
        for start, end in dashes:
            cv2.line(image, at(line, start), at(line, end), faint, FINE)
            cv2.line(image, at(start, line), at(end, line), faint, FINE)
    heavy = round(unit * random.uniform(0.07, 0.12))
    if "lines" in theme:
        for first, second in borders(regions):
            cv2.line(image, at(second[1], second[0]), at(first[1] + 1, first[0] + 1), ink, heavy)
    cv2.rectangle(image, (0, 0), at(size, size), ink, heavy)
    _draw_marks(random, image, crowns, crosses, ink, unit)
    return cv2.resize(image, None, fx=1 / FINE, fy=1 / FINE, interpolation=cv2.INTER_AREA)


def _draw_marks(random, image, crowns, crosses, ink, unit):
    def at(x, y):
        return round(x * unit), round(y * unit)

    reach, crown_ink = random.uniform(0.09, 0.24), random.choice((ink, (20, 150, 215)))
    outline = ((0.27, 0.74), (0.2, 0.3), (0.38, 0.48), (0.5, 0.24), (0.62, 0.48), (0.8, 0.3), (0.73, 0.74))
    for row, column in crowns:
        corners = [np.array([at(column + x, row + y) for x, y in outline])]
        cv2.fillPoly(image, corners, crown_ink)
        cv2.polylines(image, corners, True, ink, FINE)
    for row, column in crosses:
        for slope in (reach, -reach):
            ends = at(column + 0.5 - reach, row + 0.5 - slope), at(column + 0.5 + reach, row + 0.5 + slope)
            cv2.line(image, *ends, ink, unit // 20)


def _on_a_screen(random, board, theme):
    """With margins, and on a phone's screen some words and buttons."""
    side, ground = len(board), (25,) * 3 if "dark" in theme or random.random() < 0.3 else (245,) * 3
    is_phone = random.random() < 0.4
    above, below = (side // 2, side) if is_phone else (random.randrange(30), random.randrange(30))
    beside = random.randrange(40)
    image = cv2.copyMakeBorder(board, above, below, beside, beside, cv2.BORDER_CONSTANT, value=ground)
    if is_phone:
        cv2.putText(image, "Daily board 0:42", (beside, above // 2), 0, side / 400, (128,) * 3, 2)
        for left in range(beside, side, side // 3):
            top = above + side + side // 12
            cv2.rectangle(image, (left, top), (left + side // 8, top + side // 8), (180,) * 3, cv2.FILLED)
    return image


def drawn(random, theme, regions=None, crowns=None, crosses=None):
    regions = regions or random_regions(random, random.randint(5, 12))
    if crowns is None:
        squares = [(row, column) for row in range(len(regions)) for column in range(len(regions))]
        marked = random.sample(squares, random.choice((0, 8, 20)))
        crowns, crosses = set(marked[:3]), set(marked[3:])
    board = _board(random, regions, crowns, crosses, theme, FINE * random.randint(32, 90))
    suffix, quality = random.choice((".png", ".jpg", ".webp")), random.randint(60, 95)
    settings = {".jpg": [cv2.IMWRITE_JPEG_QUALITY, quality], ".webp": [cv2.IMWRITE_WEBP_QUALITY, quality], ".png": []}
    data = cv2.imencode(suffix, _on_a_screen(random, board, theme), settings[suffix])[1].tobytes()
    return Drawn(regions, crowns, crosses, data)
