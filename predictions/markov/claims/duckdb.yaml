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

  - id: duck-impossible
    kind: contract
    says: The rows that the SQL function gives are a path that explains the observations.
    misleads: A user whose observations are impossible under the model. The library signals that only by a score of minus infinity, which the wrapper drops.
    probes:
      - fact: count
        given: {<<: *bind, pattern: 'let \( \w+ , _\w* \) = \w+ \. viterbi \([^;]*\) ;'}
        label: places where the wrapper discards the decoder's score
        expect: {equals: 0}

  - id: duck-test-binding
    kind: contract
    says: Tests exercise the whole invariant, with both of its errors.
    misleads: A maintainer who trusts the annotation. One test passes a bad matrix, and none a symbol out of range.
    probes:
      - fact: count
        given: {path: *file, item: tests, pattern: '\bix_viterbi\((?:(?!\bfn\b).)*?\b(is_err|unwrap_err|expect_err)\b'}
        label: queries of ix_viterbi that the tests expect to fail
        expect: {between: [2, null]}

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
