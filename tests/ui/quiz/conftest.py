import pytest


@pytest.fixture
def first_tab():
    return "quiz"
