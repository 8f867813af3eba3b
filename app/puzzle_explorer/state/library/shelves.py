"""All the cards of the Library, in the order in which they are shown."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime
from functools import partial

from puzzle_explorer.core.jobs import Cancel, Task
from puzzle_explorer.core.model import AnyModel
from puzzle_explorer.files.kept_work import Work
from puzzle_explorer.kinds import KINDS
from puzzle_explorer.state.library.cards import LibraryCard, Shelf, Summary
from puzzle_explorer.state.library.daily import daily_cards
from puzzle_explorer.state.library.examples import example_cards, ready
from puzzle_explorer.state.library.store import PutAway, Store


def is_worth_keeping(work: Work) -> bool:
    """An untouched example is in the Library already, and a saved file that was not begun is on the disk."""
    play = work.model.puzzle.play
    return work.is_modified or bool(play.marks or play.notes)


def all_cards(
    store: Store, put_away: Sequence[PutAway], in_hand: Sequence[tuple[AnyModel, Summary]], today: date
) -> list[LibraryCard]:
    """A puzzle of the day that has been begun takes the place of the fresh one."""
    yours = [
        LibraryCard(Shelf.YOURS, f"{summary.kind} in hand", summary, "Open now", partial(ready, model), is_in_hand=True)
        for model, summary in in_hand
    ]
    yours += [_card_of(store, each, today) for each in put_away if each.summary.kind in KINDS]
    todays = []
    for fresh in daily_cards(today):
        wanted = fresh.summary.kind, fresh.summary.source
        begun = next((card for card in yours if (card.summary.kind, card.summary.source) == wanted), None)
        todays.append(replace(begun, shelf=Shelf.TODAY, caption=fresh.caption) if begun else fresh)
        if begun:
            yours.remove(begun)
    return [*todays, *yours, *example_cards()]


def _card_of(store: Store, put_away: PutAway, today: date) -> LibraryCard:
    def load(_cancel: Cancel) -> Task[AnyModel]:
        yield None
        return store.work(put_away.number).model

    caption = _day_words(put_away.when, today)
    return LibraryCard(
        Shelf.YOURS, f"number {put_away.number}", put_away.summary, caption, load, number=put_away.number
    )


def _day_words(when: datetime, today: date) -> str:
    if when.date() == today:
        return f"Today at {when:%H:%M}"
    return f"{when.day} {when:%B}" + ("" if when.year == today.year else f" {when.year}")
