"""Filters with a finite response (FIR) and with feedback (IIR)."""

from collections.abc import Iterator
from typing import Annotated, Literal, NamedTuple

from flint import arb, fmpq

from ix_audit.kit import (
    Answer,
    Draw,
    Kind,
    Real,
    RealVector,
    Share,
    Signal,
    Sizes,
    Specifications,
    Unsigned,
    between,
    demand,
    expect,
    expect_any,
    leave_open,
    limit_to,
    may_refuse,
    one_of,
    require,
)
from ix_audit.kit.exact import difference, dot, largest, sqrt
from ix_audit.kit.kinds.columns import reals
from ix_audit.modules.signals.convolution import convolve
from ix_audit.modules.signals.limits import FEW_CALLS, outlasting
from ix_audit.modules.signals.windows import BLACKMAN, HAMMING, HANN, Shape, sampled

operations = Specifications("ix_signal::filter")
NYQUIST = fmpq(1, 2)
MOST_RECURSIONS = 400_000
MOST_TAPS = 5_000
Cutoff = Annotated[Real, between(0, 0.5)]
LowCutoff = Annotated[Real, between(0, 0.48)]
HighCutoff = Annotated[Real, Kind(lambda draw: between(draw.args["low_cutoff"], 0.5).draw(draw))]
HALF_ORDERS = one_of(2, 1, 4, 8, 16, 25, 3, aimable=(1, 1100))
EvenOrder = Annotated[Unsigned, Kind(lambda draw: 2 * HALF_ORDERS.draw(draw))]
Order = Annotated[
    Unsigned, one_of(4, 2, 8, 10, 16, 20, 32, 5, 15, unusual=(0, 1, 101), aimable=(1, 1100))
]
LongSignal = Annotated[RealVector, outlasting(sizes=Sizes(2, 48, 200))]
DESIGN = "let design = $FirFilter::{}();\nlet answer: Vec<f64> = design.coefficients;"
FEEDBACK = """let design: $IirFilter = IirFilter { b: $b.clone(), a: $a.clone() };
let answer = $design.apply();"""
SMOOTHING = "let design = $IirFilter::first_order_lowpass();\nlet answer = $design.apply();"


def _designs(low: Real, high: Real, order: int, shape: Shape) -> Iterator[RealVector]:
    """The windowed sinc that passes this band: as it is, and scaled in the two usual ways."""
    window = next(sampled(shape, order + 1))
    places = [i - fmpq(order, 2) for i in range(order + 1)]
    below, above = (
        [2 * edge * arb(2 * edge * x).sinc_pi() * w for x, w in zip(places, window, strict=True)]
        for edge in (low, high)
    )
    yield (taps := difference(above, below))
    middle = 0 if low == 0 else high if high == NYQUIST else (low + high) / 2
    if abs(gain := dot(taps, (arb(2 * middle * x).cos_pi() for x in places))) > 0:
        yield [tap / gain for tap in taps]
    if (high_gain := sum(above)) > 0 and (low_gain := sum(below)) > 0:
        yield [a / high_gain - b / low_gain for a, b in zip(above, below, strict=True)]


def _taps(low: Real, high: Real, *orders: int) -> Iterator[RealVector]:
    """IX does not name its window, so any of the usual ones is right."""
    limit_to(max(orders), MOST_TAPS, "taps")
    shapes = (HAMMING, HANN, BLACKMAN)
    return (taps for n in orders for shape in shapes for taps in _designs(low, high, n, shape))


def _require_cutoffs(*cutoffs: Real) -> None:
    edges = [0, *cutoffs, NYQUIST]
    require(edges == sorted(set(edges)), "cutoff-out-of-range")


def _expect_taps(answer: Answer[RealVector], low: Real, high: Real, order: int) -> None:
    require(order > 0 and order % 2 == 0, "order-not-even")
    expect_any("the list of taps", answer.get(), _taps(low, high, order), scale=1)


@operations.of("FirFilter::lowpass", rust=DESIGN.format, fields=FEW_CALLS)
def lowpass(answer: Answer[RealVector], cutoff: Cutoff, order: EvenOrder) -> None:
    _require_cutoffs(cutoff)
    _expect_taps(answer, 0, cutoff, order)


@operations.of("FirFilter::highpass", rust=DESIGN.format, fields=FEW_CALLS)
def highpass(answer: Answer[RealVector], cutoff: Cutoff, order: EvenOrder) -> None:
    _require_cutoffs(cutoff)
    _expect_taps(answer, cutoff, NYQUIST, order)


@operations.of("FirFilter::bandpass", rust=DESIGN.format, fields=FEW_CALLS)
def bandpass(
    answer: Answer[RealVector], low_cutoff: LowCutoff, high_cutoff: HighCutoff, order: EvenOrder
) -> None:
    _require_cutoffs(low_cutoff, high_cutoff)
    _expect_taps(answer, low_cutoff, high_cutoff, order)


