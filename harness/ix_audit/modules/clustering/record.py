"""The module as the engine sees it."""

from ix_audit.kit import specified_module
from ix_audit.modules.clustering import density, kmeans, mixtures, silhouette
from ix_audit.operations import Page

_FILES = (kmeans, density, mixtures, silhouette)
MODULE = specified_module(
    "clustering",
    "Clustering",
    *(file.operations for file in _FILES),
    lesson="The lesson MAT-018 read this code.",
    pages={
        "clustering-experiments": Page(
            "The experiments of the lesson on clustering",
            "Section 7 of the lesson MAT-018 proposes seven experiments, which its authors have "
            "not run. They are numbered 1801 to 1807 here. The predictions are the lesson's. They "
            "were locked before they were recorded, but after a search on other inputs.",
        )
    },
)
