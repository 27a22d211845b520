format: 1
experiment: 9
title: {en: The lecture's three flips}
setup:
  en: >-
    Tails, heads, heads from a coin that is fair (state 0) or gives heads nine times in ten
    (state 1). IX hides the unscaled α and β; they follow from its likelihoods and posteriors.
models:
  coin: &coin
    initial: [0.5, 0.5]
    transition: [[0.8, 0.2], [0.2, 0.8]]
    emission: [[0.5, 0.5], [0.1, 0.9]]
    observations: [0, 1, 1]
predictions:
  - id: lecture-flips-alpha
    origin: lecture
    says: {en: The α table}
    measure: lesson.alpha
    given: *coin
    exact: truths.alpha
    expect: {rounds_to: [["0.25", "0.05"], ["0.105", "0.081"], ["0.0501", "0.07722"]]}
  - id: lecture-flips-likelihood
    origin: registered
    says: {en: "Probability of the flips, the sum of the last row of α"}
    measure: lesson.likelihood
    given: *coin
    exact: truths.likelihood
    expect: {rounds_to: "0.12732"}
  - id: lecture-flips-beta-as-printed
    origin: lecture
    says: {en: The β table as printed}
    measure: lesson.beta
    given: *coin
    exact: truths.beta
    expect: {rounds_to: [["0.141288", "0.121032"], ["0.3364", "0.6724"], ["0.58", "0.82"]]}
    erratum: >-
      The backward recursion ends in a row of ones. The printed table ends in the row that belongs
      one step earlier, and its other rows do not follow from the recursion.
  - id: lecture-flips-beta
    origin: registered
    says: {en: The β table that the recursion gives}
    measure: lesson.beta
    given: *coin
    exact: truths.beta
    expect: {close_to: [[0.3796, 0.6484], [0.58, 0.82], [1, 1]], within: 1e-9}
  - id: lecture-flips-posterior-decoding
    origin: lecture
    says: {en: Posterior decoding}
    call: {op: hmm.map_estimate, args: *coin}
    expect: {equals: [0, 1, 1]}
  - id: lecture-flips-path
    origin: registered
    says: {en: Viterbi path}
    call: {op: hmm.viterbi, args: *coin}
    select: path
    expect: {equals: [0, 0, 0]}
