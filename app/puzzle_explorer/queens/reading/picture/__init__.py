"""Sees a region board in a picture, with OpenCV. `seeing.py` is the way in."""

import os

MAX_BYTES = 30 * 2**20
MAX_PIXELS = 50_000_000

# OpenCV reads these once, as it loads. The first makes it refuse a huge picture from its header alone.
os.environ["OPENCV_IO_MAX_IMAGE_PIXELS"] = str(MAX_PIXELS)
os.environ["OPENCV_LOG_LEVEL"] = "SILENT"
