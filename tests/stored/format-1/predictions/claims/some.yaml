format: 1
title: Some statements
claims:
- id: contract-fb-memory
  kind: contract
  says: The forward and backward passes keep tables of length by states, and nothing larger.
  probes:
  - fact: cost
    given:
      path: crates/ix-graph/src/hmm.rs
      item: HiddenMarkovModel::forward_scaled
    select: array_axes
    label: axes of the largest array in the forward pass
    expect: &id001
      between:
      - null
      - 2
  - fact: cost
    given:
      path: crates/ix-graph/src/hmm.rs
      item: HiddenMarkovModel::backward_scaled
    select: array_axes
    label: axes of the largest array in the backward pass
    expect: *id001
  - fact: cost
    given:
      path: crates/ix-graph/src/hmm.rs
      item: HiddenMarkovModel::forward_backward
    select: array_axes
    label: axes of the largest array in forward_backward
    expect: *id001
- id: catalogue-crate
  kind: schema
  says: The algorithm catalogue places the HMM in the ix-probabilistic crate.
  in_lesson: true
  probes:
  - fact: resolves
    given:
      name: ix_probabilistic::HMM
    label: that crate has the type (it is HiddenMarkovModel, in ix-graph)
    expect:
      equals: true
