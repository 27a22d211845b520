format: 1
experiment: 1007
title: {en: "MAT-010: the clamp of the cross-entropy"}
setup:
  en: >-
    `binary_cross_entropy` gets the prediction 0 for the target 1.
predictions:
  - id: mat-010-7-loss
    origin: lesson
    says: {en: "The loss, 12 ln 10"}
    call: {op: loss.binary_cross_entropy, args: {predicted: [0], target: [1]}}
    expect: {rounds_to: "27.63"}
