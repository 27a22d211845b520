"""Euler angles. IX says that roll, pitch and yaw turn about the first, second and third axis."""

import math
from typing import Annotated, Literal, NamedTuple, TypeAlias, get_args

from flint import arb

from ix_audit.calls import Json
from ix_audit.kit import (
    ITERATIVE,
    Angle,
    Answer,
    Draw,
    Kind,
    Real,
    RealVector,
    Specifications,
    demand,
    expect,
    leave_open,
    would_pass,
)
from ix_audit.kit.causes import Cause
from ix_audit.kit.comparisons import plain
from ix_audit.kit.kinds.scalars import angle
from ix_audit.modules.geometry.space import Rotation, expect_rotation, in_turn, matrix_of

operations = Specifications("ix_rotation::euler")
Order: TypeAlias = Literal["XYZ", "XZY", "YXZ", "YZX", "ZXY", "ZYX", "ZXZ", "XYX", "YZY"]


class Angles(NamedTuple):
    roll: Real
    pitch: Real
    yaw: Real


def _of_angles(draw: Draw) -> object:
    """A rotation whose angles, in the call's own order, are often right angles."""
    return plain(in_turn(draw.args.get("order", "XYZ"), [angle(draw) for _ in range(3)]))


def _at_the_lock(order: str) -> list[Json]:
    """Rotations at the lock of any order, and away from it."""
    pitches = (0.0, 0.7, -0.7, math.pi / 2, -math.pi / 2, math.pi)
    return [plain(in_turn(order, [0.3, pitch, 0.5])) for pitch in pitches]


EulerRotation: TypeAlias = Annotated[RealVector, Kind(_of_angles)]


def angles_go_by_axis_name(
    order: str, roll: Real, pitch: Real, yaw: Real, answer: RealVector
) -> bool:
    """The answer is that of roll about X, pitch about Y and yaw about Z, whatever the order."""
    by_name = dict(zip("XYZ", (roll, pitch, yaw), strict=True))
    first, middle, last = (by_name[axis] for axis in order)
    turns = [roll, middle, yaw] if order[0] == order[2] else [first, middle, last]
    return would_pass(expect_rotation, answer, in_turn(order, turns))


@operations.of(
    causes=[angles_go_by_axis_name],
    examples=[{"order": order, "roll": 0.3, "pitch": 0.7, "yaw": 0.5} for order in get_args(Order)],
)
def to_quaternion(
    roll: Angle, pitch: Angle, yaw: Angle, order: Order, answer: Answer[RealVector]
) -> None:
    # In the order ZYX, all of aviation takes the yaw first.
    usual = in_turn(order, [yaw, pitch, roll])
    is_usual = order == "ZYX" and would_pass(expect_rotation, answer.get(), usual)
    expect_rotation(answer.get(), usual if is_usual else in_turn(order, [roll, pitch, yaw]))


def _from_the_lock(order: str, pitch: Real) -> float:
    """The sine of the angle between the first axis and the third."""
    sine, cosine = arb(pitch).sin_cos()
    return abs(float(sine if order[0] == order[2] else cosine))


def gimbal_lock(answer: Angles, order: str = "XYZ") -> bool:
    """The first and third axis coincide, and IX's formula for that case gives another rotation."""
    return _from_the_lock(order, answer.pitch) < 0.0045 and answer.yaw == 0


def near_gimbal_lock(answer: Angles, q: RealVector, order: str = "XYZ") -> bool:
    """The pitch is within 0.26° of the lock, where IX already sets the yaw to 0."""
    return gimbal_lock(answer, order) and would_pass(expect_angles, answer, order, q, 0.01)


LOCK_CAUSES: list[Cause] = [near_gimbal_lock, gimbal_lock]


def expect_angles(
    given: Angles, order: str, q: RealVector, accuracy: float = 4 * ITERATIVE
) -> None:
    def expect_in_turn(turns: RealVector) -> None:
        rotation = matrix_of(in_turn(order, turns))
        expect("the rotation by these angles", rotation, matrix_of(q), accuracy=accuracy)

    turns = [given.roll, given.pitch, given.yaw]
    is_usual = order == "ZYX" and would_pass(expect_in_turn, turns[::-1])
    expect_in_turn(turns[::-1] if is_usual else turns)


@operations.of(
    causes=LOCK_CAUSES,
    examples=lambda: [
        {"order": order, "q": q} for order in get_args(Order) for q in _at_the_lock(order)
    ],
)
def from_quaternion(order: Order, q: EulerRotation, answer: Answer[Angles]) -> None:
    matrix_of(q)
    expect_angles(answer.get(), order, q)


class RoundTrip(NamedTuple):
    angles: RealVector
    restored: RealVector


def lock_on_the_way(answer: RoundTrip) -> bool:
    """The first and third axis coincide, and IX's formula for that case gives another rotation."""
    return gimbal_lock(Angles(*answer.angles))


@operations.of(
    "from_quaternion",
    causes=[lock_on_the_way],
    examples=lambda: [{"q": q} for q in _at_the_lock("ZYX")],
    fields={"generated": 16},
    rust="""
    let found = $from_quaternion($q, $EulerOrder::ZYX);
    let restored = $to_quaternion(found.0, found.1, found.2, $EulerOrder::ZYX);
    let angles: Vec<f64> = vec![found.0, found.1, found.2];
    """,
)
def round_trip(q: Rotation, answer: Answer[RoundTrip]) -> None:
    """In the order ZYX either reading of the angles is right, but both ways must use the same."""
    true, (angles, restored) = matrix_of(q), answer.get()
    demand(len(angles) == 3 and len(restored) == 4 and any(restored), "the answer is no rotation")
    expect("the restored rotation", matrix_of(restored), true, accuracy=4 * ITERATIVE)
    expect_angles(Angles(*angles), "ZYX", q)


@operations.of()
def gimbal_lock_check(pitch: Angle) -> bool:
    """IX does not say how near is near."""
    gap = abs(float(abs(pitch) - arb.pi() / 2))
    leave_open(1e-7 < gap < 1e-2, "whether this is near a right angle is a convention")
    return gap <= 1e-7
