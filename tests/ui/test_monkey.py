from tests.ui.monkey import Monkey


def test_random_use_keeps_each_verdict_right_and_can_all_be_undone(user):
    monkey = Monkey(user, seed=1)
    monkey.run(150)
    while user.dialogs():
        user.dialog.reject()
    user.open("grid-lunch")
    monkey.click_the_board()
    monkey.check_the_verdict()
    monkey.check_undoing_everything()
    assert monkey.verdicts_checked and monkey.undos_checked
