import pytest


@pytest.fixture
def first_tab():
    return "queens"


@pytest.fixture
def view(user):
    user.go_to("queens")
    return user.tab.view
