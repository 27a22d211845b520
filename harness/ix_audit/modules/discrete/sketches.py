"""Filters and counters that trade exactness for memory.

Their hashes are taken for random. The library's specifications use the keys from `first` on.
"""

import math
from collections.abc import Callable, Iterable
from typing import Annotated, Any, Literal, NamedTuple

from ix_audit.kit import (
    Answer,
    Draw,
    Kind,
    Seed,
    Sizes,
    Specifications,
    Unsigned,
    demand,
    expect,
    expect_count,
    expect_shape,
    leave_open,
    may_refuse,
    must_refuse,
    one_of,
    require,
)
from ix_audit.kit.kinds.scalars import count
from ix_audit.kit.statements import RISK

operations = Specifications("ix_probabilistic")
PROBES = 2000
"""So many keys that were never added are looked up."""
ITEMS = Sizes(4, 40, 300, 2000, smallest=0)
Capacity = Annotated[Unsigned, count("capacity", Sizes(8, 1000, 3000, 300_000))]
Filling = Annotated[
    Unsigned,
    Kind(lambda draw: draw.args["capacity"] * draw.sampler.choice((1, 2, 4, 4, 5)) // 4),
]
Rate = Annotated[
    float, one_of(0.01, 0.001, 0.05, 0.1, unusual=(0.5, 0.9, 1e-6, 1e-12), aimable=(1e-15, 0.9))
]
Precision = Annotated[Unsigned, one_of(14, *range(4, 15), unusual=(15, 16, 17, 18, 0, 30))]


def _expect_bloom(capacity: int, rate: float, distinct: int, bits: int, estimate: float) -> None:
    """The size is near the optimum, and the estimated rate fits the fill that is likely."""
    optimum = -capacity * math.log(rate) / math.log(2) ** 2
    demand(max(optimum - 1, 1) <= bits <= 2 * optimum + 64, f"{bits:,} bits do not fit the rate")

    def fits(hashes: int) -> bool:
        fill = 1 - (1 - 1 / bits) ** (hashes * distinct)
        slack = math.sqrt(-math.log(RISK) * hashes * distinct / 2) / bits  # McDiarmid's bound.
        return max(fill - slack, 0) ** hashes <= estimate <= min(fill + slack, 1) ** hashes

    best = int(min(bits, optimum) / capacity * math.log(2)), int(bits / capacity * math.log(2)) + 1
    is_likely = any(map(fits, range(max(best[0], 1), best[1] + 1)))
    demand(is_likely, "the estimated rate does not fit the size and the number of items")


class Bloom(NamedTuple):
    lost: Unsigned
    false_positives: Unsigned
    length: Unsigned
    bits: Unsigned
    estimate: float


@operations.of(
    "bloom::BloomFilter::contains",
    rust=f"""
        let mut halves = [$BloomFilter::new(), $BloomFilter::new()];
        let end = $first + $items;
        let late = end - $first % 2 * $items / 3;
        ($first..late).for_each(|key| halves[key % 2].insert(&key));
        halves.iter().for_each(|half| _ = (half.contains(&late), half.estimated_fp_rate()));
        let mut filter: $BloomFilter = halves[0].union(&halves[1]).expect("equal sizes");
        _ = (filter.contains(&late), filter.estimated_fp_rate());
        (late..end).for_each(|key| filter.insert(&key));
        let lost = ($first..end).filter(|key| !filter.contains(key)).count();
        let false_positives = (end..end + {PROBES}).filter(|key| filter.contains(key)).count();
        let length = $filter.len();
        let bits = $filter.bit_size();
        let estimate = $filter.estimated_fp_rate();
    """,
)
def membership(
    capacity: Capacity, fp_rate: Rate, items: Filling, first: Seed, answer: Answer[Bloom]
) -> None:
    require(capacity and 0 < fp_rate < 1, "impossible-filter")
    given = answer.get()
    expect("the numbers of items lost and held", [given.lost, given.length], [0, items])
    _expect_bloom(capacity, fp_rate, items, given.bits, given.estimate)
    # Hashes that are derived from one another add about 1/bits to the rate.
    chances = given.estimate / 2, min(1.5 * given.estimate + 1 / given.bits, 1)
    expect_count("the number of false positives", given.false_positives, PROBES, *chances)


_TEXTS: dict[str, Callable[[int], Any]] = {
    "texts": "user-{}".format,
    "long texts": lambda key: f"{'é' * 40}{key}{'/' * 40}",
    "texts that differ in case or space": lambda key: f"{('a', 'A', ' a')[key % 3]}{key // 3}",
}
_NUMBERS: dict[str, Callable[[int], Any]] = {
    "integers": lambda key: key // 2 * (-1) ** key,
    "large integers": lambda key: 2**62 + key,
    "integers with equal low bits": lambda key: key << 32,
    "decimals": lambda key: key + 0.25,
    "close decimals": lambda key: 0.5 + key / 2**40,
}
_OTHERS: dict[str, Callable[[int], Any]] = {
    "records": lambda key: {"id": key},
    "pairs": lambda key: [key, 1],
    "hashes": lambda key: 2**63 + key,
}


def _items(draw: Draw, only_texts: bool = False) -> list[Any]:
    """With repeats."""
    sampler, size = draw.sampler, draw.size("n", ITEMS)
    keys = [sampler.randrange(2 * size) for _ in range(size)]
    if only_texts and draw.invalidly(0.03):
        return keys
    usual, others = (_TEXTS, {}) if only_texts else (_TEXTS | _NUMBERS, _OTHERS)
    structure = draw.structure(dict.fromkeys(usual, 1), dict.fromkeys(others, 0.4))
    return list(map((usual | others)[structure], keys))


def _query(draw: Draw) -> str:
    """An item, or nearly one."""
    item = str(draw.sampler.choice(draw.args["items"] or [""]))
    return draw.sampler.choice((item, item, item.upper(), f"{item} "))


Texts = Annotated[list[str | int], Kind(lambda draw: _items(draw, only_texts=True))]


class Created(NamedTuple):
    created: bool
    items_count: int
    bit_size: int
    estimated_fp_rate: float


class Checked(NamedTuple):
    query: str
    probably_contains: bool
    items_count: int
    bit_size: int
    estimated_fp_rate: float


def _built(items: list[str | int], rate: float, answer: Answer[Any]) -> Any:
    must_refuse(int in map(type, items), "item-is-no-text", "an item is not a text")
    require(0 < rate <= 1, "impossible-rate", "no filter has this rate of false positives")
    may_refuse(not items or rate == 1, "there is no item, or the rate is 1")
    reply = answer.get()
    leave_open(rate == 1, "a filter that may always be wrong promises nothing")
    expect("the number of items", reply.items_count, len(items))
    _expect_bloom(len(items) or 1, rate, len(set(items)), reply.bit_size, reply.estimated_fp_rate)
    return reply


def rate_is_1(false_positive_rate: float, panic: str) -> bool:
    """The rate is 1, so the filter has no bits."""
    return false_positive_rate == 1


@operations.tool("ix_bloom_filter", causes=[rate_is_1])
def create_tool(
    items: Texts,
    false_positive_rate: Rate,
    answer: Answer[Created],
    operation: Literal["create"] = "create",
) -> None:
    expect("the flag `created`", _built(items, false_positive_rate, answer).created, True)


@operations.tool("ix_bloom_filter", causes=[rate_is_1])
def check_tool(
    operation: Literal["check"],
    items: Texts,
    false_positive_rate: Rate,
    query: Annotated[str, Kind(_query)],
    answer: Answer[Checked],
) -> None:
    reply = _built(items, false_positive_rate, answer)
    expect("the query", reply.query, query)
    chances = (1, 1) if query in items else (0, reply.estimated_fp_rate)
    expect_count("the number of matches", int(reply.probably_contains), 1, *chances)


def _registers(precision: int) -> int:
    may_refuse(not 4 <= precision <= 18, "the precision is outside 4 to 18")
    return 1 << min(max(precision, 4), 18)


def _expect_cardinality(
    what: str, estimate: float, distinct: int, precision: int, streams: int = 1
) -> None:
    """Seven standard errors, 3% and more for the textbook method's bias, and 3 for collisions."""
    registers = _registers(precision)
    factor = math.exp(7 * 1.04 / math.sqrt(registers * streams) + 0.03 + 1 / registers)
    least = max(distinct - 3, min(distinct, 1)) / factor
    is_near = least <= estimate <= distinct * factor
    demand(is_near, f"{what} is {estimate:,.1f}, too far from {distinct:,} to be chance")


def _stream_length(draw: Draw) -> int:
    return draw.sampler.aimed_size(300_000) or draw.sampler.spread(1, 100_000)


def _streams(draw: Draw) -> int:
    """A bias that one estimate hides shows in the mean of many."""
    cost: int = draw.args["items"] + 2 ** draw.args["precision"]
    return 1 + draw.sampler.or_zero(200_000 // cost, 0.1)


@operations.of(
    "hyperloglog::HyperLogLog::count",
    rust="""
        let mut answer: f64 = 0.0;
        for start in (0..$streams).map(|stream| $first + stream * $items) {
            let mut sketch = $HyperLogLog::new();
            let mut other = $HyperLogLog::new();
            let late = $first % 2 * $items / 3;
            (late..$items * 2 / 3).for_each(|key| sketch.add(&(start + key)));
            ($items / 3..$items).for_each(|key| other.add(&(start + key)));
            _ = sketch.count();
            $sketch.merge(other);
            _ = sketch.count();
            (0..late).for_each(|key| sketch.add(&(start + key)));
            let estimate = $sketch.count();
            answer += estimate / $streams as f64;
        }
    """,
    examples=[{"precision": p, "items": 8 << p, "first": 0} for p in (14, 16, 18)],
)
def cardinality(
    precision: Precision,
    items: Annotated[Unsigned, Kind(_stream_length)],
    first: Seed,
    answer: Answer[float],
    streams: Annotated[Unsigned, Kind(_streams)] = 1,
) -> None:
    """The mean estimate of so many streams. Each is merged from two parts that overlap."""
    require(streams, "no-streams")
    _expect_cardinality("the estimate", answer.get(), items, precision, streams)


def _distinct(items: Iterable[Any]) -> int:
    kinds = {(repr(item), type(item)) for item in items}
    leave_open(len(dict(kinds)) < len(kinds), "whether 1 and 1.0 differ is a convention")
    return len(kinds)


def _is_hashed_whole(item: Any) -> bool:
    return isinstance(item, str) or (type(item) is int and abs(item) < 2**63)


def items_skipped(part: str, items: list[Any]) -> bool:
    """Some items are lists, objects, booleans, nulls or integers from 2⁶³ on."""
    unread = (x for x in items if isinstance(x, list | dict | int | None))
    return "too far" in part and not all(map(_is_hashed_whole, unread))


def merged_items_skipped(part: str, sets: list[list[Any]]) -> bool:
    """Some items of a merge are neither texts nor integers below 2⁶³."""
    return "too far" in part and not all(_is_hashed_whole(x) for each in sets for x in each)


def precision_echoed(part: str, precision: int, answer: Any) -> bool:
    """The precision is outside 4 to 18, and the reply names it in place of the one used."""
    return part == "the precision" and answer.precision == precision


def _counted(items: list[Any], precision: int, answer: Answer[Any]) -> Any:
    may_refuse(any(isinstance(x, list | dict) for x in items), "an item is no single value")
    used = _registers(precision).bit_length() - 1
    expect("the precision", answer.get().precision, used)
    return answer.get()


class Estimate(NamedTuple):
    estimated_cardinality: float
    actual_items: int
    precision: int
    error_rate: float
    memory_bytes: int


@operations.tool("ix_hyperloglog", causes=[precision_echoed, items_skipped], keeps_ties=True)
def estimate_tool(
    operation: Literal["estimate"],
    items: Annotated[list[Any], Kind(_items)],
    answer: Answer[Estimate],
    precision: Precision = 14,
) -> None:
    registers, reply = _registers(precision), _counted(items, precision, answer)
    expect("the items and bytes", [reply.actual_items, reply.memory_bytes], [len(items), registers])
    expect("the error rate", reply.error_rate, 1.04 / math.sqrt(registers))
    _expect_cardinality("the estimate", reply.estimated_cardinality, _distinct(items), precision)


class Merged(NamedTuple):
    merged_cardinality: float
    per_set_cardinality: list[float]
    n_sets: int
    precision: int


def _sets(draw: Draw) -> list[list[Any]]:
    items, number = _items(draw), draw.size("sets", Sizes(1, 3, 8, 70))
    return [items[start::number] for start in range(number)]


@operations.tool("ix_hyperloglog", causes=[precision_echoed, merged_items_skipped], keeps_ties=True)
def merge_tool(
    operation: Literal["merge"],
    sets: Annotated[list[list[Any]], Kind(_sets)],
    answer: Answer[Merged],
    precision: Precision = 14,
) -> None:
    items = [item for each in sets for item in each]
    reply = _counted(items, precision, answer)
    expect("the number of sets", reply.n_sets, len(sets))
    expect_shape("the estimates", reply.per_set_cardinality, len(sets))
    merged = reply.merged_cardinality
    _expect_cardinality("the merged estimate", merged, _distinct(items), precision)
    for estimate, each in zip(reply.per_set_cardinality, sets, strict=True):
        _expect_cardinality("the estimate of a set", estimate, _distinct(each), precision)


def _counts(draw: Draw) -> list[int]:
    most = draw.sampler.choice((300, 300, 2**40))
    return [draw.sampler.spread(1, most) for _ in range(draw.size("n", ITEMS))]


class Frequencies(NamedTuple):
    estimates: list[Unsigned]
    absent: list[Unsigned]
    total: Unsigned


@operations.of(
    "count_min::CountMinSketch::estimate",
    rust="""
        let mut sketch = $CountMinSketch::with_error();
        let mut other = $CountMinSketch::with_error();
        for (key, &count) in ($first..).zip($counts.iter()) {
            let singly = (count - count / 2).min(300);
            sketch.add_count(&key, (count - singly) as u64);
            (0..singly).for_each(|_| other.add(&key));
        }
        _ = (sketch.estimate(&$first), sketch.total_count());
        $sketch.merge(other);
        let end = $first + $counts.len();
        let estimates: Vec<u64> = ($first..end).map(|key| sketch.estimate(&key)).collect();
        let absent: Vec<u64> = (end..end + 200).map(|key| sketch.estimate(&key)).collect();
        let total = $sketch.total_count();
    """,
)
def frequencies(
    epsilon: Annotated[float, one_of(0.01, 0.1, 0.03, 0.001, aimable=(1e-5, 0.5))],
    delta: Annotated[float, one_of(0.01, 0.05, 0.3, 0.001, aimable=(1e-9, 0.5))],
    counts: Annotated[list[Unsigned], Kind(_counts)],
    first: Seed,
    answer: Answer[Frequencies],
) -> None:
    """Key `first + i` is added `counts[i]` times, some of them through a merge."""
    require(epsilon > 0 and 0 < delta < 1, "impossible-bound")
    estimates, absent, total = answer.get()
    expect("the total", total, sum(counts))
    expect_shape("the estimates", estimates, len(counts))
    is_bounded = all(true <= given <= total for given, true in zip(estimates, counts, strict=True))
    demand(is_bounded, "an estimate is below the true count or above the total")
    demand(max(absent, default=0) <= total, "an absent key's estimate is above the total")
    beyond = sum(estimate > epsilon * total for estimate in absent)
    expect_count("the number of absent keys beyond the bound", beyond, len(absent), 0, delta)


@operations.of(
    "count_min::CountMinSketch::new",
    rust="""
        let mut sketch = $CountMinSketch::new();
        (0..$items).for_each(|key| sketch.add(&key));
        let is_beyond = |key: &usize| sketch.estimate(key) as usize - 1 > $items / $width;
        let answer = (0..$items).filter(is_beyond).count();
    """,
    has_rule=False,
)
def overcounted(
    width: Capacity, depth: Capacity, items: Capacity, answer: Answer[Unsigned]
) -> None:
    """Of keys added once each, those whose estimate is off by more than `items / width`."""


class Cuckoo(NamedTuple):
    accepted: Unsigned
    lost: Unsigned
    false_positives: Unsigned
    lost_after_removal: Unsigned
    length: Unsigned


def refused_insert_evicts(items: int, answer: Cuckoo) -> bool:
    """An insertion was refused, and no more items are lost than insertions were refused."""
    return 0 < answer.lost <= items - answer.accepted


@operations.of(
    "cuckoo::CuckooFilter::insert",
    name="cuckoo.membership",
    rust=f"""
        let mut filter = $CuckooFilter::new();
        let end = $first + $items;
        let offered = (0..$items).map(|place| $first + place / $copies);
        let keys: Vec<usize> = offered.filter(|key| filter.insert(key)).collect();
        let accepted = keys.len();
        let lost = keys.iter().filter(|key| !filter.contains(key)).count();
        let false_positives = (end..end + {PROBES}).filter(|key| filter.contains(key)).count();
        let (gone, kept) = keys.split_at(accepted / 2);
        gone.iter().for_each(|key| _ = filter.remove(key));
        let lost_after_removal = kept.iter().filter(|key| !filter.contains(key)).count();
        let length = $filter.len();
    """,
    causes=[refused_insert_evicts],
)
def cuckoo(
    capacity: Capacity,
    items: Filling,
    first: Seed,
    answer: Answer[Cuckoo],
    copies: Annotated[Unsigned, one_of(1, unusual=(2,))] = 1,
) -> None:
    """Each key is offered so many times. Then the first half of those accepted is removed."""
    leave_open(copies not in (1, 2), "further copies of a key may overfill its buckets")
    given = answer.get()
    demand(min(items, capacity) // 2 <= given.accepted <= items, "too few items are accepted")
    demand(not given.lost, f"the filter has lost {given.lost:,} of the items that it accepted")
    leave_open(copies > 1 and given.accepted < items, "one copy may hide the loss of another")
    demand(not given.lost_after_removal, "removing some items loses others")
    expect("the length after removal", given.length, given.accepted - given.accepted // 2)
    # A key meets at most 8 fingerprints of 16 bits.
    expect_count("the number of false positives", given.false_positives, PROBES, 0, 9 / 2**16)
