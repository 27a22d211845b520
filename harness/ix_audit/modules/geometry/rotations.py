"""Quaternions, axes and angles, rotation matrices, rigid motions and lines."""

import math
from itertools import permutations
from typing import NamedTuple

from flint import arb

from ix_audit.kit import (
    ITERATIVE,
    Angle,
    Answer,
    Draw,
    Real,
    RealMatrix,
    RealVector,
    Share,
    Specifications,
    at_most,
    demand,
    expect,
    leave_open,
    require,
    would_pass,
)
from ix_audit.kit.exact import difference, dot, identity, largest, product, sqrt, transposed
from ix_audit.modules.geometry.space import (
    AnyQuaternion,
    Axis,
    Point,
    Rotation,
    RotationMatrix,
    about,
    cross,
    expect_rotation,
    matrix_of,
    rotated,
    times,
    unit,
)

operations = Specifications("ix_rotation")
METHOD = "let turn = $Quaternion::new($q[0], $q[1], $q[2], $q[3]);\nlet answer = $turn.{}();"
SLACK = 1e-9
"""How far from a rotation the input may be, where IX asks for one."""


def is_tiny(vector: RealVector) -> bool:
    return float(dot(vector, vector)) < 1.01e-24


def short_axis(axis: RealVector) -> bool:
    """The axis is shorter than 1e-12, which IX takes for no axis."""
    return is_tiny(axis)


def short_quaternion(q: RealVector) -> bool:
    """The quaternion is shorter than 1e-12, which IX takes for 0."""
    return is_tiny(q)


def require_unit(q: RealVector) -> None:
    unit(q, 4)
    leave_open(abs(float(dot(q, q)) - 1) > SLACK, "IX asks for a quaternion of length 1")


def require_points(*points: RealVector) -> None:
    require(all(len(point) == 3 for point in points), "sizes-differ")


def require_rotation(m: RealMatrix) -> None:
    require([len(row) for row in m] == [3] * 3, "sizes-differ", "the matrix is not 3 × 3")
    errors = map(difference, product(m, transposed(m)), identity(3))
    is_off = float(largest(*errors)) > SLACK
    leave_open(is_off or dot(m[0], cross(m[1], m[2])) < 0, "IX asks for a rotation matrix")


@operations.of("axis_angle::to_quaternion", causes=[short_axis])
def to_quaternion(axis: Axis, angle: Angle, answer: Answer[RealVector]) -> None:
    true = about(axis, angle)
    expect_rotation(answer.get(), true)


@operations.of("quaternion::Quaternion::mul", rust=METHOD.format)
def mul(q: AnyQuaternion, other: AnyQuaternion) -> RealVector:
    require(len(q) == len(other) == 4, "sizes-differ")
    return times(q, other)


@operations.of("quaternion::Quaternion::inverse", rust=METHOD.format, causes=[short_quaternion])
def inverse(q: AnyQuaternion) -> RealVector:
    w, *vector = unit(q, 4)
    return [entry / sqrt(dot(q, q)) for entry in (w, *(-each for each in vector))]


@operations.of("quaternion::Quaternion::rotate_point", rust=METHOD.format, accuracy=SLACK)
def rotate_point(q: Rotation, point: Point) -> RealVector:
    require_unit(q)
    return rotated(q, point)


@operations.of(
    "quaternion::Quaternion::to_rotation_matrix", rust=METHOD.format, causes=[short_quaternion]
)
def to_rotation_matrix(q: AnyQuaternion) -> RealMatrix:
    return matrix_of(q)


def _turns_of_a_cube() -> list[dict[str, RealMatrix]]:
    directions = [[sign * each + 0.0 for each in row] for row in identity(3) for sign in (1, -1)]
    return [{"m": [a, b, cross(a, b)]} for a, b in permutations(directions, 2) if any(cross(a, b))]


@operations.of(
    "rotation_matrix::to_quaternion",
    name="rotation_matrix.to_quaternion",
    examples=_turns_of_a_cube,
)
def quaternion_of(m: RotationMatrix, answer: Answer[RealVector]) -> None:
    require_rotation(m)
    q = answer.get()
    expect("the quaternion's squared length", dot(q, q), 1, accuracy=10 * SLACK)
    demand(len(q) == 4 and any(q), "the answer is no quaternion")
    expect("the quaternion's matrix", matrix_of(q), m, accuracy=10 * SLACK)


class AxisAngle(NamedTuple):
    axis: RealVector
    angle: Real


def angle_near_0_or_half_turn(answer: AxisAngle) -> bool:
    """The angle is within 0.001 of none or of a half turn, where its cosine has lost its digits."""
    return abs(float(arb(answer.angle).sin())) < 1e-3


def expect_axis_and_angle(given: AxisAngle, true: RealMatrix) -> None:
    axis, turn = given
    demand(len(axis) == 3 and any(axis), "the axis has no direction")
    expect("the axis's squared length", dot(axis, axis), 1, accuracy=ITERATIVE)
    at_most("the angle's distance from π", abs(turn - arb.pi()), arb.pi())
    expect("the rotation about that axis", matrix_of(about(axis, turn)), true, accuracy=ITERATIVE)


