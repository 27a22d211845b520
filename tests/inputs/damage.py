"""Seeded damage to the sample files. `python -m tests.inputs.damage 10000` runs many."""

import random
import re
import sys
from collections import Counter

from ix_audit.check.inputs.models import History, HmmModel, ReadOptions
from ix_audit.errors import InputError
from ix_audit.reference import exact
from tests.inputs import samples

FILES = [
    *((name, text) for name, (text, _) in samples.CHAINS.items()),
    *((name, text) for name, (text, _, _) in samples.HMMS.items()),
    *samples.HISTORIES.items(),
]
JUNK = [
    *"[]{}\",;:\t\n -#%/&*!|'\\\0\x1b",
    *["", "", "0", "1", "-1", "2", "1e999999999", "1e-400", "1e308", "NaN", "inf", "null", "true"],
    *["[]", "{}", "[[]]", '""', "1/0", "٣", "²", "\ud800", "9" * 500, "NA", "Total", "emission"],
]
_TOKEN = re.compile(r"[\w.]+|.", re.DOTALL)


def damaged(chance):
    name, text = chance.choice(FILES)
    for _ in range(chance.choice([1, 1, 2, 4])):
        pieces = text.splitlines(True) if chance.random() < 0.25 else _TOKEN.findall(text)
        at = chance.randrange(len(pieces) + 1)
        junk, copy = chance.choice(JUNK), chance.choice(pieces or [""])
        start, end = at, at + chance.choice([0, 1, 1, 1, 3, 1000])
        pieces[start:end] = chance.choice([[junk], [junk], [copy], []])
        text = "".join(pieces)
    repair = chance.random() < 0.2
    return name, text, ReadOptions(normalize=repair, transpose=repair and chance.random() < 0.5)


def assert_sound(model):
    if isinstance(model, History):
        assert len(model.scores) > 1
        assert all(abs(score) < float("inf") for score in model.scores)
        return
    count = len(model.states)
    parts = [(model.transition, count), ([model.initial] if model.initial else [], count)]
    assert len(set(model.states)) == len(model.transition) == count > 0
    if isinstance(model, HmmModel):
        parts.append((model.emission, len(model.symbols)))
        assert len(model.emission) == count
        assert sum(model.lengths) == len(model.observations)
        assert set(model.observations) <= set(range(len(model.symbols)))
    for rows, width in parts:
        for row in rows:
            assert all(0 <= column < width and entry > 0 for column, entry in row.items())
            assert abs(sum(map(exact, row.values())) - 1) * 10**6 <= 1


def survive(count, seed):
    """Read damaged files; each is refused, or gives a sound model."""
    chance, tally = random.Random(seed), Counter()
    for _ in range(count):
        name, text, options = damaged(chance)
        try:
            assert_sound(samples.read(name, text, options)[0])
            tally["read"] += 1
        except InputError:
            tally["refused"] += 1
        except Exception as error:
            error.add_note(f"{name} {options}: {text!r}")
            raise
    return tally


if __name__ == "__main__":
    print(survive(int(sys.argv[1]), seed=0))
