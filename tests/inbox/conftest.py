import pytest

from tests.support.inbox import HOST, add


@pytest.fixture
def reg(reg):
    """With one row for capabilities to require."""
    return add(reg, HOST)
