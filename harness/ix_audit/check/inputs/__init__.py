"""Reading a user's chain, HMM or quality history, and saying what is wrong with it."""

from ix_audit.check.inputs.models import (
    ChainModel,
    History,
    HmmModel,
    InvalidModelError,
    Model,
    ReadOptions,
    Remarks,
)
from ix_audit.check.inputs.reading import parse_model, read_model

__all__ = [
    "ChainModel",
    "History",
    "HmmModel",
    "InvalidModelError",
    "Model",
    "ReadOptions",
    "Remarks",
    "parse_model",
    "read_model",
]
