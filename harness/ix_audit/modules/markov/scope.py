"""What the module audits, and the pages of its experiments."""

from ix_audit.operations import Page

SOURCES = (
    "crates/ix-graph/src/markov.rs",
    "crates/ix-graph/src/hmm.rs",
    "crates/ix-code/src/physics.rs",
)
AUDITED = (
    "HiddenMarkovModel::n_observations",
    "HiddenMarkovModel::n_states",
    "MarkovChain::n_states",
)
NOT_AUDITED = {"MarkovChain::with_names": "read, but never called"} | dict.fromkeys(
    (
        "analyze_code_stability",
        "detect_lie_symmetries",
        "kalman_filter_metrics",
        "wavelet_decompose_metrics",
    ),
    "in `physics.rs`, but not about chains",
)
LESSON = (
    "The lesson “Markov Chains and Hidden Markov Models” (MAT-020) reads this code and proposes "
    "seven experiments."
)
PAGES = {
    "experiments": Page(
        "Results of the Markov lesson's seven experiments",
        "The predictions are those of its §7, compared at the precision printed there. The lesson "
        "cites a later commit of IX, which we could not get.",
        {
            "es": Page(
                "Resultados de los siete experimentos de la lección",
                "Las predicciones son las del §7, comparadas con la precisión con que se imprimen. "
                "La lección cita un commit posterior de IX, que no pudimos obtener.",
            )
        },
    ),
    "more-experiments": Page(
        "Further experiments",
        "Where a lecture is named, it is Bernhard Firner's on hidden Markov models (CS 530, 5).",
    ),
    "outside-run": Page(
        "An independent run",
        "These numbers were published by someone else, who ran the same code at a later commit.",
    ),
}