class Filtered(NamedTuple):
    filtered: RealVector
    kind: str
    order: int


def _expect_filtered(
    answer: Answer[Filtered], signal: RealVector, kind: str, band: tuple[Real, Real], order: int
) -> None:
    """The filter is causal, as IX's contract says. An odd order may be made even."""
    require(signal, "no-values")
    require(order, "no-order")
    may_refuse(order % 2, "IX's design asks for an even order", or_panic=False)
    given, orders = answer.get(), (order, order + 1, order - 1) if order % 2 else (order,)
    expect("the kind", given.kind, kind)
    demand(given.order in orders, "the order is not the one asked for")
    outputs = (convolve(signal, taps)[: len(signal)] for taps in _taps(*band, *orders))
    expect_any("the filtered signal", given.filtered, outputs, scale=largest(signal))


def odd_high_pass(kind: str, order: int, part: str) -> bool:
    """The order of a high-pass filter is odd, so it has no middle tap for IX to invert it about."""
    return kind == "highpass" and order % 2 == 1 and part == "the filtered signal"


@operations.tool(
    "ix_fir_filter",
    causes=[odd_high_pass],
    examples=[{"signal": [1, 0, 0, 0], "kind": "highpass", "cutoff": 0.25, "order": 3}],
)
def one_edge(
    answer: Answer[Filtered],
    signal: LongSignal,
    kind: Literal["lowpass", "highpass"],
    cutoff: Cutoff,
    order: Order = 32,
) -> None:
    _require_cutoffs(cutoff)
    band = (0, cutoff) if kind == "lowpass" else (cutoff, NYQUIST)
    _expect_filtered(answer, signal, kind, band, order)


@operations.tool("ix_fir_filter")
def two_edges(
    answer: Answer[Filtered],
    signal: LongSignal,
    kind: Literal["bandpass"],
    low_cutoff: LowCutoff,
    high_cutoff: HighCutoff,
    order: Order = 32,
) -> None:
    _require_cutoffs(low_cutoff, high_cutoff)
    _expect_filtered(answer, signal, kind, (low_cutoff, high_cutoff), order)


def _feedback(draw: Draw) -> list[float]:
    """No pole lies outside the unit circle. Those of an echo or a resonance lie near it."""
    poles, sampler = draw.size("poles", Sizes(1, 3, 12, 70)), draw.sampler
    if sampler.is_aimed_at_an_edit and sampler.chance(0.5):
        gain = sampler.choice((0.5, 0.9, 0.999, 1.0))
        echo = [1.0, *[0.0] * (poles - 1), sampler.choice((gain, -gain))]
        return sampler.choice(
            ([1.0], echo, echo, [1.0, sampler.uniform(-1.9, 1.9) * gain, gain**2])
        )
    return [1.0, *draw.noisy([0.0] * poles, 0.3 / max(poles, 1), 4)]


@operations.of("IirFilter::apply", rust=FEEDBACK, fields=FEW_CALLS)
def recursion(
    b: Annotated[RealVector, reals("m", Sizes(1, 4, 12, 300))],
    a: Annotated[RealVector, Kind(_feedback, "poles")],
    signal: Annotated[RealVector, outlasting()],
) -> RealVector:
    leave_open(not a or abs(a[0] - 1) * 10**6 > 1, "IX assumes that `a` begins with 1")
    limit_to(len(signal) * len(a), MOST_RECURSIONS, "products")
    output: RealVector = []
    for value in convolve(signal, b)[: len(signal)]:
        # A ball would widen at each step. Its middle is exact for an input that is off by 1e-57.
        output.append((value - dot(a[1:], reversed(output))).mid())
    return output


@operations.of("IirFilter::first_order_lowpass", rust=SMOOTHING, fields=FEW_CALLS)
def first_order_lowpass(alpha: Share, signal: Signal) -> RealVector:
    require(0 < alpha < 1, "factor-out-of-range")
    return recursion([alpha], [1, alpha - 1], signal)


class Coefficients(NamedTuple):
    b: RealVector
    a: RealVector


@operations.of("butterworth_lowpass_2nd", fields=FEW_CALLS)
def butterworth(cutoff: Cutoff) -> Coefficients:
    """By the bilinear transform, with half the power passing at the cutoff."""
    _require_cutoffs(cutoff)
    sine, cosine = arb(2 * cutoff).sin_cos_pi()
    damping = sine / sqrt(2)
    gain = (1 - cosine) / (2 + 2 * damping)
    feedback = [each / (1 + damping) for each in (1 + damping, -2 * cosine, 1 - damping)]
    return Coefficients([gain, 2 * gain, gain], feedback)
