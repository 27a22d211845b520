# Faults that callers of the Rust library meet.
format: 1
models:
  tried: &tried >-
    We applied it together with the module's other fixes. The examples then passed, and a search of
    7,600 calls to the module found nothing wrong.
  lesson_11: &lesson_11
    by: lesson 11 of the course machine-learning-ix
    url: https://github.com/spareilleux/learn/blob/01f756bbcac0ffc30ae246f4d746fe2fe9e1f935/src/content/docs/machine-learning-ix/11-probabilistic.md
  three_congruences: &three_congruences
    call: {op: crt.chinese_remainder, args: {residues: [[2, 3], [3, 5], [2, 7]]}}
    expect: {equals: 23}
findings:
  - id: cuckoo-loses-items
    title: A cuckoo filter loses an item that it had accepted when it refuses another
    harm: >-
      Once one insertion has failed, the filter can report an accepted item absent, and so again
      after each further failure.
    cause: >-
      To make room, an insertion moves older entries along. If it finds no room, it reports failure
      for the new item, and drops the entry that it is moving, which is mostly an older one.
    reach: >-
      IX's guide expects insertions to fail at 85 to 95% of the capacity, and our example goes on
      past that. The published algorithm also drops an entry, and a caller who discards the filter
      at the first failure is safe, as IX's SQL function is. But the guide lets callers delete some
      items and carry on.
    rating: {reached_by: rust-caller, effect: wrong-answer, input: unusual, promised: true}
    leads: [sketches-cuckoo-loses]
    reported: [*lesson_11]
    claims: [cuckoo-has-no-false-negatives]
    witnesses:
      - call: {op: cuckoo.membership, args: {capacity: 1000, items: 1000, first: 0}}
        select: lost
        label: the accepted items that are reported absent
        why: A filter may be wrong only about items that it does not hold.
        expect: {equals: 0}
    controls:
      - call: {op: cuckoo.membership, args: {capacity: 1000, items: 500, first: 0}}
        select: accepted
        expect: {equals: 500}
    covers: {refused-insert-evicts: [cuckoo.membership]}
    remedy:
      fix: code
      how: Note each move, and undo them all before reporting failure.
      tried: *tried
  - id: number-theory-overflows
    title: The Chinese remainder and the sum of divisors overflow without a word
    harm: Large moduli get a number that solves none of the congruences, and a large sum wraps around.
    cause: >-
      The product of the moduli is cut to a signed 64-bit number, and the solution and the sum to
      unsigned ones.
    rating: {reached_by: rust-caller, effect: wrong-answer, input: unusual}
    witnesses:
      - call: {op: crt.chinese_remainder, args: {residues: [[1, 3], [2, 1000000007], [5, 1000000009], [7, 998244353]]}}
        label: the solution for 3 and three primes near 10⁹
        why: The smallest solution does not fit in 64 bits.
        expect: {judged: agrees}
      - call: {op: totient.divisor_sum, args: {n: 13835058055282163712}}
        label: the sum of the divisors of 3 × 2⁶²
        why: It is 2⁶⁵ − 4, which does not fit.
        expect: {outcome: [error, panic]}
    controls: [*three_congruences]
    covers: {product-overflows: [crt.chinese_remainder], sum-overflows: [totient.divisor_sum]}
    remedy:
      fix: code
      how: Check each product, and refuse a result that does not fit.
      tried: *tried
  - id: lone-remainder-not-reduced
    title: The Chinese remainder of a single congruence is not reduced
    harm: The remainder 10 modulo 7 comes back as 10, where the smallest solution is 3.
    cause: The result is reduced only when a second congruence is joined to it.
    rating: {reached_by: rust-caller, effect: slight}
    leads: [numbers-crt-single]
    claims: [remainder-is-the-smallest]
    witnesses:
      - call: {op: crt.chinese_remainder, args: {residues: [[10, 7]]}}
        expect: {equals: 3}
    controls: [*three_congruences]
    covers: {lone-remainder-not-reduced: [crt.chinese_remainder]}
    remedy:
      fix: code
      how: Reduce the first remainder by its modulus.
      tried: *tried
  - id: count-min-bound-lacks-e
    title: The documented error of a count-min sketch is too small by the factor e
    harm: A caller who chooses the width by that comment sees the error exceeded more often than stated.
    cause: The total over the width is the mean error of one row. The bound is e times as large.
    rating: {reached_by: rust-caller, effect: misleading-text}
    reported: [*lesson_11]
    claims: [count-min-error-of-a-width]
    remedy:
      fix: text
      how: Put the factor e into the comment, as `with_error` has it.
  - id: prime-forms-spelled-otherwise
    title: For 35 of the 224 classes of sets, the prime form is not the one in Forte's table
    harm: A comparison of IX's prime forms with a published table fails for these classes.
    cause: >-
      A prime form is the one set that stands for its class. IX takes the first in dictionary order,
      as its function says, and the tables take the most compact. The classes themselves are right.
    rating: {reached_by: rust-caller, effect: misleading-text}
    reach: The SQL function `ix_prime_form` prints the same spelling. We read that code and did not run it.
    leads: [sets-prime-form]
    reported:
      - by: the lesson MAT-022
        url: https://github.com/GuitarAlchemist/Demerzel/blob/b561616b5fad5abe47cba3db2a8b883d9e7ec0c3/state/streeling/courses/mathematics/en/mat-022-symmetry-groups-invariants.md
    claims: [prime-form-is-fortes]
    remedy:
      fix: text
      how: Say that only the classes are Forte's, and not their spellings.
