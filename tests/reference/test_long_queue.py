from fractions import Fraction

from flint import arb

from ix_audit.check.numbers import decimal_text
from ix_audit.reference import Chain
from ix_audit.reference.limits import patience

SIZE = 3000
ROWS = [
    {max(state - 1, 0): Fraction(3, 4), min(state + 1, SIZE - 1): Fraction(1, 4)}
    for state in range(SIZE)
]
LAST = Fraction(2, 3**SIZE - 1)


def test_the_rarest_state_of_a_long_queue_is_exact():
    assert Chain(ROWS).stationary_distribution()[-1] == LAST


def test_in_balls_it_keeps_its_digits():
    with patience(fractions=0):
        last = Chain(ROWS).stationary_distribution()[-1]
    assert abs(last.ball * LAST.denominator / LAST.numerator - 1) < arb("1e-12")
    assert decimal_text(last) == decimal_text(LAST)
