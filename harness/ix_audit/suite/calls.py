"""The suite's calls, in blocks that are named by their content."""

from collections.abc import Iterable, Iterator
from functools import cache
from hashlib import blake2b
from typing import NamedTuple

import msgspec

from ix_audit.calls import Call, to_wire
from ix_audit.operations import OPERATIONS, Arguments
from ix_audit.search.sampler import Sampler, SuiteSampler
from ix_audit.verdicts import InputClass

GENERATED = 300
GENERATED_FOR_A_TOOL = 100
"""A server has to be started again every few calls."""
USUAL_BLOCK = 64


class Drawn(NamedTuple):
    call: Call
    input_class: InputClass | None = None


def has_suite(op: str) -> bool:
    return op in OPERATIONS and bool(OPERATIONS[op].generator or OPERATIONS[op].suite)


def suite_operations() -> list[str]:
    return list(filter(has_suite, OPERATIONS))


@cache
def blocks_of(op: str) -> dict[str, list[Drawn]]:
    """A call is known by its block and its place there.

    Content also decides where a block ends, so an added or altered call renames one block only.
    """
    blocks: dict[str, list[Drawn]] = {}
    seen: set[bytes] = set()
    for part in (_generated(op), _fixed(op)):
        block: dict[bytes, Drawn] = {}
        for drawn in part:
            if (digest := digest_of_call(drawn.call)) not in seen:
                seen.add(digest)
                block[digest] = drawn
                if digest[0] % USUAL_BLOCK == 0:
                    blocks |= _named(op, block)
                    block = {}
        if block:
            blocks |= _named(op, block)
    return blocks


def calls_of(op: str) -> list[Call]:
    return [drawn.call for block in blocks_of(op).values() for drawn in block]


def digest_of_call(call: Call) -> bytes:
    return blake2b(msgspec.msgpack.encode(call.args, order="sorted"), digest_size=8).digest()


def draw(op: str, sampler: Sampler) -> Drawn:
    operation = OPERATIONS[op]
    args = _for_the_wire(operation.load(operation.generator)(sampler))
    return Drawn(Call(op, args), sampler.input_class)


def _named(op: str, block: dict[bytes, Drawn]) -> dict[str, list[Drawn]]:
    name = blake2b(b"".join(block), digest_size=4).hexdigest()
    return {
        name: [
            Drawn(Call(op, call.args, f"suite-{op}-{name}-{place}"), input_class)
            for place, (call, input_class) in enumerate(block.values())
        ]
    }


def _generated(op: str) -> Iterator[Drawn]:
    operation = OPERATIONS[op]
    count = operation.generated or (GENERATED_FOR_A_TOOL if operation.tool else GENERATED)
    for index in range(count if operation.generator else 0):
        yield draw(op, SuiteSampler(f"suite {op} {index}"))


def _fixed(op: str) -> Iterator[Drawn]:
    operation = OPERATIONS[op]
    fixed: Iterable[Arguments] = operation.load(operation.suite)() if operation.suite else ()
    return (Drawn(Call(op, _for_the_wire(args))) for args in fixed)


def _for_the_wire(args: Arguments) -> Arguments:
    """JSON spells a non-finite float as null, which shows at C speed whether any needs mending."""
    text = msgspec.json.encode(args)
    wire: Arguments = to_wire(args) if b"null" in text else msgspec.json.decode(text)
    return wire
