import pytest

import alkort


@pytest.fixture(params=alkort.GAMES)
def game(request):
    return request.param


@pytest.fixture(params=["hand", "match"])
def episode(request):
    return request.param
