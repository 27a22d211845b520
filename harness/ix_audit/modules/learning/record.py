"""The module as the engine sees it."""

from ix_audit.kit import specified_module
from ix_audit.modules.learning import (
    bayes,
    folds,
    metrics,
    neighbours,
    pipeline,
    ranking,
    regression,
    saved_models,
    separators,
    trees,
)
from ix_audit.operations import Page

_FILES = (
    regression,
    neighbours,
    bayes,
    trees,
    separators,
    metrics,
    ranking,
    folds,
    pipeline,
    saved_models,
)
MODULE = specified_module(
    "learning",
    "Regression, classifiers and their metrics",
    *(file.operations for file in _FILES),
    lesson="The lessons MAT-007 and MAT-008 read the regression and naive Bayes.",
    pages={
        "learning-experiments": Page(
            "The experiments of the lessons on least squares and naive Bayes",
            "The lessons MAT-007 and MAT-008 propose four experiments each, numbered here from 701 "
            "and from 801. Their authors have run the first four, and we compare with the figures "
            "that they published. The predictions were locked before they were recorded, but "
            "after a search on other inputs, and some of their calls had been seen as findings.",
        )
    },
)
