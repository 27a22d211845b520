import pytest

from ix_transcription.speed import forced


@pytest.fixture(params=["interpreted", "compiled"])
def either_speed(request):
    with forced(request.param):
        yield
