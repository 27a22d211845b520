"""Models for the tests and the benchmark of the reference."""

import math
from fractions import Fraction

from flint import arb, ctx, fmpq
from hypothesis import strategies as st

from ix_audit.reference import Certified


def random_row(generator, columns, largest=100):
    weights = {column: generator.randint(1, largest) for column in columns}
    total = sum(weights.values())
    return {column: Fraction(weight, total) for column, weight in weights.items()}


def dense_rows(generator, size, largest=100):
    return [random_row(generator, range(size), largest) for _ in range(size)]


def sparse_rows(generator, size, extra=4, largest=100):
    """A cycle through all the states, and some random moves from each."""
    return [
        random_row(generator, [(state + 1) % size, *generator.sample(range(size), extra)], largest)
        for state in range(size)
    ]


def cluster_rows(generator, count, size, link):
    """Random sparse clusters in a ring, each left from one state with the chance `link`."""
    rows = [
        {first + column: chance for column, chance in row.items()}
        for first in range(0, count * size, size)
        for row in sparse_rows(generator, size, 3)
    ]
    for state in range(size // 2, len(rows), size):
        rows[state] = {column: chance * (1 - link) for column, chance in rows[state].items()}
        rows[state][(state + size) % len(rows)] = link
    return rows


def queue_rows(size, up=Fraction(3, 10), down=Fraction(2, 5)):
    middle = [{i - 1: down, i: 1 - up - down, i + 1: up} for i in range(1, size - 1)]
    return [{0: 1 - up, 1: up}, *middle, {size - 2: down, size - 1: 1 - down}]


def grid_rows(generator, side, largest=100):
    def neighbours(x, y):
        around = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
        return [a * side + b for a, b in around if 0 <= a < side and 0 <= b < side]

    cells = [divmod(state, side) for state in range(side * side)]
    return [random_row(generator, neighbours(*cell), largest) for cell in cells]


def wielandt_rows(size):
    return [{state + 1: 1} for state in range(size - 1)] + [{0: "1/2", 1: "1/2"}]


def distributions(width):
    """Small weights and many zeros, so that ties, periods and closed classes are common."""
    weights = st.lists(st.sampled_from([0, 0, 0, 1, 1, 2, 3]), min_size=width, max_size=width)
    return weights.filter(any).map(lambda row: [Fraction(weight, sum(row)) for weight in row])


def matrices(height, width):
    return st.lists(distributions(width), min_size=height, max_size=height)


chains = st.integers(1, 5).flatmap(lambda size: matrices(size, size))


@st.composite
def observed_models(draw, longest=5):
    size, alphabet = draw(st.integers(1, 3)), draw(st.integers(1, 3))
    model = draw(distributions(size)), draw(matrices(size, size)), draw(matrices(size, alphabet))
    return model, draw(st.lists(st.integers(0, alphabet - 1), min_size=1, max_size=longest))


def step(vector, rows):
    return [sum(p * row[j] for p, row in zip(vector, rows, strict=True)) for j in range(len(rows))]


def encloses(values, truths):
    """Whether each value is its truth: equal if a fraction, or else a tight ball around it."""

    def holds(value, truth):
        if not isinstance(value, Certified):
            return value == truth
        with ctx.workprec(8192):
            inside = value.ball.overlaps(arb(fmpq(truth.numerator, truth.denominator)))
        return inside and math.isclose(value, truth, rel_tol=3e-16, abs_tol=1e-323)

    return all(holds(*pair) for pair in zip(values, truths, strict=True))


WEATHER = [0.6, 0.4], [[0.7, 0.3], [0.4, 0.6]], [[0.1, 0.4, 0.5], [0.6, 0.3, 0.1]]
