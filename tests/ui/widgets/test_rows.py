from puzzle_explorer.ui.widgets.row import Row
from puzzle_explorer.ui.widgets.rows import RowList


def test_a_list_may_shrink_below_its_current_row_while_it_waits_to_be_laid_out(user):
    words = list("abcdefghij")
    rows = RowList(user.window, "Words", lambda index: Row(words[index]), wraps=True)
    rows.show_rows(len(words))
    rows.show()
    rows.go_to(9)
    rows.scheduleDelayedItemsLayout()
    del words[1:]
    rows.show_rows(len(words))
    assert (len(rows), rows.current) == (1, -1)
