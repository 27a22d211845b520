"""How the shares of a population answer to payoffs."""

from flint import arb

from ix_audit.kit import Real, RealVector
from ix_audit.kit.exact import dot


def normalised(weights: RealVector) -> RealVector:
    """Each is rounded to a ball's precision, since its radius would double at every step."""
    total = arb(sum(weights))
    return [(weight / total).mid() for weight in weights] if total > 0 else weights


def softmax(scores: RealVector) -> RealVector:
    best = max(scores, key=float, default=0)
    return normalised([arb(score - best).exp() for score in scores])


def replicated(shares: RealVector, fitness: RealVector, dt: Real) -> RealVector:
    """One Euler step of the replicator equation. As IX says, a share stops at 0."""
    average = dot(shares, fitness)
    grown = [x * (1 + dt * (f - average)) for x, f in zip(shares, fitness, strict=True)]
    return normalised([share if share > 0 else arb(0) for share in grown])


def are_shares(values: RealVector) -> bool:
    return bool(min(values, default=0) >= 0 and abs(sum(values) - 1) * 10**12 < 1)
