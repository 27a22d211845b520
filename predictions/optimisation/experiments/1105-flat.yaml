format: 1
experiment: 1105
title: {en: "MAT-011: a flat list of targets"}
setup:
  en: >-
    `ix_autograd_run` gets the inputs of IX's own test, with the targets as a column and then as a
    list. The lesson calls the handler directly; we call it through a server of our own.
models:
  inputs: &inputs
    x: [[0.1, 0.2, 0.3], [0.4, -0.1, 0.5], [-0.2, 0.6, 0.1], [0.3, 0.2, -0.4], [0.5, -0.3, 0.2]]
    w: [[0.7], [-0.5], [0.3]]
    b: [[0.1]]
    y: [[0.2], [0.1], [-0.1], [0.3], [0]]
predictions:
  - id: mat-011-5-column
    origin: lesson
    says: {en: "The loss for a column"}
    call: {op: handler.autograd_run, args: {tool: linear_regression, inputs: *inputs}}
    select: forward.loss
    expect: {close_to: 0.15116, within: 1e-12}
  - id: mat-011-5-list
    origin: lesson
    says: {en: "The loss for a list"}
    call:
      op: handler.autograd_run
      args: {tool: linear_regression, inputs: {<<: *inputs, y: [0.2, 0.1, -0.1, 0.3, 0]}}
    select: forward.loss
    expect: {close_to: 0.16316, within: 1e-12}
  - id: mat-011-5-gradient
    origin: lesson
    says: {en: "The largest change of the gradient of w"}
    measure: gradients.change_for_flat_targets
    given: {inputs: *inputs}
    expect: {between: [1e-9, null]}
