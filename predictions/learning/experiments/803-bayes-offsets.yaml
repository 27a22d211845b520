format: 1
experiment: 803
page: learning-experiments
title: {en: Naive Bayes far from the origin}
setup:
  en: >-
    The classes are c + (0, 1, 2) and c + (4, 5, 6), for powers of ten c. At c + 2.5, the true
    probability of the first is 0.9526.
predictions:
  - id: lesson-803-near
    origin: lesson
    says: {en: "Its probability for c up to a million"}
    measure: lessons.offset_posteriors
    given: {powers: [0, 1, 2, 3, 4, 5, 6]}
    expect: {close_to: 0.9526, within: 1e-4}
  - id: lesson-803-far
    origin: lesson
    says: {en: "The same at 10⁷ and 10⁸"}
    measure: lessons.offset_posteriors
    given: {powers: [7, 8]}
    expect: {rounds_to: ["0.9515", "0.7311"]}
  - id: lesson-803-certain
    origin: lesson
    says: {en: "The same at 10⁹"}
    measure: lessons.offset_posteriors
    given: {powers: [9]}
    expect: {equals: [1]}
  - id: lesson-803-centred
    origin: lesson
    says: {en: "The same for every c, after centring"}
    measure: lessons.offset_posteriors
    given: {powers: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9], is_centred: true}
    expect: {rounds_to: "0.9526"}
