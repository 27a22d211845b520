format: 1
title: What IX says of its number theory, sketches and pitch-class sets
claims:
  - id: cuckoo-has-no-false-negatives
    kind: guide
    says: A cuckoo filter never reports an inserted item absent.
    probes:
      - call: {op: cuckoo.membership, args: {capacity: 1000, items: 1000, first: 0}}
        select: lost
        label: the accepted items that are reported absent
        expect: {equals: 0}
  - id: count-min-error-of-a-width
    kind: comment
    says: >-
      The error of a count-min sketch is at most the total count over the width, with a chance of at
      least 1 − e⁻ᵈ for the depth d.
    probes:
      - call: {op: count_min.overcounted, args: {width: 1000, depth: 3, items: 100000}}
        label: the keys of 100,000 that exceed that error
        why: The stated chance allows about 4,979, and we allow a third more for luck.
        expect: {between: [0, 6600]}
  - id: inverse-times-number-is-1
    kind: comment
    says: If a number has an inverse modulo m, `mod_inverse` returns it.
    probes:
      - call: {op: modular.mod_inverse, args: {a: 3, m: 18446744073709551557}}
        expect: {equals: 6148914691236517186}
  - id: remainder-is-the-smallest
    kind: comment
    says: "`chinese_remainder_theorem` returns the smallest solution that is not negative."
    exceptions: [number-theory-overflows]
    probes:
      - call: {op: crt.chinese_remainder, args: {residues: [[10, 7]]}}
        expect: {equals: 3}
  - id: miller-rabin-is-certain
    kind: comment
    says: The Miller–Rabin test is certain for every number that it takes.
    general: [primality.miller_rabin]
    probes:
      - call: {op: primality.miller_rabin, args: {n: 3825123056546413051, rounds: 1}}
        expect: {equals: false}
      - call: {op: primality.miller_rabin, args: {n: 18446744073709551557, rounds: 1}}
        expect: {equals: true}
  - id: prime-form-is-fortes
    kind: comment
    says: The prime form of a set of notes matches Forte's convention for classes of sets.
    misleads: >-
      The classes are Forte's, but a reader who compares the notes with his table finds 35 of the 224
      prime forms spelled otherwise.
    probes:
      - call: {op: prime_form.bracelet, args: {masks: [45]}}
        label: the prime form of the notes 0, 2, 3 and 5, as the sum of 2ᵏ over its notes k
        expect: {equals: [45]}
  - id: interval-delta-is-target-less-source
    kind: schema
    says: >-
      `ix_grothendieck_delta` takes the source's counts of intervals from the target's, and reads
      notes modulo 12.
    general: [handler.grothendieck_delta]
    probes:
      - call: {op: handler.grothendieck_delta, args: {source: [60, 64, 67], target: [0, 4, -4]}}
        select: delta
        expect: {equals: [0, 0, -1, 2, -1, 0]}
  - id: nearby-is-sorted-by-cost
    kind: schema
    says: "`ix_grothendieck_nearby` lists the sets within the budget, the nearest first."
    general: [handler.grothendieck_nearby]
    exceptions: [interval-tools-wrap-limits]
    probes:
      - call: {op: handler.grothendieck_nearby, args: {source: [0, 4, 8], max_l1: 2, limit: 10}}
        expect: {judged: agrees}
  - id: nearby-0-is-the-orbit
    kind: schema
    says: With a budget of 0, only the transpositions and inversions of the source are returned.
    probes:
      - call: {op: handler.grothendieck_nearby, args: {source: [0, 1, 4, 6], max_l1: 0}}
        select: count
        label: the number of sets returned for a source that has 24 images
        expect: {equals: 24}
  - id: harmonic-path-is-shortest
    kind: schema
    says: "`ix_grothendieck_path` gives a shortest path, or none if that has too many steps."
    general: [handler.grothendieck_path]
    exceptions: [interval-tools-wrap-limits]
    probes:
      - call: {op: handler.grothendieck_path, args: {source: [0, 4, 7], target: [0, 1, 2]}}
        expect: {judged: agrees}
