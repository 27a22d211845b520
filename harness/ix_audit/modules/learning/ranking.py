"""Measures of how well scores or probabilities tell two classes apart."""

from bisect import bisect_left, bisect_right
from itertools import pairwise
from typing import Annotated, Literal, NamedTuple

from flint import arb, fmpq

from ix_audit.kit import (
    Answer,
    Draw,
    Kind,
    Real,
    RealVector,
    Specifications,
    demand,
    expect,
    expect_shape,
    leave_open,
    require,
)
from ix_audit.kit.exact import exactly, mean
from ix_audit.modules.learning.kinds import Binary, TwoToolClasses
from ix_audit.modules.learning.separators import two_classes

operations = Specifications(keeps_ties=True)
CLIP = 1e-15


def _scores(draw: Draw) -> list[float]:
    """Probabilities that lean towards the labels. Some tie, are certain or are tiny."""
    classes, lean = draw.args["y_true"], draw.sampler.choice((0, 0.2, 0.6))
    scores = [lean * (c == max(classes)) + (1 - lean) * draw.sampler.random() for c in classes]
    if draw.sampler.is_aimed_at_an_edit and (unit := draw.aimed_magnitude()) and unit < 0.5:
        start = draw.sampler.choice((0, 0.5, 1 - unit))
        return [start + unit * score for score in scores]
    match draw.structure({"fine": 5, "tied": 4, "certain": 1}, {"tiny": 1}):
        case "tiny":
            return [float(f"1e-{60 - int(59 * score)}") for score in scores]
        case name:
            return [round(score, {"fine": 4, "tied": 1, "certain": 0}[name]) for score in scores]


Scores = Annotated[RealVector, Kind(_scores, "n")]


class Curve(NamedTuple):
    auc: Real
    fpr: RealVector
    tpr: RealVector
    thresholds: RealVector


def expect_curve(answer: Answer[Curve], y_true: list[int], y_scores: RealVector) -> None:
    """The curve may repeat its points, and may start at any threshold above the scores."""
    classes = two_classes(y_true)
    pairs = list(zip(y_true, y_scores, strict=True))
    negatives, positives = (sorted(s for label, s in pairs if label == c) for c in classes)
    require(negatives and positives, "one-class", "the labels are all the same")
    auc, *curve = answer.get(only_finite=False)
    wins = sum(bisect_left(negatives, s) + bisect_right(negatives, s) for s in positives)
    expect("the area", auc, fmpq(wins, 2 * len(negatives) * len(positives)))
    expect_shape("the curve", curve, 3, len(curve[0]))
    points = list(zip(*curve, strict=True))
    distinct = points[:1] + [point for last, point in pairwise(points) if point[:2] != last[:2]]
    cuts = sorted(set(y_scores), reverse=True)
    rates = [
        [1 - fmpq(bisect_left(side, cut), len(side)) for side in (negatives, positives)]
        for cut in cuts
    ]
    expect("the curve", [point[:2] for point in distinct], [[0, 0], *rates])
    expect("the thresholds", [point[2] for point in distinct[1:]], cuts)
    demand(not float(points[0][2]) <= float(cuts[0]), "the first threshold is not above the scores")


def scores_within_threshold(y_scores: RealVector, part: str, answer: Curve) -> bool:
    """Two scores differ by at most 1e-15, which IX takes for a tie however small they are."""
    scores = sorted(set(y_scores))
    ties = sum(float(high - low) <= 1e-15 for low, high in pairwise(scores))
    # Only those ties may be missing from the curve, which has a first threshold of its own.
    return ties > 0 and len(set(map(float, answer.thresholds))) > len(scores) - ties


def positive_label_is_not_1(y_true: list[int], part: str) -> bool:
    """The larger of the two labels is not 1, which is the only label that IX counts as positive."""
    return max(y_true) != 1


@operations.of(
    "ix_supervised::metrics::roc_curve",
    rust="""
        let curve = $roc_curve();
        let auc = $auc_score();
        let fpr = curve.0;
        let tpr = curve.1;
        let thresholds = curve.2;
    """,
    causes=[scores_within_threshold],
)
def roc_curve(y_true: Binary, y_scores: Scores, answer: Answer[Curve]) -> None:
    require(set(y_true) <= {0, 1}, "labels-other-than-0-and-1")
    expect_curve(answer, y_true, y_scores)


@operations.tool("ix_supervised", causes=[positive_label_is_not_1, scores_within_threshold])
def roc_auc(
    operation: Literal["roc_auc"], y_true: TwoToolClasses, y_scores: Scores, answer: Answer[Curve]
) -> None:
    leave_open(set(y_true) == {1, 2}, "either of the labels 1 and 2 could be the positive one")
    expect_curve(answer, y_true, y_scores)


@operations.of("ix_supervised::metrics::log_loss", scale=1)
def log_loss(y_true: Binary, y_prob: Scores) -> Real:
    """As IX does, this keeps each probability 1e-15 away from 0 and from 1."""
    require(y_true and set(y_true) <= {0, 1}, "labels-other-than-0-and-1")
    require(min(y_prob) >= 0 and max(y_prob) <= 1, "not-probabilities")
    clipped = (min(max(each, exactly(CLIP)), exactly(1 - CLIP)) for each in y_prob)
    return -mean(
        [arb(p if label else 1 - p).log() for label, p in zip(y_true, clipped, strict=True)]
    )
