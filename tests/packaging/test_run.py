import importlib.util
import os
import subprocess
import sys
from pathlib import Path

import pytest

from puzzle_explorer.ui.shell import platform_check


@pytest.fixture
def run(monkeypatch, tmp_path):
    """The script, with a .venv of its own, and with `calls` in place of running anything."""
    monkeypatch.syspath_prepend(tmp_path)
    spec = importlib.util.spec_from_file_location("run", Path(__file__).parents[2] / "packaging" / "run.py")
    script = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(script)
    script.VENV, script.calls = tmp_path / ".venv", []

    def create(*_, **__):
        script.python().parent.mkdir(parents=True)
        script.python().touch()

    monkeypatch.setattr(script.venv, "create", create)
    monkeypatch.setattr(script, "find_spec", lambda name: True)
    monkeypatch.setattr(script.subprocess, "call", lambda words, **_: script.calls.append(" ".join(map(str, words))))
    monkeypatch.setattr(platform_check, "missing", lambda window=True: [])
    return script


def test_the_first_run_installs_and_the_second_only_starts(run):
    run.main(["test", "-q"])
    run.main(["test", "-q"])
    run.main(["solve", "a.toml"])
    assert run.calls[0].endswith("--editable .[test]")
    assert [" ".join(w for w in call.partition(" -m ")[2].split() if w[:2] != "--") for call in run.calls[1:]] == [
        "pytest -q",
        "pytest -q",
        "puzzle_explorer solve a.toml",
    ]


@pytest.mark.skipif(os.name == "nt", reason="Windows has no root.")
@pytest.mark.parametrize(
    ("user", "agrees", "command"),
    [(0, False, "apt-get install"), (1000, True, "sudo apt-get install"), (1000, False, None)],
)
def test_libraries_are_installed_only_as_root_or_with_consent(run, monkeypatch, capsys, user, agrees, command):
    monkeypatch.setattr(platform_check, "missing", lambda window=True: [platform_check.XCB])
    monkeypatch.setattr(run.shutil, "which", lambda name: name)
    monkeypatch.setattr(os, "geteuid", lambda: user)
    monkeypatch.setattr(run, "consents", lambda: agrees)
    if command:
        run.main([])
        assert run.calls[1] == f"{command} -y libxcb1"
    else:
        with pytest.raises(SystemExit, match="Nothing was installed"):
            run.main([])
        assert run.calls == []
    assert "libxcb.so.1" in capsys.readouterr().err


def test_the_app_is_found_without_a_pth_file(run, monkeypatch):
    environments = []
    monkeypatch.setattr(run.subprocess, "call", lambda words, env=None, **_: environments.append(env))
    run.main(["solve", "a.toml"])
    # With -S, Python reads no .pth file.
    command = [sys.executable, "-S", "-c", "import puzzle_explorer, puzzle_explorer_data"]
    assert subprocess.run(command, env=environments[-1]).returncode == 0


def test_the_pth_file_is_ascii_in_a_folder_with_an_accent(run, tmp_path):
    root = tmp_path / "José O'Brien"
    run.VENV, run.SOURCES = root / ".venv", (root / "app", root / "resources")
    file = run.VENV / "Lib" / "site-packages" / "_editable_impl_puzzle_explorer.pth"
    file.parent.mkdir(parents=True)
    file.write_text(str(root / "app"), "utf-8")
    run.make_pth_files_relative()
    assert tuple((file.parent / line).resolve() for line in file.read_text("ascii").splitlines()) == run.SOURCES
