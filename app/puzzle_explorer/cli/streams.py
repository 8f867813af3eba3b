"""Standard output and standard error, made to behave alike on every system."""

import io
import os
import sys


def prepare_streams() -> None:
    """Write UTF-8 to files and pipes, where Windows would use a code page that lacks "−" and "×"."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            # A Windows program without a console has neither.
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: SIM115 (it is open until the end)
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=stream.encoding if stream.isatty() else "utf-8", errors="backslashreplace")


def abandon_output() -> None:
    """Drop what could not be written, or Python would try again as it exits and print a traceback."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
