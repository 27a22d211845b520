"""Vectors, quaternions and rotation matrices: their arithmetic, and how they are drawn."""

from functools import reduce
from typing import Annotated, TypeAlias

from flint import arb, ctx

from ix_audit.calls import Json, rounded
from ix_audit.kit import Draw, Kind, Real, RealMatrix, RealVector, expect, expect_shape, require
from ix_audit.kit.comparisons import plain
from ix_audit.kit.exact import PRECISION, dot, identity, sqrt, transposed
from ix_audit.kit.kinds.columns import column
from ix_audit.kit.kinds.scalars import angle

AXES = dict(zip("XYZ", identity(3), strict=True))


def cross(a: RealVector, b: RealVector) -> RealVector:
    return [a[i - 2] * b[i - 1] - a[i - 1] * b[i - 2] for i in range(3)]


def unit(vector: RealVector, size: int) -> RealVector:
    require(len(vector) == size, "sizes-differ", f"a list does not have {size} entries")
    is_zero = all(entry == 0 for entry in vector)
    require(not is_zero, "zero-vector", "a vector of length 0 has no direction")
    length = sqrt(dot(vector, vector))
    return [entry / length for entry in vector]


def times(p: RealVector, q: RealVector) -> RealVector:
    """Hamilton's product. A quaternion is (w, x, y, z)."""
    (a, *u), (b, *v) = p, q
    vector = (a * y + b * x + z for x, y, z in zip(u, v, cross(u, v), strict=True))
    return [a * b - dot(u, v), *vector]


def about(axis: RealVector, turn: Real) -> RealVector:
    sine, cosine = (arb(turn) / 2).sin_cos()
    return [cosine, *(sine * entry for entry in unit(axis, 3))]


def in_turn(axes: str, turns: RealVector) -> RealVector:
    """Each rotation is about an axis that the earlier ones have moved."""
    return reduce(times, map(about, map(AXES.__getitem__, axes), turns))


def rotated(q: RealVector, point: RealVector) -> RealVector:
    require(len(point) == 3, "sizes-differ", "the point does not have 3 entries")
    w, *vector = unit(q, 4)
    return times(times([w, *vector], [0, *point]), [w, *(-entry for entry in vector)])[1:]


def matrix_of(q: RealVector) -> RealMatrix:
    return transposed(rotated(q, axis) for axis in AXES.values())


def expect_rotation(given: RealVector, true: RealVector, accuracy: float = 0.0) -> None:
    """A unit quaternion and its negative are the same rotation."""
    expect_shape("the quaternion", given, 4)
    # A quaternion that is at right angles to the truth must not be given a sign by rounding.
    sign = -1 if float(dot(given, true)) < -0.5 else 1
    expect("the quaternion", given, [sign * entry for entry in true], accuracy=accuracy)


def _axis(draw: Draw) -> list[float]:
    structure = draw.structure({"any": 3, "of the frame": 2, "diagonal": 1})
    if structure == "of the frame":
        return draw.sampler.sample([draw.sampler.choice((-1.0, 1.0)), 0.0, 0.0], 3)
    axis = column(draw, 3) if structure == "any" else draw.whole(-1, 1, 3)
    return axis if any(axis) else [0.0, 0.0, 1.0]


def _rotation(draw: Draw, as_matrix: bool = False) -> Json:
    """From balls, so that it is the same on every platform."""
    with ctx.workprec(PRECISION):
        ordinary = {"about one axis": 5, "about three": 5, "with equal entries": 3}
        match draw.structure(ordinary, {"nearly a multiple of a half turn": 2}):
            case "about three":
                axes = draw.sampler.choice(("XYZ", "ZYX", "YXZ", "XZY", "ZXY", "YZX", "ZXZ"))
                q = in_turn(axes, [angle(draw) for _ in axes])
            case "with equal entries":  # Such as the symmetries of a cube, and a full turn.
                entries = draw.sampler.choices((-1, 0, 0, 1), k=4)
                q = unit(entries if any(entries) else [-1, 0, 0, 0], 4)
            case "about one axis":
                q = about(list(map(arb, _axis(draw))), angle(draw))
            case _:
                gap = draw.aimed_magnitude() or draw.sampler.small()
                turn = draw.sampler.choice((0, 0, 1, -1, 2)) * arb.pi() + gap
                q = about(list(map(arb, _axis(draw))), turn)
        return rounded(plain(matrix_of(q) if as_matrix else q), 16)


Point: TypeAlias = Annotated[RealVector, Kind(lambda draw: column(draw, 3))]
Axis: TypeAlias = Annotated[RealVector, Kind(_axis)]
AnyQuaternion: TypeAlias = Annotated[RealVector, Kind(lambda draw: column(draw, 4))]
Rotation: TypeAlias = Annotated[RealVector, Kind(_rotation)]
RotationMatrix: TypeAlias = Annotated[RealMatrix, Kind(lambda draw: _rotation(draw, True))]
