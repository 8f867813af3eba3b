"""Interrupts one z3 check from another thread.

The solver's own interrupt is the safe one. But z3 heeds it once for each check, and forgets one that comes just as the
check begins, which then runs on for ever. The context's interrupt still works then, though it makes z3 drop later
constraints until a new check has cleared it.
"""

import threading
from time import monotonic
from typing import Any

SECONDS_BEFORE_FORCE = 0.2


class Interrupter:
    def __init__(self, solver: Any) -> None:
        self._solver = solver
        self._lock = threading.Lock()
        self._first_asked: float | None = None
        self._is_over = False
        self._was_forced = False

    def __call__(self) -> None:
        with self._lock:
            if self._is_over:
                return
            self._first_asked = self._first_asked or monotonic()
            if monotonic() - self._first_asked < SECONDS_BEFORE_FORCE:
                self._solver.interrupt()
            else:
                self._was_forced = True
                self._solver.ctx.interrupt()

    def close(self) -> bool:
        """No interrupt comes after this. Returns whether the context was interrupted, and so needs clearing."""
        with self._lock:
            self._is_over = True
            return self._was_forced
