format: 1
findings:
- id: catalogue-misnames-hmm
  title: The algorithm catalogue places the HMM in the wrong crate
  harm: An agent that asks `ix_explain_algorithm` what to use is sent to a type that does not exist.
  cause: The entry names `ix_probabilistic::HMM`, and that crate has no HMM.
  severity: low
  in_lesson: true
  claims:
  - catalogue-crate
  remedy:
    fix: text
    how: Name `ix_graph::hmm::HiddenMarkovModel`.
