"""Gives freed memory back to the system, where the C library would keep it.

glibc keeps the gaps that z3 and NumPy leave between blocks still in use, so a long sitting would only ever grow.
"""

import ctypes
import sys
from time import monotonic

SECONDS_BETWEEN_TRIMS = 5


class Trimmer:
    def __init__(self) -> None:
        self._trim = getattr(ctypes.CDLL(None), "malloc_trim", None) if sys.platform == "linux" else None
        self._due = monotonic() + SECONDS_BETWEEN_TRIMS

    def trim_if_due(self) -> None:
        if self._trim and monotonic() >= self._due:
            self._trim(0)
            self._due = monotonic() + SECONDS_BETWEEN_TRIMS
