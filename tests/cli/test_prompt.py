import json

from puzzle_explorer.cli.main import main


def test_the_request_holds_even_a_text_that_is_no_puzzle(tmp_path, capsys):
    text = "Dear Jo,\n\n  see [you] in {spring}, " + "and bring the café’s menu " * 10 + "too."
    (tmp_path / "letter.txt").write_text(text, "utf-8")
    assert main(["prompt", str(tmp_path / "letter.txt"), "--json"]) == 0
    request = json.loads(capsys.readouterr().out)["prompt"]
    assert text in request and "do not solve" in request
    assert main(["prompt", str(tmp_path / "letter.txt")]) == 0
    assert capsys.readouterr().out == request
