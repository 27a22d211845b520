"""An operation is its specification: a typed function that states the mathematics.

docs/specifications.md is the manual.
"""

from ix_audit.kit.comparisons import ITERATIVE
from ix_audit.kit.drawing import Draw, Kind, Sizes, in_one_unit, up_to
from ix_audit.kit.exact import Real, RealMatrix, RealVector
from ix_audit.kit.kinds.columns import (
    Labels,
    OtherReals,
    OtherSignal,
    Positives,
    Probabilities,
    Reals,
    Signal,
)
from ix_audit.kit.kinds.scalars import U64, Angle, Number, Seed, Share, between, one_of, within
from ix_audit.kit.kinds.tables import Square, Symmetric, Table
from ix_audit.kit.modules import specified_module
from ix_audit.kit.registry import Specifications
from ix_audit.kit.relations import permuting, rescaling, shifting
from ix_audit.kit.statements import (
    Answer,
    at_most,
    demand,
    expect,
    expect_any,
    expect_count,
    expect_one_of,
    expect_shape,
    leave_open,
    limit_to,
    may_refuse,
    must_refuse,
    require,
    would_pass,
)
from ix_audit.operations import Unsigned

__all__ = [
    "ITERATIVE",
    "U64",
    "Angle",
    "Answer",
    "Draw",
    "Kind",
    "Labels",
    "Number",
    "OtherReals",
    "OtherSignal",
    "Positives",
    "Probabilities",
    "Real",
    "RealMatrix",
    "RealVector",
    "Reals",
    "Seed",
    "Share",
    "Signal",
    "Sizes",
    "Specifications",
    "Square",
    "Symmetric",
    "Table",
    "Unsigned",
    "at_most",
    "between",
    "demand",
    "expect",
    "expect_any",
    "expect_count",
    "expect_one_of",
    "expect_shape",
    "in_one_unit",
    "leave_open",
    "limit_to",
    "may_refuse",
    "must_refuse",
    "one_of",
    "permuting",
    "require",
    "rescaling",
    "shifting",
    "specified_module",
    "up_to",
    "within",
    "would_pass",
]
