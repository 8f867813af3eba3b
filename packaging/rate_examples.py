"""Measures the examples' difficulties, and lists them for the Library. Run it when a rating changes."""

from pathlib import Path

from puzzle_explorer.core.jobs import Cancel, finish
from puzzle_explorer.state.library.cards import grade
from puzzle_explorer.state.library.examples import example_cards

LIST = Path(__file__).parents[1] / "resources" / "puzzle_explorer_data" / "example_difficulties.toml"

if __name__ == "__main__":
    lines = ["# Written by packaging/rate_examples.py."]
    for card in example_cards():
        model = finish(card.load(Cancel()))
        lines.append(f'{card.key} = "{finish(grade(model, Cancel()))}"')
    LIST.write_text("\n".join(lines) + "\n", "utf-8")
