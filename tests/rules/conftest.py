import pytest

from barpoint import Side


@pytest.fixture(params=Side, ids=str)
def me(request):
    return request.param
