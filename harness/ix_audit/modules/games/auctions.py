"""Auctions, and the mechanism of Vickrey, Clarke and Groves."""

from typing import Annotated, NamedTuple

from ix_audit.kit import (
    Answer,
    Draw,
    Kind,
    Real,
    RealMatrix,
    RealVector,
    Sizes,
    Specifications,
    Unsigned,
    at_most,
    demand,
    expect,
    in_one_unit,
    leave_open,
    one_of,
    require,
)
from ix_audit.kit.exact import difference, largest, transposed
from ix_audit.kit.kinds.columns import positives
from ix_audit.modules.games.payoffs import Payoffs

operations = Specifications("ix_game::auction")
BIDDERS = Sizes(2, 5, 30, 1100)
BIDS = """// The bidders' numbers start at 1, so that they differ from their places.
let bids: Vec<_> = (1..).zip(&$amounts).map(|(bidder, &amount)| $Bid { bidder, amount }).collect();
"""
SALE = """let answer: $AuctionResult = sale.expect("a sale");
let winner: usize = answer.winner - 1;"""
ALL_PAY = """let (bidder, paid) = sale.expect("a sale");
let winner: usize = bidder - 1;
let payments: Vec<f64> = paid[1..].to_vec();"""
"""The contract says that no bids give None and that NaN panics. Here both are refusals."""


def _sealed(function: str) -> str:
    return f"{BIDS}let sale = ${function}(bids);\n{ALL_PAY if 'all_pay' in function else SALE}"


def _bids(draw: Draw) -> list[float]:
    """People bid round amounts, so the best bids are often close or equal."""
    low, step = draw.sampler.choice(((1, 1), (50, 5), (100, 0.25), (10, 0.01)))
    count = draw.size("n", BIDDERS)
    return [round(low + step * draw.sampler.randint(0, 4 * count), 2) + 0.0 for _ in range(count)]


def _sealed_bids(draw: Draw) -> list[float]:
    return _bids(draw) if draw.sampler.chance(0.5) else list(positives("n", BIDDERS).draw(draw))


Bids = Annotated[RealVector, Kind(_sealed_bids, "n")]
Values = Annotated[RealVector, Kind(_bids, "n")]
Step = Annotated[Real, one_of(1.0, 0.5, 0.1, 5.0, 0.025)]
ONE_UNIT = in_one_unit("values", "start_price", "increment", "decrement")
PATIENCE = {"processor_seconds": lambda _: 1}
"""A price that moves in steps too small to change it never ends the auction."""


class Sale(NamedTuple):
    winner: Unsigned
    payment: Real


def last_of_tied_bids(amounts: RealVector, answer: Sale, part: str) -> bool:
    """The best bid is made more than once, and the last to make it wins."""
    last = len(amounts) - 1 - amounts[::-1].index(max(amounts))
    return part == "winner" and answer.winner == last


@operations.of("first_price_auction", causes=[last_of_tied_bids], keeps_ties=True, rust=_sealed)
def first_price(amounts: Bids) -> Sale:
    """IX's contract gives a tie to the first bidder."""
    require(amounts, "no-bids")
    return Sale(amounts.index(max(amounts)), max(amounts))


@operations.of("second_price_auction", keeps_ties=True, rust=_sealed)
def second_price(amounts: Bids) -> Sale:
    return Sale(first_price(amounts).winner, sorted(amounts)[-2:][0])


class AllPay(NamedTuple):
    winner: Unsigned
    payments: RealVector


@operations.of("all_pay_auction", causes=[last_of_tied_bids], keeps_ties=True, rust=_sealed)
def all_pay(amounts: Bids) -> AllPay:
    return AllPay(first_price(amounts).winner, amounts)


def _expect_sale(sale: Sale, values: RealVector, price: Real, step: Real) -> None:
    """A clock cannot tell values apart that are within one step."""
    demand(sale.winner < len(values), "the winner is no bidder")
    value, scale = values[sale.winner], largest(values, [step])
    at_most("the best value less a step", max(values) - step, value, accuracy=1e-9, scale=scale)
    at_most("the payment", sale.payment, value, accuracy=1e-9, scale=scale)
    at_most("the price's error", abs(sale.payment - price), step, accuracy=1e-9, scale=scale)


def last_bidders_leave_together(values: RealVector, answer: Sale) -> bool:
    """The last step takes the price above every value, and IX then names bidder 0."""
    return answer.winner == 0 and float(answer.payment) > float(max(values))


@operations.of(
    "english_auction", causes=[last_bidders_leave_together], amend=ONE_UNIT, fields=PATIENCE
)
def english(
    values: Values,
    start_price: Annotated[Real, one_of(0.0, 0.0, 1.0, 0.37)],
    increment: Step,
    answer: Answer[Sale],
) -> None:
    require(values and increment > 0, "no-auction")
    leave_open(max(values) < start_price, "IX does not say how it reports no sale")
    _expect_sale(answer.get(), values, sorted([start_price, *values])[-2], increment)


@operations.of("dutch_auction", amend=ONE_UNIT, fields=PATIENCE)
def dutch(
    values: Values,
    start_price: Annotated[Real, one_of(500.0, 1000.0, unusual=(100.0,))],
    decrement: Step,
    answer: Answer[Sale],
) -> None:
    require(values and decrement > 0, "no-auction")
    leave_open(max(values) <= 0, "IX does not say how it reports no sale")
    offers = [min(value, start_price) for value in values]
    _expect_sale(answer.get(), offers, max(offers), decrement)


class Decision(NamedTuple):
    outcome: Unsigned
    social_welfare: Real
    payments: RealVector
    utilities: RealVector


@operations.of(
    "ix_game::mechanism::VcgMechanism::run",
    rust="""
    let mut mechanism = $VcgMechanism::new($valuations.first().map_or(0, |row| row.len()));
    for row in &$valuations {
        $mechanism.add_player(row.clone());
    }
    let answer = $mechanism.run();
    """,
)
def vcg(valuations: Payoffs, answer: Answer[Decision]) -> None:
    """A row holds one player's value of each outcome."""
    require(any(valuations), "no-outcomes")
    outcome, social_welfare, payments, utilities = answer.get()
    welfare: RealVector = list(map(sum, transposed(valuations)))
    demand(outcome < len(welfare), "there is no such outcome")
    scale = largest(*valuations)
    expect("the welfare", [social_welfare, welfare[outcome]], [max(welfare)] * 2, scale=scale)
    of_others: RealMatrix = [difference(welfare, row) for row in valuations]
    harms = [max(each) - each[outcome] for each in of_others]
    expect("the payments", payments, harms, scale=scale)
    values = transposed(valuations)[outcome]
    expect("the utilities", utilities, difference(values, harms), scale=scale)
