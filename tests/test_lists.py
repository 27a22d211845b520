import numpy as np
import pytest

from ix_audit.lists import flat


@pytest.mark.parametrize("as_row", [list, tuple, iter, np.array])
def test_rows_of_any_kind_are_joined(as_row):
    entries = flat([[1.0, 2.0], as_row([3.0, 4.0])])
    assert type(entries) is list
    assert entries == [1.0, 2.0, 3.0, 4.0]
