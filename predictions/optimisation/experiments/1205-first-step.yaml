format: 1
experiment: 1205
title: {en: "MAT-012: Adam's first step"}
setup:
  en: >-
    A new Adam with the rate 0.01 takes one step from 0.
predictions:
  - id: mat-012-5-tiny
    origin: lesson
    says: {en: "The step for the gradient 1e-6"}
    call: {op: gradient.steps, args: {method: adam, rate: 0.01, momentum: 0, gradients: [[1e-6]]}}
    select: "0.0"
    expect: {close_to: -1/101, within: 1e-12}
  - id: mat-012-5-huge
    origin: lesson
    says: {en: "The step for the gradient 1e6"}
    call: {op: gradient.steps, args: {method: adam, rate: 0.01, momentum: 0, gradients: [[1e6]]}}
    select: "0.0"
    expect: {close_to: -0.01, within: 1e-12}
