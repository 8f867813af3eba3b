"""Reading pictures of region boards: how many of the drawn ones come out right, and how long a phone's screen takes."""

from random import Random

from puzzle_explorer.core.jobs import finish
from puzzle_explorer.queens.reading.picture.seeing import board_in
from tests.benchmarks.measure import Figure, median_milliseconds
from tests.queens.reading.drawing import THEMES, cv2, drawn, np, random_regions

PICTURES = 150


def phone_screen():
    random = Random(0)
    data = drawn(random, "colours and lines", random_regions(random, 11)).data
    image = cv2.imdecode(np.frombuffer(data, np.uint8), cv2.IMREAD_COLOR)
    image = cv2.resize(image, None, fx=1290 / image.shape[1], fy=1290 / image.shape[1])
    image = cv2.copyMakeBorder(image, 0, max(0, 2796 - len(image)), 0, 0, cv2.BORDER_REPLICATE)
    return cv2.imencode(".png", image)[1].tobytes()


def figures():
    right = silently_wrong = 0
    for seed in range(PICTURES):
        picture = drawn(Random(1000 + seed), THEMES[seed % len(THEMES)])
        seen = finish(board_in(picture.data))
        if not seen:
            continue
        found = seen.regions, set(seen.crowns), set(seen.crosses)
        is_right = found == (picture.regions, picture.crowns, picture.crosses)
        right += is_right
        silently_wrong += not is_right and seen.is_clear and not seen.has_other_signs
    note = f"{silently_wrong} wrong with no doubt"
    yield Figure(f"Drawn pictures read rightly, of {PICTURES}", 100 * right / PICTURES, "%", at_least=90, note=note)
    data = phone_screen()
    milliseconds = median_milliseconds(lambda: finish(board_in(data)))
    yield Figure("Read a phone's screenshot, 1290×2796", milliseconds, "ms", at_most=1000)
