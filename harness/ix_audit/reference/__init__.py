"""Exact answers about Markov chains, hidden Markov models and graphs; see docs/reference.md.

A result is a `Fraction` where that is affordable and a `Certified` value where it is not.
"""

from ix_audit.reference.chain.history import QualityModel, quality_model
from ix_audit.reference.chain.hitting import Absorption, Time
from ix_audit.reference.chain.model import Chain
from ix_audit.reference.chain.passage import Passage
from ix_audit.reference.exact.certified import Certified, Number, compare, log
from ix_audit.reference.exact.entries import Entry, exact
from ix_audit.reference.exact.linear import has_solution
from ix_audit.reference.exact.problems import ModelError
from ix_audit.reference.exact.rows import Rescaled
from ix_audit.reference.graph.model import Graph
from ix_audit.reference.graph.plans import Plan, Skill, cheapest_plan
from ix_audit.reference.graph.spectra import Eigenvalue, Enclosure
from ix_audit.reference.hmm.decoding import Decoding, PosteriorDecoding
from ix_audit.reference.hmm.model import Hmm, train_with_restarts
from ix_audit.reference.hmm.sampling import Sample
from ix_audit.reference.hmm.training import Iterate
from ix_audit.reference.limits import Progress

__all__ = [
    "Absorption",
    "Certified",
    "Chain",
    "Decoding",
    "Eigenvalue",
    "Enclosure",
    "Entry",
    "Graph",
    "Hmm",
    "Iterate",
    "ModelError",
    "Number",
    "Passage",
    "Plan",
    "PosteriorDecoding",
    "Progress",
    "QualityModel",
    "Rescaled",
    "Sample",
    "Skill",
    "Time",
    "cheapest_plan",
    "compare",
    "exact",
    "has_solution",
    "log",
    "quality_model",
    "train_with_restarts",
]
