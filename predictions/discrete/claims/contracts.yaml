format: 1
title: The contracts of ix-probabilistic
claims:
  - id: bloom-has-no-false-negatives
    kind: contract
    says: A Bloom filter never reports an inserted item absent.
    general: [bloom.membership]
    probes:
      - call: {op: bloom.membership, args: {capacity: 1000, fp_rate: 0.01, items: 1000, first: 0}}
        select: lost
        expect: {equals: 0}
  - id: bloom-overfills-silently
    kind: contract
    says: A Bloom filter takes more items than its capacity, and its rate of false positives then rises.
    probes:
      - call: {op: bloom.membership, args: {capacity: 1000, fp_rate: 0.01, items: 2000, first: 0}}
        select: false_positives
        label: the false positives among 2,000 absent keys
        expect: {between: [100, 600]}
  - id: bloom-rate-follows-the-fill
    kind: contract
    says: The estimated rate of false positives comes from the bits set, not from the insertions.
    probes:
      - call:
          op: handler.bloom_filter
          args: {items: [a, a, a, a, a, a, a, a, a, a], false_positive_rate: 0.01}
        select: estimated_fp_rate
        expect: {between: [0, 0.00001]}
  - id: count-min-never-undercounts
    kind: contract
    says: >-
      A count-min sketch never estimates below the true count, and one made by `with_error` keeps to
      its bound with the stated chance.
    general: [count_min.frequencies]
    probes:
      - call:
          op: count_min.frequencies
          args: {epsilon: 0.1, delta: 0.05, counts: {runs: [[3, 100], [200, 2]]}, first: 0}
        expect: {judged: agrees}
  - id: hyperloglog-clamps-precision
    kind: contract
    says: HyperLogLog moves its precision p into the range 4 to 18 without a word.
    probes:
      - call: {op: hyperloglog.cardinality, args: {precision: 0, items: 1000, first: 0}}
        expect: {judged: agrees}
      - call: {op: hyperloglog.cardinality, args: {precision: 30, items: 1000, first: 0}}
        expect: {judged: agrees}
  - id: hyperloglog-error-and-memory
    kind: contract
    says: HyperLogLog takes 2ᵖ bytes at the precision p, and its standard error is 1.04 / √2ᵖ.
    general: [hyperloglog.cardinality]
    probes:
      - call: {op: handler.hyperloglog, args: {operation: estimate, items: [a], precision: 14}}
        select: memory_bytes
        expect: {equals: 16384}
      - call: {op: hyperloglog.cardinality, args: {precision: 14, items: 200000, first: 0}}
        expect: {close_to: 200000, within: 10000}
  - id: cuckoo-refuses-when-full
    kind: contract
    says: A cuckoo filter reports failure for an insertion when it is full.
    probes:
      - call: {op: cuckoo.membership, args: {capacity: 16, items: 100, first: 0}}
        select: accepted
        expect: {between: [8, 99]}
dropped:
  - id: cuckoo-evicts-at-random
    reason: >-
      The contracts say that a cuckoo filter evicts at random, so that runs may differ. The code
      draws no random number, but nobody can rely on runs differing, so nothing is charged.
  - id: sketches-threads-and-layout
    reason: The statements on threads, trait bounds and layout in memory cannot be decided by a call.
  - id: sketches-of-size-0-panic
    reason: The contracts disclose panics for a size of 0, and a later refusal would harm nobody.
