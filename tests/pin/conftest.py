import pytest

from tests.pin.miniature import FILES, write


@pytest.fixture
def folder(tmp_path):
    return write(tmp_path / "ix", FILES).folder
