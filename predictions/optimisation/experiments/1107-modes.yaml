format: 1
experiment: 1107
title: {en: "MAT-011: the four modes"}
setup:
  en: >-
    The graph of a linear regression is built in each mode of execution.
models:
  regression: &regression {tool: linear_regression, x: [1, 2, 3], target: 1, upstream: 1}
predictions:
  - id: mat-011-7-eager
    origin: lesson
    says: {en: "The nodes on the tape in the mode `eager`"}
    call: {op: autograd.tool, args: {<<: *regression, mode: eager}}
    select: nodes
    expect: {equals: 10}
  - id: mat-011-7-train
    origin: lesson
    says: {en: "The nodes on the tape in the mode `train`"}
    call: {op: autograd.tool, args: {<<: *regression, mode: train}}
    select: nodes
    expect: {equals: 10}
  - id: mat-011-7-mixed
    origin: lesson
    says: {en: "The nodes on the tape in the mode `mixed`"}
    call: {op: autograd.tool, args: {<<: *regression, mode: mixed}}
    select: nodes
    expect: {equals: 10}
  - id: mat-011-7-verify-finite-diff
    origin: lesson
    says: {en: "The nodes on the tape in the mode `verify_finite_diff`"}
    call: {op: autograd.tool, args: {<<: *regression, mode: verify_finite_diff}}
    select: nodes
    expect: {equals: 10}
not_run:
  - step: Confirm that no check by finite differences runs
    reason: >-
      No answer shows that directly. The tape holds no further nodes in that mode.
