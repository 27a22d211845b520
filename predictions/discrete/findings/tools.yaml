# Faults that a user of the MCP tools can meet.
format: 1
models:
  tried: &tried >-
    We applied it together with the module's other fixes. The examples then passed, and a search of
    7,600 calls to the module found nothing wrong.
  three_texts: &three_texts
    call: {op: handler.hyperloglog, args: {operation: estimate, items: [a, b, c, a]}}
    select: estimated_cardinality
    expect: {close_to: 3, within: 0.1}
  member: &member
    call:
      op: handler.bloom_filter
      args: {operation: check, items: ["1", "2", "3"], query: "2", false_positive_rate: 0.01}
    select: probably_contains
    expect: {equals: true}
roots:
  - id: hyperloglog-skips-items
    title: "`ix_hyperloglog` leaves items of some types out of its count"
    harm: >-
      The tool skips JSON objects, and in a merge it also skips decimal numbers, so its count of
      distinct items is too low.
    cause: The schema allows any item, and the handler passes over each type that it has no code for.
    fix: Add the JSON text of each item to the sketch, whatever its type.

findings:
  - id: hyperloglog-merge-skips-decimals
    part_of: hyperloglog-skips-items
    title: "`ix_hyperloglog` leaves decimal numbers out of a merge"
    harm: Sets of prices or measurements are said to hold no distinct value at all.
    cause: >-
      The operation `merge` reads only texts and signed 64-bit integers, and passes over every other
      item. The operation `estimate` does read decimals, and the schema allows any item.
    rating: {reached_by: tool-user, effect: wrong-answer, input: ordinary}
    workaround: Send every item as a text.
    witnesses:
      - call: {op: handler.hyperloglog, args: {operation: merge, sets: [[1.5, 2.5], [2.5, 3.5]]}}
        select: merged_cardinality
        label: the number of distinct values
        why: The two sets hold 1.5, 2.5 and 3.5.
        expect: {close_to: 3, within: 0.1}
    controls:
      - call: {op: handler.hyperloglog, args: {operation: merge, sets: [[1, 2], [2, 3]]}}
        select: merged_cardinality
        expect: {close_to: 3, within: 0.1}
    covers: {merged-items-skipped: [handler.hyperloglog]}
    remedy:
      fix: code
      how: Add the JSON text of each item to the sketch, whatever its type.
      tried: *tried
  - id: hyperloglog-skips-records
    part_of: hyperloglog-skips-items
    title: "`ix_hyperloglog` does not count objects, lists, booleans or nulls"
    harm: A list of records is said to hold no distinct item, although the reply counts them as read.
    cause: >-
      The operation `estimate` passes over all but texts and numbers, although the schema allows any
      item. It also rounds integers from 2⁶³ on to doubles, so that near ones count as one.
    rating: {reached_by: tool-user, effect: wrong-answer, input: unusual}
    workaround: Send every item as a text.
    leads: [sketches-hll-objects]
    witnesses:
      - call: {op: handler.hyperloglog, args: {operation: estimate, items: [{id: 1}, {id: 2}]}}
        select: estimated_cardinality
        label: the number of distinct records
        may_give_up: true
        expect: {close_to: 2, within: 0.1}
    controls: [*three_texts]
    covers: {items-skipped: [handler.hyperloglog]}
    remedy:
      fix: code
      how: Add the JSON text of each item to the sketch, whatever its type.
      tried: *tried
  - id: inverse-of-64-bit-numbers
    title: "`ix_number_theory` gives wrong modular inverses for numbers of 63 and 64 bits"
    harm: >-
      A caller who works modulo a 64-bit prime gets a number that is no inverse, or is told that none
      exists. Multiples of a point on an elliptic curve over such a prime are wrong too.
    cause: >-
      The arguments are unsigned, but the arithmetic is signed. A number from 2⁶³ on turns negative,
      and the last sum can overflow once the modulus is above 2⁶².
    rating: {reached_by: tool-user, effect: wrong-answer, input: unusual, promised: true}
    workaround: >-
      Keep both numbers below 2⁶². For a larger prime modulus, use `mod_pow` with the modulus less 2
      as the exponent.
    leads: [numbers-inverse-large]
    claims: [inverse-times-number-is-1]
    witnesses:
      - call:
          op: handler.number_theory
          args: {operation: mod_inverse, a: 3, modulus: 18446744073709551557}
        select: inverse
        label: the inverse of 3 modulo the largest 64-bit prime
        why: Three times the inverse must leave the remainder 1.
        expect: {equals: 6148914691236517186}
    controls:
      - call: {op: handler.number_theory, args: {operation: mod_inverse, a: 3, modulus: 11}}
        select: inverse
        expect: {equals: 4}
    covers:
      inverse-overflows: [handler.number_theory, modular.mod_inverse]
      field-overflows: [elliptic.multiple]
    remedy:
      fix: code
      how: >-
        Run Euclid's algorithm in 128-bit integers. Use them too for the coefficient of the curve,
        where a point is doubled.
      tried: *tried
  - id: lcm-wraps-around
    title: "`ix_number_theory` gives a wrong least common multiple when the true one exceeds 64 bits"
    harm: Two numbers of ten digits can get a result that is no multiple of both, with no error.
    cause: The product is not checked, and a release build keeps only its last 64 bits.
    rating: {reached_by: tool-user, effect: wrong-answer, input: unusual}
    workaround: Ask for `gcd`, and divide the product of the two numbers by it yourself.
    witnesses:
      - call: {op: handler.number_theory, args: {operation: lcm, a: 4294967296, b: 4294967297}}
        label: the least common multiple of 2³² and 2³² + 1
        why: It is 2⁶⁴ + 2³², which the reply cannot hold as an integer.
        expect: {outcome: error}
    controls:
      - call: {op: handler.number_theory, args: {operation: lcm, a: 4, b: 6}}
        select: lcm
        expect: {equals: 12}
    covers: {multiple-overflows: [handler.number_theory, modular.lcm]}
    remedy:
      fix: code
      how: Check the product, and report an error if it overflows.
      tried: *tried
  - id: number-theory-tool-panics
    part_of: panic-silences-server
    title: "`ix_number_theory` panics on the modulus 0, and on a sieve of 2⁶³ numbers"
    harm: One call that the schema allows gets no reply, and silences the server.
    rating: {reached_by: tool-user, effect: outage, input: invalid}
    workaround: Give `mod_pow` a modulus of at least 1, and keep a sieve's limit within the memory.
    leads: [server-panic-silences]
    witnesses:
      - call: {op: handler.number_theory, args: {operation: mod_pow, base: 2, exp: 3, modulus: 0}}
        expect: {outcome: error}
      - call: {op: handler.number_theory, args: {operation: sieve, limit: 9223372036854775808}}
        expect: {outcome: error}
    controls:
      - call: {op: handler.number_theory, args: {operation: mod_pow, base: 2, exp: 3, modulus: 5}}
        select: result
        expect: {equals: 3}
    covers: {zero-modulus: [handler.number_theory], sieve-too-long: [handler.number_theory]}
    remedy:
      fix: code
      how: Refuse the modulus 0 in the handler, and give the limit a maximum.
      tried: *tried
  - id: bloom-tool-panics
    part_of: panic-silences-server
    title: "`ix_bloom_filter` panics on a rate of false positives of 0 or 1"
    harm: Either end of the range that the schema allows gets no reply, and silences the server.
    cause: The rate 0 asks for endless bits, and the rate 1 for none.
    rating: {reached_by: tool-user, effect: outage, input: unusual}
    workaround: Give a rate above 0 and below 1.
    witnesses:
      - call: {op: handler.bloom_filter, args: {items: [a], false_positive_rate: 0}}
        expect: {outcome: error}
      - call: {op: handler.bloom_filter, args: {items: [a], false_positive_rate: 1}}
        expect: {outcome: [ok, error]}
    controls: [*member]
    covers: {impossible-rate: [handler.bloom_filter], rate-is-1: [handler.bloom_filter]}
    remedy:
      fix: code
      how: Refuse a rate that is not strictly between 0 and 1.
      tried: *tried
  - id: largest-prime-never-tested
    part_of: endless-call-blocks-server
    title: "`ix_number_theory` does not return when asked whether the largest 64-bit prime is prime"
    harm: One valid call keeps the server busy for days at the least.
    cause: >-
      The tool always tries division as well as the quick test, and stops when the square of the
      divisor exceeds the number. For 2⁶⁴ − 59 that square overflows first. By calculation, what is
      left of it cannot exceed the number within 2 × 10¹⁴ steps. The audit itself waits for one
      second of processor time.
    rating: {reached_by: tool-user, effect: outage, input: unusual}
    workaround: Ask `is_prime` only of numbers below about 10¹⁵.
    witnesses:
      - call: {op: handler.number_theory, args: {operation: is_prime, n: 18446744073709551557}}
        expect: {outcome: [ok, error]}
    controls:
      - call: {op: handler.number_theory, args: {operation: is_prime, n: 4294967291}}
        select: is_prime_trial
        expect: {equals: true}
    covers: {prime-near-2-to-the-64: [handler.number_theory]}
    remedy:
      fix: code
      how: >-
        Above 2⁵⁰, answer with the Miller–Rabin test alone, which is certain there. Mending the
        overflow alone would still leave 700 million steps.
      tried: *tried
  - id: interval-tools-wrap-limits
    title: "`ix_grothendieck_nearby` and `ix_grothendieck_path` read a huge limit as a tiny one"
    harm: A caller who passes a huge number to mean no limit gets too few sets, or no path.
    cause: >-
      `max_l1` is cut to its last 32 bits, and 1 is added to `max_steps` with no check for overflow.
    rating: {reached_by: tool-user, effect: wrong-answer, input: unusual}
    workaround: >-
      To mean no limit, pass 100 as `max_l1` and 1,000 as `max_steps`.
    witnesses:
      - call:
          op: handler.grothendieck_path
          args: {source: [0, 4, 7], target: [0, 3, 7], max_steps: 18446744073709551615}
        select: found
        label: whether a path leads from C major to C minor
        expect: {equals: true}
      - call:
          op: handler.grothendieck_nearby
          args: {source: [0, 4, 8], max_l1: 4294967296, limit: 10}
        select: count
        label: the number of sets, of which 10 are asked for
        may_give_up: true
        expect: {equals: 10}
    controls:
      - call: {op: handler.grothendieck_path, args: {source: [0, 4, 7], target: [0, 3, 7]}}
        select: steps
        expect: {equals: 1}
    covers: {budget-wraps: [handler.grothendieck_nearby], step-limit-wraps: [handler.grothendieck_path]}
    remedy:
      fix: code
      how: Let both numbers stop at their largest value, in place of wrapping around.
      tried: *tried
  - id: bloom-stores-numbers-as-empty
    part_of: tool-input-unchecked
    title: "`ix_bloom_filter` stores every item that is no text as the empty text"
    harm: A client that sends numbers gets a filter that holds none of them, and no error.
    rating: {reached_by: tool-user, effect: wrong-answer, input: invalid}
    workaround: Send the items as texts, as the schema asks.
    leads: [sketches-bloom-numbers]
    witnesses:
      - call:
          op: handler.bloom_filter
          args: {operation: check, items: [1, 2, 3], query: "2", false_positive_rate: 0.01}
        expect: {outcome: error}
    controls: [*member]
    covers: {item-is-no-text: [handler.bloom_filter]}
    remedy:
      fix: code
      how: Refuse an item that is no text.
      tried: *tried
  - id: hyperloglog-echoes-precision
    part_of: tool-input-unchecked
    title: "`ix_hyperloglog` reports a precision that it did not use"
    harm: A client that asks for the precision 30 is told 30, although 18 was used.
    rating: {reached_by: tool-user, effect: slight}
    workaround: Keep the precision between 4 and 18, as the schema asks.
    leads: [sketches-hll-precision]
    witnesses:
      - call: {op: handler.hyperloglog, args: {operation: estimate, items: [a], precision: 30}}
        select: precision
        may_give_up: true
        expect: {equals: 18}
    controls: [*three_texts]
    covers: {precision-echoed: [handler.hyperloglog]}
    remedy:
      fix: code
      how: Report the precision that was used.
      tried: *tried
  - id: nearby-0-gives-other-classes
    title: "The schema of `ix_grothendieck_nearby` says that a budget of 0 gives one class of sets"
    harm: A caller may take sets of another class for transpositions or inversions of the source.
    cause: >-
      Sets of different classes can have the same counts of intervals, as IX's own comments explain.
      The code rightly returns them all.
    rating: {reached_by: tool-user, effect: misleading-text}
    workaround: Expect every set with the source's counts of intervals, whatever its class.
    claims: [nearby-0-is-the-orbit]
    remedy:
      fix: text
      how: Say that a budget of 0 returns every set with the source's counts of intervals.
