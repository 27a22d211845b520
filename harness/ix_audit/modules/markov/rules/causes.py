"""The conditions of the input under which a divergence can arise. The names are stable."""

CAUSES = {
    # Invalid input
    "empty-model": "The model has no states.",
    "wrong-shape": "A matrix is ragged, not square, or does not fit the number of states.",
    "row-sum": "A row is further than 1e-6 from summing to 1.",
    "negative-entry": "A probability is negative.",
    "non-finite-entry": "A probability or a score is NaN or infinite.",
    "bad-start-vector": "The start vector is not a distribution over the chain's states.",
    "state-out-of-range": "A start or target state does not exist.",
    "symbol-out-of-range": "An observed symbol has no column in the emission matrix.",
    "zero-budget": "The call allows no walks or no steps.",
    # Any model
    "row-slack": "A row sums to nearly 1, not exactly 1, and the difference shows in the answer.",
    # Stationary distributions and ergodicity
    "periodic-chain": "The chain is periodic, so its distribution oscillates and never settles.",
    "few-iterations": "The chain settles within 1,000 steps, but the call allows fewer.",
    "slow-mixing": "The chain mixes too slowly for the number of steps taken.",
    "false-convergence": "One step changes less than the tolerance while the limit is still far.",
    "rare-state": "A state's stationary probability is at most 1e-10.",
    "faint-power": "The chain mixes too slowly for the power by which the tool tests ergodicity.",
    "power-below-exponent": "The power tested is below the first with all entries positive.",
    # Passage times
    "cutoff-bias": "Walks that outlast the cutoff carry a visible share of the mean.",
    "no-arrival": "Arrival is certain, but it may well be that no walk arrives within the cutoff.",
    "uncertain-arrival": "The target can be missed for ever, so the mean time is infinite.",
    # Hidden Markov models
    "impossible-sequence": "The observations have probability 0 under the model.",
    "beyond-double-range": "A state that matters has a probability too small for a double.",
    "every-path-underflows": "Every possible path meets a probability too small for a double.",
    "excluded-state-overflow": "A state that is ruled out fits later symbols 1e300 times better.",
    # Code evolution
    "short-history": "The history has fewer than two scores, so it shows no transition.",
    "constant-history": "All scores are equal, so there is no range to divide into bins.",
    "tiny-span": "The scores span less than 1e-12.",
    "huge-span": "The span of the scores is beyond the range of doubles.",
    "score-on-bin-edge": "A score lies exactly on a bin edge that doubles cannot compute exactly.",
}
