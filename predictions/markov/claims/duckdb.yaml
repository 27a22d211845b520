# DuckDB is never run here. The wrapper is read, and calls go to the library that it wraps.
format: 1
title: The DuckDB function ix_viterbi
models:
  file: &file crates/ix-duck/src/graphsig.rs
  bind: &bind {path: *file, item: "IxViterbi::bind"}

claims:
  - id: duck-signature
    kind: comment
    says: The SQL function takes four texts and gives rows of step and state.
    probes:
      - fact: count
        given: {path: *file, item: "IxViterbi::parameters", pattern: '\bVarchar\b'}
        label: text parameters that the wrapper declares
        expect: {equals: 4}
      - fact: count
        given: {<<: *bind, pattern: '"step" .*"state"'}
        label: declarations of the columns step and state
        expect: {equals: 1}

  - id: duck-errors
    kind: contract
    says: The wrapper turns a refused model or a symbol out of range into an SQL error.
    in_lesson: true
    probes:
      - fact: count
        given: {<<: *bind, pattern: 'HiddenMarkovModel :: new \([^;]* \? ;'}
        label: places where the wrapper passes on the constructor's error
        expect: {between: [1, null]}
      - fact: count
        given: {<<: *bind, after: '\bn_observations\b', before: '\. viterbi \(', pattern: '>=[^;]* return Err\b'}
        label: checks of the symbols against the alphabet before decoding
        expect: {between: [1, null]}

  - id: test-duck-biased
    kind: test
    says: The library decodes the test's biased model to states that match the symbols.
    probes:
      - call:
          op: hmm.viterbi
          args:
            initial: [0.5, 0.5]
            transition: [[0.7, 0.3], [0.3, 0.7]]
            emission: [[0.9, 0.1], [0.1, 0.9]]
            observations: [0, 0, 1, 1]
        select: path
        label: path from the library (DuckDB was not run)
        expect: {equals: [0, 0, 1, 1]}

  - id: test-duck-nonstochastic
    kind: test
    says: The library refuses the test's model, whose first emission row sums to 0.6.
    probes:
      - call:
          op: hmm.new
          args: {initial: [0.5, 0.5], transition: [[0.7, 0.3], [0.3, 0.7]], emission: [[0.5, 0.1], [0.1, 0.9]]}
        label: outcome from the library (DuckDB was not run)
        expect: {outcome: error}

dropped:
  - id: duck-impossible
    reason: The annotation promises the most likely path, not that the observations are possible.
  - id: duck-test-binding
    reason: The annotation names one test, and does not say that both errors are tested.
