"""The command under other systems' shells and streams, on a full disk, and when it is told to stop."""

import io
import json
import os
import signal
import subprocess
import sys
import threading

import pytest

from puzzle_explorer.cli.interrupting import stopped_by_ctrl_c
from puzzle_explorer.cli.main import main
from puzzle_explorer.core.jobs import Cancel
from tests.files.samples import queens_text


@pytest.fixture
def board(tmp_path):
    (tmp_path / "four.toml").write_text(queens_text(4))
    return str(tmp_path / "four.toml")


def test_a_pattern_that_the_shell_passed_on_is_expanded(tmp_path, board, capsys):
    (tmp_path / "five [1].toml").write_text(queens_text(5))
    assert main(["count", str(tmp_path / "*.toml"), str(tmp_path / "five [1].toml"), "--json"]) == 0
    assert [json.loads(line)["count"] for line in capsys.readouterr().out.splitlines()] == [10, 2, 10]


def test_a_pattern_that_matches_nothing_is_named_in_the_error(tmp_path, capsys):
    assert main(["count", str(tmp_path / "*.toml")]) == 2
    assert "*.toml" in capsys.readouterr().err


def test_a_launcher_without_a_console_still_answers(board, monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert (main(["solve", board]), main(["solve", "missing.toml"])) == (0, 2)
    sys.stdout.close()
    sys.stderr.close()


def test_redirected_output_is_utf8_whatever_the_code_page(tmp_path, board, monkeypatch):
    redirected = io.TextIOWrapper(io.BytesIO(), encoding="cp1252")
    monkeypatch.setattr(sys, "stdout", redirected)
    main(["export", board, "-o", str(tmp_path / "−1.csv")])
    assert "−1.csv" in redirected.buffer.getvalue().decode("utf-8")


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="Only Linux has a device that is always full.")
@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_output_to_a_full_disk_is_a_plain_error(board, flags):
    with open("/dev/full", "w") as full:
        command = [sys.executable, "-m", "puzzle_explorer", "solve", board, *flags]
        ended = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    assert (ended.returncode, ended.stderr) == (2, "The answer could not be written: No space left on device.\n")


def test_ctrl_c_interrupts_a_check_that_python_cannot_leave():
    cancel, interrupted = Cancel(), threading.Event()
    cancel.interrupter = interrupted.set
    # A handler that does nothing stands for one that cannot run while z3 has the thread.
    earlier = signal.signal(signal.SIGINT, lambda *_: None)
    try:
        with stopped_by_ctrl_c(cancel):
            signal.raise_signal(signal.SIGINT)
            assert interrupted.wait(10)
    finally:
        signal.signal(signal.SIGINT, earlier)
    assert not cancel.seconds_left
