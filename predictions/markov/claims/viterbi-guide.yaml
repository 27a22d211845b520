format: 1
title: The guide to the Viterbi algorithm, in English and French
models:
  weather: &weather
    initial: [0.6, 0.4]
    transition: [[0.7, 0.3], [0.4, 0.6]]
    emission: [[0.1, 0.4, 0.5], [0.6, 0.3, 0.1]]
  nearly_deterministic: &nearly_deterministic
    initial: [1, 0]
    transition: [[0.1, 0.9], [0.9, 0.1]]
    emission: [[0.99, 0.01], [0.01, 0.99]]
  roads: &roads
    initial: [0.5, 0.3, 0.15, 0.05]
    transition: [[0.6, 0.3, 0.1, 0], [0.1, 0.5, 0.3, 0.1], [0, 0.2, 0.5, 0.3], [0, 0, 0.3, 0.7]]
    emission: [[0.8, 0.15, 0.05], [0.2, 0.6, 0.2], [0.05, 0.3, 0.65], [0.02, 0.08, 0.9]]
  first_sample: &first_sample {op: hmm.viterbi, args: {<<: *weather, observations: [0, 1, 2, 0]}}
  lone_walk: &lone_walk {op: hmm.viterbi, args: {<<: *weather, observations: [0]}}

claims:
  - id: guide-viterbi-init-logs
    kind: guide
    says: >-
      A path's first score is the logarithm of its start plus that of its first emission
      (the pitfalls limit this to probabilities above about 1e-100).
    exceptions: [viterbi-first-step-underflow]
    probes:
      - call:
          op: hmm.viterbi
          args:
            initial: [1, 1e-100]
            transition: [[1, 0], [0, 1]]
            emission: [[1, 0], [1, 1e-100]]
            observations: [1]
        label: a start and an emission of 1e-100 each
        expect: {judged: agrees}

  - id: guide-viterbi-recursion
    kind: guide
    says: >-
      The decoder keeps the best predecessor of each state, ends in the best last state and walks
      back from there.
    general: [hmm.viterbi]
    exceptions: [viterbi-first-step-underflow, row-slack-compounds]
    probes:
      - call: {op: hmm.viterbi, args: {<<: *roads, observations: [0, 2, 0, 2, 2, 1, 0, 2]}}
        label: readings that jump between north and south
        expect: {judged: agrees}

  - id: guide-viterbi-labels
    kind: guide
    says: Two samples on the page use one model, and so mean the same by state 0.
    misleads: The two samples name the states in opposite ways, so a reader takes sun for rain.
    probes:
      - call: *lone_walk
        select: path
        label: the state of a lone walk, which the page calls sunny
        finds: >-
          A lone walk decodes to state 1, which the page calls rainy in one sample and sunny in the
          next.
        expect: {equals: [0]}

  - id: guide-viterbi-path
    kind: guide
    says: The first sample decodes to 1, 0, 0, 1.
    probes:
      - {call: *first_sample, select: path, expect: {equals: [1, 0, 0, 1]}}

  - id: guide-viterbi-logprob
    kind: guide
    says: The first sample gives a log-probability of −5.2832 (marked as an example).
    misleads: A reader who compares the two suspects the code.
    probes:
      - call: *first_sample
        select: log_probability
        label: the sample's output
        why: The sample involves no chance, so this is the only output that it can have.
        expect: {rounds_to: "-5.2832"}

  - id: guide-viterbi-single
    kind: guide
    says: A lone walk decodes to state 1, with probability 0.24.
    probes:
      - {call: *lone_walk, select: path, expect: {equals: [1]}}
      - call: *lone_walk
        select: log_probability
        label: the logarithm of 0.24
        expect: {rounds_to: "-1.427116"}

  - id: guide-viterbi-deterministic
    kind: guide
    says: The nearly deterministic model decodes 0, 1, 0, 1 to itself.
    probes:
      - call: {op: hmm.viterbi, args: {<<: *nearly_deterministic, observations: [0, 1, 0, 1]}}
        select: path
        expect: {equals: [0, 1, 0, 1]}

  - id: guide-viterbi-map-differs
    kind: guide
    says: The best path and the best state at each step can differ.
    probes:
      - call: {op: hmm.viterbi, args: &five_symbols {<<: *weather, observations: [0, 1, 2, 0, 1]}}
        select: path
        label: the best path under the weather model
        expect: {equals: [1, 0, 0, 1, 1]}
      - call: {op: hmm.map_estimate, args: *five_symbols}
        label: the best state at each step
        expect: {equals: [1, 0, 0, 1, 0]}

  - id: guide-viterbi-gps
    kind: guide
    says: The road sample decodes to 0, 0, 1, 1, 2 and then 2 or 3.
    probes:
      - call: {op: hmm.viterbi, args: {<<: *roads, observations: [0, 0, 1, 1, 2, 2]}}
        select: path
        label: the path, whose last state may be 2 or 3
        expect: {close_to: [0, 0, 1, 1, 2, 2.5], within: 0.5}

  - id: guide-viterbi-zero-transition
    kind: guide
    says: The decoded path never takes a transition of probability 0.
    exceptions: [impossible-sequence-answered]
    probes:
      - measure: hmms.forbidden_moves
        given: {op: hmm.viterbi, args: {<<: *roads, observations: [2, 2, 2, 0, 0, 0]}}
        label: moves of probability 0 when the readings jump between roads that do not meet
        expect: {equals: []}

  - id: guide-viterbi-empty
    kind: guide
    says: No observations give an empty path and a log-probability of 0.
    probes:
      - call: {op: hmm.viterbi, args: {<<: *weather, observations: []}}
        expect: {equals: {path: [], log_probability: 0}}

  - id: guide-viterbi-tiny-emission
    kind: guide
    says: Decoding is accurate as long as the probabilities stay above about 1e-100.
    probes:
      - call:
          op: hmm.viterbi
          args:
            {initial: [1], transition: [[1]], emission: [[1, 1e-100]], observations: [1, 1, 1, 1]}
        label: four emissions of 1e-100, whose product no double can hold
        expect: {judged: agrees}

dropped:
  - id: guide-viterbi-map-sample-panics
    reason: The sample does not say which model it uses, and it runs with the first on the page.
