format: 1
experiment: 1701
page: matrices-experiments
title: {en: "Lesson 17: non-negative matrix factorisation"}
setup:
  en: >-
    V is the 4 × 3 matrix of one of IX's tests, which is factored into two parts. No such factors
    have an error below 1.699561. The control is a matrix that has only one factorisation. The seed
    is 42, except in steps 3 and 5, which take the seeds 0 to 9.
models:
  v: &v [[1, 0, 2], [0, 3, 1], [2, 1, 0], [1, 2, 1]]
  small: &small [[0.001, 0, 0.002], [0, 0.003, 0.001], [0.002, 0.001, 0], [0.001, 0.002, 0.001]]
  large: &large [[1000, 0, 2000], [0, 3000, 1000], [2000, 1000, 0], [1000, 2000, 1000]]
  control: &control [[1, 0, 2], [0, 1, 1], [1, 1, 3], [2, 1, 5]]
  spoiled: &spoiled [[NaN, 0, 2], [0, 3, 1], [2, 1, 0], [1, 2, 1]]
predictions:
  - id: lesson-17-1-iterations
    origin: lesson
    says: {en: "The iterations for V"}
    call: {op: nmf.fit_transform, args: {v: *v, n_components: 2, max_iterations: 300, tolerance: 1.0e-4, seed: 42}}
    select: "n_iter"
    expect: {equals: 51}
  - id: lesson-17-1-error
    origin: lesson
    says: {en: "Its error"}
    call: {op: nmf.fit_transform, args: {v: *v, n_components: 2, max_iterations: 300, tolerance: 1.0e-4, seed: 42}}
    select: "reconstruction_err"
    expect: {close_to: 1.6996, within: 1e-4}
  - id: lesson-17-2-rises
    origin: lesson
    says: {en: "The rise of the error in each of the first 60 iterations"}
    measure: reductions.error_rises
    given: {v: *v, iterations: 60}
    expect: {between: [null, 1.0e-15]}
  - id: lesson-17-2-end
    origin: lesson
    says: {en: "The error after 300 iterations"}
    call: {op: nmf.fit_transform, args: {v: *v, n_components: 2, max_iterations: 300, tolerance: 0, seed: 42}}
    select: "reconstruction_err"
    expect: {rounds_to: "1.699561"}
  - id: lesson-17-3-errors
    origin: lesson
    says: {en: "The errors for ten seeds"}
    measure: reductions.parts
    given: {v: *v, iterations: 300, seeds: 10}
    select: "reconstruction_err"
    expect: {close_to: 1.699561, within: 0.00024}
  - id: lesson-17-3-weights
    origin: lesson
    says: {en: "The least and the greatest weight of the first row on the second part"}
    measure: reductions.parts
    given: {v: *v, iterations: 300, seeds: 10}
    select: "range_of_weights"
    expect: {rounds_to: ["0.000", "0.112"]}
  - id: lesson-17-4-small-iterations
    origin: lesson
    says: {en: "The iterations for V / 1,000"}
    call: {op: nmf.fit_transform, args: {v: *small, n_components: 2, max_iterations: 300, tolerance: 1.0e-4, seed: 42}}
    select: "n_iter"
    expect: {equals: 16}
  - id: lesson-17-4-small-error
    origin: lesson
    says: {en: "Its error"}
    call: {op: nmf.fit_transform, args: {v: *small, n_components: 2, max_iterations: 300, tolerance: 1.0e-4, seed: 42}}
    select: "reconstruction_err"
    expect: {rounds_to: "0.0017360"}
  - id: lesson-17-4-large-iterations
    origin: lesson
    says: {en: "The iterations for 1,000 V"}
    call: {op: nmf.fit_transform, args: {v: *large, n_components: 2, max_iterations: 300, tolerance: 1.0e-4, seed: 42}}
    select: "n_iter"
    expect: {equals: 86}
  - id: lesson-17-4-large-error
    origin: lesson
    says: {en: "Its error"}
    call: {op: nmf.fit_transform, args: {v: *large, n_components: 2, max_iterations: 300, tolerance: 1.0e-4, seed: 42}}
    select: "reconstruction_err"
    expect: {rounds_to: "1699.56"}
  - id: lesson-17-5-iterations
    origin: lesson
    says: {en: "The iterations for the control"}
    measure: reductions.parts
    given: {v: *control, iterations: 200, seeds: 10}
    select: "n_iter"
    expect: {close_to: 200, within: 0}
  - id: lesson-17-5-part-1-1
    origin: lesson
    says: {en: "Entry 1 of part 1"}
    measure: reductions.parts
    given: {v: *control, iterations: 200, seeds: 10}
    select: "parts.*.0.0"
    expect: {close_to: 1/3, within: 0.01}
    erratum: &two_seeds >-
      The seeds 5 and 9 end up to 0.016 and 0.019 from the true parts. The lesson's earlier section
      tries only the seeds 42, 0 and 100.
  - id: lesson-17-5-part-1-2
    origin: lesson
    says: {en: "Entry 2 of part 1"}
    measure: reductions.parts
    given: {v: *control, iterations: 200, seeds: 10}
    select: "parts.*.0.1"
    expect: {close_to: 0, within: 0.01}
    erratum: *two_seeds
  - id: lesson-17-5-part-1-3
    origin: lesson
    says: {en: "Entry 3 of part 1"}
    measure: reductions.parts
    given: {v: *control, iterations: 200, seeds: 10}
    select: "parts.*.0.2"
    expect: {close_to: 2/3, within: 0.01}
  - id: lesson-17-5-part-2-1
    origin: lesson
    says: {en: "Entry 1 of part 2"}
    measure: reductions.parts
    given: {v: *control, iterations: 200, seeds: 10}
    select: "parts.*.1.0"
    expect: {close_to: 0, within: 0.01}
    erratum: *two_seeds
  - id: lesson-17-5-part-2-2
    origin: lesson
    says: {en: "Entry 2 of part 2"}
    measure: reductions.parts
    given: {v: *control, iterations: 200, seeds: 10}
    select: "parts.*.1.1"
    expect: {close_to: 1/2, within: 0.01}
    erratum: *two_seeds
  - id: lesson-17-5-part-2-3
    origin: lesson
    says: {en: "Entry 3 of part 2"}
    measure: reductions.parts
    given: {v: *control, iterations: 200, seeds: 10}
    select: "parts.*.1.2"
    expect: {close_to: 1/2, within: 0.01}
    erratum: *two_seeds
  - id: lesson-17-6-iterations
    origin: lesson
    says: {en: "The iterations when one entry is NaN"}
    call: {op: nmf.fit_transform, args: {v: *spoiled, n_components: 2, max_iterations: 200, tolerance: 1.0e-4, seed: 42}}
    select: "n_iter"
    expect: {equals: 200}
  - id: lesson-17-6-error
    origin: lesson
    says: {en: "The error"}
    call: {op: nmf.fit_transform, args: {v: *spoiled, n_components: 2, max_iterations: 200, tolerance: 1.0e-4, seed: 42}}
    select: "reconstruction_err"
    expect: {equals: NaN}
  - id: lesson-17-6-parts
    origin: lesson
    says: {en: "The parts"}
    call: {op: nmf.fit_transform, args: {v: *spoiled, n_components: 2, max_iterations: 200, tolerance: 1.0e-4, seed: 42}}
    select: "components"
    expect: {equals: [[NaN, NaN, NaN], [NaN, NaN, NaN]]}
not_run:
  - step: The rises in iterations 61 to 300 of step 2
    reason: Each iteration needs a recorded call of its own, so we stop at 60 and check the last.
