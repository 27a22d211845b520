"""The conditions of the input under which a divergence can arise. The names are stable."""

CAUSES = {
    # Invalid input
    "unknown-endpoint": "The source or the target is no node of the graph.",
    "edge-off-the-graph": "An end of an edge is no node of the graph.",
    "damping-out-of-range": "The damping factor is not between 0 and 1.",
    "unusable-number": "A weight, a cost or a score is NaN, or a cost is negative.",
    "negative-cycle": "A cycle of negative weight can be reached from the source.",
    # Valid input
    "deep-recursion": "A depth-first search goes at least 10,000 nodes deep.",
    "dangling-node": "A node has no outgoing edge, so its rank has nowhere to go.",
    "too-few-passes": "The iteration has not settled after the number of passes made.",
    "default-passes": "The number of passes that the tool chooses is too small for the damping.",
    "tiny-eigenvalue": "An eigenvalue of the Laplacian is positive, but below 1e-6.",
    "greedy-choice": "The cheapest skill for each capability does not make the cheapest plan.",
    "repeated-dependency": "A skill names one dependency twice.",
}
