format: 1
experiment: 802
page: learning-experiments
title: {en: A flat choice between rules}
setup:
  en: >-
    One of two rules with the weights 0.99 and 0.01 is drawn 100,000 times. The lesson names no
    seed, so we use 42.
predictions:
  - id: lesson-802-count
    origin: lesson
    says: {en: "How often the first is drawn"}
    call: {op: weighted.selections, args: {first: 0.99, second: 0.01, draws: 100000, seed: 42}}
    expect: {close_to: 72700, within: 500}
