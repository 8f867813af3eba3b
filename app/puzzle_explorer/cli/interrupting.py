"""Makes Ctrl-C take effect at once, even in the middle of a z3 check.

Python raises `KeyboardInterrupt` only between its own instructions. So a second thread hears of the signal, and
interrupts the check until the first thread has left it.
"""

import signal
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from puzzle_explorer.core.jobs import Cancel

SECONDS_BETWEEN_INTERRUPTS = 0.01


@contextmanager
def stopped_by_ctrl_c(cancel: Cancel) -> Iterator[None]:
    heard, told = socket.socketpair()
    told.setblocking(False)
    finished = threading.Event()

    def listen() -> None:
        if heard.recv(1):
            cancel.cancel()
            while not finished.wait(SECONDS_BETWEEN_INTERRUPTS):
                cancel.interrupt()

    listener = threading.Thread(target=listen, daemon=True)
    listener.start()
    earlier = signal.set_wakeup_fd(told.fileno())
    try:
        yield
    finally:
        signal.set_wakeup_fd(earlier)
        finished.set()
        told.close()
        listener.join()
        heard.close()