@operations.of(
    "axis_angle::from_quaternion",
    causes=[angle_near_0_or_half_turn],
    examples=[{"q": [0.9999999999999988, 0.0, 0.0, 5e-8]}],
)
def from_quaternion(q: Rotation, answer: Answer[AxisAngle]) -> None:
    true = matrix_of(q)
    expect_axis_and_angle(answer.get(), true)


@operations.of(
    "axis_angle::from_rotation_matrix",
    causes=[angle_near_0_or_half_turn],
    examples=_turns_of_a_cube,
)
def from_rotation_matrix(m: RotationMatrix, answer: Answer[AxisAngle]) -> None:
    require_rotation(m)
    expect_axis_and_angle(answer.get(), m)


def _nearly_equal(draw: Draw) -> None:
    """Two rotations that are drawn apart are seldom near each other, or each other's negative."""
    if draw.sampler.chance(0.4):
        gap, sign = 1 / draw.sampler.spread(2, 10_000), draw.sampler.choice((1, -1))
        near = draw.noisy(draw.args["q0"], gap, 12)
        length = math.sqrt(math.fsum(each * each for each in near))
        draw.args["q1"] = [sign * each / length for each in near]


@operations.of("slerp::slerp", amend=_nearly_equal)
def slerp(q0: Rotation, q1: Rotation, t: Share, answer: Answer[RealVector]) -> None:
    require_unit(q0)
    require_unit(q1)
    leave_open(not 0 <= t <= 1, "IX speaks only of a share between 0 and 1")
    w, *vector = times([q0[0], *(-entry for entry in q0[1:])], q1)
    sine = sqrt(dot(vector, vector))
    turn = 2 * t * arb.atan2(sine, arb(abs(w))) * (1 if w > 0 else -1)
    true, other = (times(q0, about(vector, way * turn)) if sine > 1e-40 else q0 for way in (1, -1))
    # Half a turn apart, both ways round are equally short.
    if abs(float(w)) < SLACK and would_pass(expect_rotation, answer.get(), other, SLACK):
        true = other
    # IX says that it blends nearly equal rotations in a straight line.
    expect_rotation(answer.get(), true, ITERATIVE if sine < 0.04 else SLACK)


def _undone(draw: Draw) -> None:
    """Now and then the second rotation undoes the first, or completes it to a full turn."""
    if sign := draw.sampler.choice((0, 0, 0, 0, 1, -1)):
        w, *vector = draw.args["first_q"]
        draw.args["q"] = [sign * w, *(-sign * each for each in vector)]


@operations.of(
    "dual_quaternion::DualQuaternion::transform_point",
    rust="""
        let outer = $DualQuaternion::from_rotation_translation($q, $shift);
        let inner = $DualQuaternion::from_rotation_translation($first_q, $first_shift);
        let both = $outer.mul(inner);
        let answer = $both.transform_point($point);
    """,
    amend=_undone,
)
def transform_point(
    first_q: Rotation,
    first_shift: Point,
    q: Rotation,
    shift: Point,
    point: Point,
    answer: Answer[RealVector],
) -> None:
    """Of one rigid motion after another."""
    require_points(first_shift, shift, point)
    scale = largest(first_shift, shift, point)
    for rotation, translation in ((first_q, first_shift), (q, shift)):
        require_unit(rotation)
        point = [x + y for x, y in zip(rotated(rotation, point), translation, strict=True)]
    expect("the moved point", answer.get(), point, accuracy=SLACK, scale=scale)


def small_normal(a: RealVector, b: RealVector, c: RealVector, d: RealVector) -> bool:
    """The cross product of the directions is shorter than 1e-12, which IX takes for parallel."""
    return is_tiny(cross(difference(b, a), difference(d, c)))


def _parallel(draw: Draw) -> None:
    """Now and then, and in whole numbers, so that the lines are exactly so."""
    if factor := draw.sampler.or_zero(draw.sampler.choice((1, -1, 3, -0.5)), 0.2):
        a, b, c = (draw.whole(-9, 9, 3) for _ in range(3))
        d = [x + factor * along for x, along in zip(c, difference(b, a), strict=True)]
        draw.args.update(a=a, b=b, c=c, d=d)


@operations.of(
    "plucker::PluckerLine::closest_distance",
    rust="""
        let first = $PluckerLine::from_two_points($a, $b);
        let second = $PluckerLine::from_two_points($c, $d);
        let answer = $PluckerLine::closest_distance(first, second);
    """,
    causes=[small_normal],
    amend=_parallel,
    keeps_ties=True,
    examples=[{"a": [0.0, 0, 0], "b": [1.0, 2, 2], "c": [3.0, 0, 4], "d": [5.0, 4, 8]}],
)
def closest_distance(a: Point, b: Point, c: Point, d: Point, answer: Answer[Real]) -> None:
    """Between the line through a and b, and that through c and d."""
    require_points(a, b, c, d)
    along, other, gap = unit(difference(b, a), 3), difference(d, c), difference(c, a)
    normal, sine = cross(difference(b, a), other), largest(cross(along, unit(other, 3)))
    leave_open(any(normal) and sine < 1e-14, "rounding decides whether the lines are parallel")
    away = [dot(unit(normal, 3), gap)] if any(normal) else cross(along, gap)
    scale = largest(a, b, c, d)
    expect("the distance", answer.get(), sqrt(dot(away, away)), accuracy=SLACK, scale=scale)
