format: 1
experiment: 701
page: learning-experiments
title: {en: A line far from the origin}
setup:
  en: >-
    The line y = 2x + 1 is fitted at the points c, c + 1 and c + 2, for powers of ten c.
predictions:
  - id: lesson-701-slope-near
    origin: lesson
    says: {en: "The slope for c up to 1,000"}
    measure: lessons.offset_lines
    given: {powers: [0, 1, 2, 3], part: 0}
    expect: {close_to: 2, within: 1e-9}
  - id: lesson-701-slope-far
    origin: lesson
    says: {en: "The slope at 10⁵ and 10⁶"}
    measure: lessons.offset_lines
    given: {powers: [5, 6], part: 0}
    expect: {close_to: [524287/262144, 4097/2048], within: 1e-16}
  - id: lesson-701-bias-far
    origin: lesson
    says: {en: "The bias at 10⁵ and 10⁶"}
    measure: lessons.offset_lines
    given: {powers: [5, 6], part: 1}
    expect: {close_to: [1.5, 0], within: 0}
  - id: lesson-701-panic
    origin: lesson
    says: {en: "The fit at 10⁷"}
    call:
      op: linear_regression.fit
      args:
        {x: [[10000000], [10000001], [10000002]], y: [20000001, 20000003, 20000005], new_rows: [[0]]}
    expect: {outcome: panic}
  - id: lesson-701-centred-slope
    origin: lesson
    says: {en: "The slope's error on centred points"}
    measure: lessons.centred_errors
    given: {powers: [0, 1, 2, 3, 4, 5, 6, 7], part: 0}
    expect: {close_to: 0, within: 0}
  - id: lesson-701-centred-bias
    origin: lesson
    says: {en: "The bias's relative error on centred points"}
    measure: lessons.centred_errors
    given: {powers: [0, 1, 2, 3, 4, 5, 6, 7], part: 1}
    expect: {close_to: 0, within: 1e-15}
  - id: lesson-701-published-slopes
    origin: published
    says: {en: "The owners' seven slopes, to the last bit"}
    measure: lessons.offset_lines
    given: {powers: [0, 1, 2, 3, 4, 5, 6], part: 0}
    expect: {equals: [1.9999999999999982, 2, 1.999999999996362, 2.0000000004656613,
      2.0000000596046448, 1.9999961853027344, 2.00048828125]}
  - id: lesson-701-published-biases
    origin: published
    says: {en: "The owners' seven biases, to the last bit"}
    measure: lessons.offset_lines
    given: {powers: [0, 1, 2, 3, 4, 5, 6], part: 1}
    expect: {equals: [1.000000000000007, 1, 1, 0.9999995231628418, 0.99951171875, 1.5, 0]}
