def test_the_size_stays_when_the_rules_change(user):
    user.go_to("queens")
    user.choose("New")
    classic, regions = user.dialog.size_box, user.dialog.editor.size_box
    classic.setValue(6)
    user.press("Regions")
    assert regions.value() == len(user.dialog.editor.draft) == 6
    regions.setValue(7)
    user.press("Classic")
    assert classic.value() == 7
    classic.setValue(500)
    user.press("Regions")
    assert regions.value() == regions.maximum()
    user.press("Classic")
    assert classic.value() == 500
