"""The tool ix_rotation. Its Euler angles are in the order XYZ."""

from typing import Literal, NamedTuple

from flint import arb

from ix_audit.kit import Angle, Answer, Real, RealMatrix, RealVector, Share, Specifications, expect
from ix_audit.kit.causes import renamed
from ix_audit.modules.geometry import euler, rotations
from ix_audit.modules.geometry.euler import EulerRotation
from ix_audit.modules.geometry.rotations import is_tiny, short_axis
from ix_audit.modules.geometry.space import (
    Axis,
    Point,
    about,
    expect_rotation,
    in_turn,
    matrix_of,
    rotated,
)

operations = Specifications()


class Quaternion(NamedTuple):
    w: Real
    x: Real
    y: Real
    z: Real


class WithNorm(NamedTuple):
    w: Real
    x: Real
    y: Real
    z: Real
    norm: Real


def expect_with_norm(given: WithNorm, true: RealVector) -> None:
    expect_rotation(list(given[:4]), true)
    expect("norm", given.norm, 1)


@operations.tool("ix_rotation", causes=[short_axis])
def quaternion(
    operation: Literal["quaternion"], axis: Axis, angle: Angle, answer: Answer[WithNorm]
) -> None:
    true = about(axis, angle)
    expect_with_norm(answer.get(), true)


@operations.tool("ix_rotation")
def euler_to_quat(
    operation: Literal["euler_to_quat"],
    roll: Angle,
    pitch: Angle,
    yaw: Angle,
    answer: Answer[WithNorm],
) -> None:
    expect_with_norm(answer.get(), in_turn("XYZ", [roll, pitch, yaw]))


class AnglesAndLock(NamedTuple):
    roll: Real
    pitch: Real
    yaw: Real
    gimbal_lock: bool


@operations.tool("ix_rotation", causes=renamed(euler.LOCK_CAUSES, q="quaternion"))
def quat_to_euler(
    operation: Literal["quat_to_euler"], quaternion: EulerRotation, answer: Answer[AnglesAndLock]
) -> None:
    matrix_of(quaternion)
    *angles, is_locked = answer.get()
    euler.expect_angles(euler.Angles(*angles), "XYZ", quaternion)
    if not 1e-7 < (gap := abs(float(arb(angles[1]).cos()))) < 1e-2:
        expect("gimbal_lock", is_locked, gap <= 1e-7)


def either_axis_short(axis: RealVector, axis2: RealVector) -> bool:
    """One of the two axes is shorter than 1e-12, which IX takes for no axis."""
    return is_tiny(axis) or is_tiny(axis2)


@operations.tool("ix_rotation", causes=[either_axis_short])
def slerp(
    operation: Literal["slerp"],
    axis: Axis,
    angle: Angle,
    axis2: Axis,
    angle2: Angle,
    t: Share,
    answer: Answer[Quaternion],
) -> None:
    rotations.slerp(about(axis, angle), about(axis2, angle2), t, answer.seen_as(list))


class Rotated(NamedTuple):
    rotated_point: RealVector


@operations.tool("ix_rotation", causes=[short_axis])
def rotate_point(
    operation: Literal["rotate_point"], axis: Axis, angle: Angle, point: Point
) -> Rotated:
    return Rotated(rotated(about(axis, angle), point))


class MatrixReply(NamedTuple):
    matrix: RealMatrix
    valid: bool
    quaternion: Quaternion


@operations.tool("ix_rotation", causes=[short_axis])
def rotation_matrix(
    operation: Literal["rotation_matrix"], axis: Axis, angle: Angle, answer: Answer[MatrixReply]
) -> None:
    true = about(axis, angle)
    matrix, is_valid, q = answer.get()
    expect("matrix", matrix, matrix_of(true))
    expect("valid", is_valid, True)
    expect_rotation(list(q), true)
