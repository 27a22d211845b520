"""The suite's calls, in blocks that are named by their content."""

from collections.abc import Iterator
from functools import cache
from hashlib import blake2b

import msgspec

from ix_audit.calls import Call, to_wire
from ix_audit.operations import OPERATIONS, Arguments
from ix_audit.search.sampler import SuiteSampler

GENERATED = 300
GENERATED_FOR_A_TOOL = 100
"""A server has to be started again every few calls."""
USUAL_BLOCK = 64


def suite_operations() -> list[str]:
    return [op for op, operation in OPERATIONS.items() if operation.generator or operation.suite]


@cache
def blocks_of(op: str) -> dict[str, list[Call]]:
    """A call is known by its block and its place there.

    Content also decides where a block ends, so an added or altered call renames one block only.
    """
    blocks: dict[str, list[Call]] = {}
    seen: set[bytes] = set()
    for part in (_generated(op), _fixed(op)):
        block: dict[bytes, Arguments] = {}
        for args in part:
            digest = blake2b(msgspec.msgpack.encode(args, order="sorted"), digest_size=8).digest()
            if digest not in seen:
                seen.add(digest)
                block[digest] = args
                if digest[0] % USUAL_BLOCK == 0:
                    blocks |= _named(op, block)
                    block = {}
        if block:
            blocks |= _named(op, block)
    return blocks


def calls_of(op: str) -> list[Call]:
    return [call for block in blocks_of(op).values() for call in block]


def _named(op: str, block: dict[bytes, Arguments]) -> dict[str, list[Call]]:
    name = blake2b(b"".join(block), digest_size=4).hexdigest()
    return {
        name: [Call(op, args, f"suite-{op}-{name}-{n}") for n, args in enumerate(block.values())]
    }


def _generated(op: str) -> Iterator[Arguments]:
    operation = OPERATIONS[op]
    if operation.generator:
        generator = operation.load(operation.generator)
        for index in range(
            operation.generated or (GENERATED_FOR_A_TOOL if operation.tool else GENERATED)
        ):
            yield _for_the_wire(generator(SuiteSampler(f"suite {op} {index}")))


def _fixed(op: str) -> Iterator[Arguments]:
    operation = OPERATIONS[op]
    if operation.suite:
        yield from map(_for_the_wire, operation.load(operation.suite)())


def _for_the_wire(args: Arguments) -> Arguments:
    """JSON spells a non-finite float as null, which shows at C speed whether any needs mending."""
    text = msgspec.json.encode(args)
    wire: Arguments = to_wire(args) if b"null" in text else msgspec.json.decode(text)
    return wire
