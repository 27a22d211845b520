"""The module as the engine sees it."""

from ix_audit.kit import specified_module
from ix_audit.modules.graph import centrality, changes, routing, searches, spectrum, tool
from ix_audit.operations import Page

MODULE = specified_module(
    "graph",
    "Graph algorithms and skill routing",
    *(file.operations for file in (searches, centrality, changes, tool, spectrum, routing)),
    sources=("crates/ix-graph/src/graph.rs", "crates/ix-graph/src/routing.rs"),
    audited=("Graph::new", "Graph::neighbors"),
    not_audited=dict.fromkeys(
        ("astar", "beam_search"), "in `state_space.rs`, which no other crate of IX calls"
    ),
    lesson="The lesson is MAT-019, on graphs, centrality and spectra, in GuitarAlchemist/Demerzel.",
    pages={
        "graph-experiments": Page(
            "The graph lesson's experiments",
            "Section 7 of the lesson MAT-019 proposes seven experiments, which its authors have "
            "not run. They are numbered 21 to 27 here. The predictions are the lesson's, and were "
            "locked before this run; each experiment says which values had been seen before that.",
        )
    },
    causes={
        "unknown-endpoint": "The source or the target is no node of the graph.",
        "edge-off-the-graph": "An end of an edge is no node of the graph.",
        "damping-out-of-range": "The damping factor is not between 0 and 1.",
        "unusable-number": "A weight, a cost or a score is NaN, or a cost is negative.",
        "negative-cycle": "A cycle of negative weight can be reached from the source.",
    },
)
