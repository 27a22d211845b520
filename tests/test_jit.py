import importlib.util

import numba
import pytest

from ix_jit import compiled


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Load a function afresh, as a new process would."""
    monkeypatch.setattr(numba.config, "CACHE_DIR", "")
    (tmp_path / "halving.py").write_text("def half(x):\n    return x / 2\n")

    def load():
        spec = importlib.util.spec_from_file_location("halving", tmp_path / "halving.py")
        module = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(module)
        return compiled(module.half)

    return load


@pytest.mark.parametrize("suffix", ["nbi", "nbc"])
@pytest.mark.parametrize("kept", [0, 0.5])
def test_a_truncated_cache_is_written_again(start, tmp_path, suffix, kept):
    assert start()(3) == 1.5
    (path,) = tmp_path.rglob(f"*.{suffix}")
    length = int(path.stat().st_size * kept)
    path.write_bytes(path.read_bytes()[:length])
    assert start()(3) == 1.5
    assert path.stat().st_size > length


@pytest.mark.parametrize("suffix", ["nbi", "nbc"])
def test_a_cache_file_that_cannot_be_replaced_is_done_without(start, tmp_path, suffix):
    start()(3)
    (path,) = tmp_path.rglob(f"*.{suffix}")
    path.unlink()
    path.mkdir()  # This stops even a privileged user.
    assert start()(3) == 1.5


def test_nowhere_to_keep_a_cache(start, tmp_path, monkeypatch):
    (tmp_path / "__pycache__").touch()
    for variable in ("HOME", "XDG_CACHE_HOME"):
        monkeypatch.setenv(variable, str(tmp_path / "__pycache__"))
    assert start()(3) == 1.5


def test_an_error_in_the_function_is_not_hidden(start):
    with pytest.raises(numba.TypingError):
        start()("three")
