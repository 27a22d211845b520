import re

import pytest

from ix_audit.errors import InputError
from tests.inputs import samples
from tests.inputs.damage import survive

TABLES = {name: text for name, (text, _) in samples.CHAINS.items()} | {
    "history-" + name: text for name, text in samples.HISTORIES.items()
}


def test_damaged_files_are_refused_or_sound():
    tally = survive(1500, seed=1)
    assert tally["read"] > 100
    assert tally["refused"] > 1000


@pytest.mark.parametrize("name", TABLES)
def test_a_spoiled_number_is_never_passed_over(name):
    text = TABLES[name].replace("Average,0.7375\n", "")
    for number in re.finditer(r"(?<![\d.])0\.\d+" if "0." in text else r"(?<!\d)0,\d+", text):
        for spoiled in ("NA", "#DIV/0!", "NaN", number[0] + "x"):
            with pytest.raises(InputError):
                print(samples.read(name, text[: number.start()] + spoiled + text[number.end() :]))
