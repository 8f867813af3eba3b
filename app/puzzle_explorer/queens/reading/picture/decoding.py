"""From the bytes of a picture file to pixels of a workable size."""

from typing import Any, TypeAlias

import cv2
import numpy as np
from numpy.typing import NDArray

from puzzle_explorer.core.errors import PuzzleError
from puzzle_explorer.queens.reading.picture import MAX_BYTES, MAX_PIXELS

Image: TypeAlias = NDArray[Any]

LONGEST_SIDE = 1600
LEAST_LONGEST_SIDE = 700
WHITE = 255


def decoded(data: bytes) -> Image:
    """The picture's blue, green and red. What is transparent lies on white."""
    if len(data) > MAX_BYTES:
        raise PuzzleError(f"The picture's file is past the limit of {MAX_BYTES // 2**20} MB.")
    stored = _decode(data, cv2.IMREAD_UNCHANGED)
    # Only this second way heeds a camera's orientation, and only the first keeps transparency.
    image = _resized(_decode(data, cv2.IMREAD_COLOR))
    if stored.shape[2:] != (4,):
        return image
    opacity = _resized(stored[:, :, 3], image.shape[1::-1])[:, :, np.newaxis] / np.iinfo(stored.dtype).max
    blended: Image = image * opacity + WHITE * (1 - opacity)
    return blended.astype(np.uint8)


def _decode(data: bytes, how: int) -> Image:
    try:
        image = cv2.imdecode(np.frombuffer(data, np.uint8), how)
    except cv2.error as error:
        if "MAX_IMAGE" in str(error):
            raise PuzzleError(f"The picture is past the limit of {MAX_PIXELS // 10**6} million pixels.") from None
        image = None
    if image is None or image.dtype.kind != "u":
        raise PuzzleError("The picture is damaged, or is not a PNG, JPEG, GIF, WebP or BMP file.")
    return image


def _resized(image: Image, size: tuple[int, ...] | None = None) -> Image:
    height, width = image.shape[:2]
    longest = max(height, width)
    scale = min(max(longest, LEAST_LONGEST_SIDE), LONGEST_SIDE) / longest
    size = size or (max(1, round(width * scale)), max(1, round(height * scale)))
    return cv2.resize(image, size, interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_LINEAR)
