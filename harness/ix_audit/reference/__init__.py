"""Exact answers about Markov chains and hidden Markov models; see docs/reference.md.

A result is a `Fraction` where that is affordable and a `Certified` value where it is not.
"""

from ix_audit.reference.certified import Certified, Number, log
from ix_audit.reference.chain import Chain
from ix_audit.reference.decoding import Decoding, PosteriorDecoding
from ix_audit.reference.entries import Entry, exact
from ix_audit.reference.history import QualityModel, quality_model
from ix_audit.reference.hitting import Absorption, Time
from ix_audit.reference.hmm import Hmm, Sample, train_with_restarts
from ix_audit.reference.limits import Progress
from ix_audit.reference.linear import has_solution
from ix_audit.reference.passage import Passage
from ix_audit.reference.problems import ModelError
from ix_audit.reference.rows import Rescaled
from ix_audit.reference.training import Iterate

__all__ = [
    "Absorption",
    "Certified",
    "Chain",
    "Decoding",
    "Entry",
    "Hmm",
    "Iterate",
    "ModelError",
    "Number",
    "Passage",
    "PosteriorDecoding",
    "Progress",
    "QualityModel",
    "Rescaled",
    "Sample",
    "Time",
    "exact",
    "has_solution",
    "log",
    "quality_model",
    "train_with_restarts",
]
