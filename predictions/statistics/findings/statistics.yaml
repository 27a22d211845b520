format: 1
models:
  tenths: &tenths [0.1, 0.1, 0.1]
  two_columns: &two_columns [[1, 2], [3, 6]]
  lesson_4: &lesson_4
    by: Lesson MAT-004 of the Streeling mathematics course
    url: https://github.com/GuitarAlchemist/Demerzel/blob/9dd83b9e45345d78393931356dc9385560600bd8/state/streeling/courses/mathematics/en/mat-004-vectors-matrices-norms.md
  lesson_9: &lesson_9
    by: Lesson MAT-009 of the Streeling mathematics course
    url: https://github.com/GuitarAlchemist/Demerzel/blob/4ea661c9143c8abfff72cda30594ff0dedc99d77/state/streeling/courses/mathematics/en/mat-009-estimation-uncertainty-sampling.md
  lesson_10: &lesson_10
    by: Lesson MAT-010 of the Streeling mathematics course
    url: https://github.com/GuitarAlchemist/Demerzel/blob/55cc9103e41f950243629d9534f9817a402ad082/state/streeling/courses/mathematics/en/mat-010-information-entropy-divergences.md
  lesson_13: &lesson_13
    by: Lesson MAT-013 of the Streeling mathematics course
    url: https://github.com/GuitarAlchemist/Demerzel/blob/818d5fefcbc732c439d66c24d6885e4b85775321/state/streeling/courses/mathematics/en/mat-013-distances-kernels-psd.md

roots:
  - id: constant-mean-rounds
    title: Data that never change are taken to vary, because their mean is rounded
    harm: >-
      A constant such as 0.1 can get a significant test, a perfect correlation or a huge scaled
      value, where a constant such as 2 is handled rightly.
    cause: >-
      IX recognises constant data by a variance of exactly 0. The mean of a constant can be off in
      its last digit, and that error is then treated as the spread of the data.
    fix: Take the first value as the mean when all the values are equal.

findings:
  - id: constant-sample-not-refused
    part_of: constant-mean-rounds
    title: Welch's test finds a significant difference between two runs of the same constant
    harm: >-
      A metric that stayed at 0.95 for 30 runs and then for 50 more gets a p-value of 3e-13, so a
      regression gate reports a shift where nothing changed.
    cause: >-
      IX means to refuse constant data, and tests for a variance of exactly 0. But the sum of a
      number such as 0.95 rounds, so the mean is off in its last digit and the variance is tiny
      but positive. That rounding error is then treated as data. `skewness`, `kurtosis`, `zscore`
      and `pearson` have the same guard. SciPy also answers some such input, with a warning.
    expected: The error that IX gives for a constant such as 2
    reach: >-
      The SQL functions `ix_two_sample`, `ix_pearson`, `ix_skewness` and `ix_kurtosis` pass their
      data straight to these functions. We read that code and did not run it.
    rating: {reached_by: tool-user, effect: wrong-answer, input: invalid, promised: true}
    workaround: Before the call, check that the least and the greatest value of a sample differ.
    leads: [welch-identical-constants]
    claims: [sql-refuses-constant-samples]
    witnesses:
      - call: {op: inference.welch_t_test, args: {a: {runs: [[0.95, 30]]}, b: {runs: [[0.95, 50]]}}}
        why: Neither sample varies, so the statistic is 0 divided by 0.
        expect: {outcome: error}
      - call: {op: inference.pearson, args: {a: *tenths, b: [0.7, 0.7, 0.7]}}
        why: A constant has no correlation with anything.
        expect: {outcome: error}
      - {call: {op: inference.skewness, args: {x: *tenths}}, expect: {outcome: error}}
      - {call: {op: inference.kurtosis, args: {x: *tenths}}, expect: {outcome: error}}
      - {call: {op: inference.zscore, args: {x: *tenths}}, expect: {outcome: error}}
    controls:
      - call: {op: inference.welch_t_test, args: {a: *tenths, b: [0.1, 1.1, 2.1]}}
        select: statistic
        expect: {close_to: -1.7320508, within: 1e-6}
      - call: {op: inference.zscore, args: {x: [1e-20, 3e-20]}}
        expect: {close_to: [-1, 1], within: 1e-9}
    covers:
      constant-sample:
        [inference.welch_t_test, inference.pearson, inference.skewness, inference.kurtosis,
         inference.zscore]
      one-sample-constant: [inference.welch_t_test]
    also_clears: [mesh-links-constant-series]
    remedy:
      fix: code
      how: >-
        In the private `mean` of `inference.rs`, return the first value if all values equal it. The
        five guards then see a variance of exactly 0.
      tried: >-
        The tests of this finding then passed. No signature changes.

  - id: mesh-links-constant-series
    part_of: constant-mean-rounds
    title: "`ix_mesh_correlate` reports a perfect correlation between two constant series"
    harm: >-
      Two metrics that never change get a correlation of 1 or −1, and so an edge, which alters the
      components and can alter the hub.
    cause: >-
      The handler means to give a constant series the correlation 0, and relies on `pearson` to
      refuse it. `pearson` misses a constant whose mean rounds, such as 0.1.
    reach: >-
      The server refuses every call to this tool for want of approval, so we called its handler as a
      Rust function. A client meets the fault only once the tool is let through.
    rating: {reached_by: rust-caller, effect: wrong-answer, input: unusual}
    workaround: Leave out every series whose values are all the same.
    witnesses:
      - call: {op: handler.mesh_correlate, args: {series: [*tenths, [0.7, 0.7, 0.7]]}}
        select: correlation.0.1
        label: the correlation of the two series
        why: It is what the handler gives for constants such as 1 and 7.
        expect: {close_to: 0, within: 1e-9}
    controls:
      - call: {op: handler.mesh_correlate, args: {series: [[1, 2, 3], [6, 4, 2]]}}
        select: correlation.0.1
        expect: {close_to: -1, within: 1e-9}
    covers: {constant-series: [handler.mesh_correlate]}
    remedy:
      fix: code
      how: In the private `mean` of `inference.rs`, return the first value if all values equal it.
      tried: >-
        The tests of this finding then passed. No signature changes.

  - id: scaler-divides-by-rounding-error
    part_of: constant-mean-rounds
    title: "`StandardScaler` divides a constant column by its rounding error"
    harm: >-
      If a column was always 0.1 in training, a later 0.2 is scaled to 7e15 and swamps every other
      feature.
    cause: >-
      A constant column should get the unit 1, and IX tests for a deviation of exactly 0. The mean
      of three times 0.1 is off in its last digit, so the deviation is 1.4e-17.
      `correlation_matrix` can be misled in the same way, but only by a large constant.
    reach: "`ix_ml_pipeline` uses this scaler for `normalize`, and `ix_ml_predict` applies it to new rows."
    rating: {reached_by: tool-user, effect: wrong-answer, input: unusual, promised: true}
    tools: [ix_ml_pipeline, ix_ml_predict]
    workaround: Remove constant columns before you train with `normalize`.
    claims: [scaler-gives-constant-column-unit-one]
    witnesses:
      - call: {op: preprocessing.standard_scaler, args: {x: [[0.1], [0.1], [0.1]], new_rows: [[0.2]]}}
        select: new_scaled.0.0
        label: the scaled value of 0.2
        why: The mean is 0.1 and the unit is 1.
        expect: {close_to: 0.1, within: 1e-9}
    controls:
      - call: {op: preprocessing.standard_scaler, args: {x: [[1e-20], [3e-20]], new_rows: [[4e-20]]}}
        select: new_scaled.0.0
        expect: {close_to: 2, within: 1e-9}
    covers: {constant-column: [preprocessing.standard_scaler, stats.correlation_matrix]}
    remedy:
      fix: code
      how: >-
        In `StandardScaler::fit` and `covariance_matrix`, take a column's first value as its mean
        if all its values are equal.
      tried: >-
        The tests of this finding then passed. No signature changes.

  - id: minkowski-large-order
    title: "`minkowski` gives 1 for the order infinity, and infinity or 0 for a large order"
    harm: >-
      With the order infinity, any two different points are at distance 1. With the order 100, a
      gap of 4,000 gives infinity and a gap of 0.0001 gives 0.
    cause: >-
      The gaps are raised to the order without being scaled first, which leaves the range of
      doubles. For the order infinity, their sum is then raised to the power 0.
    reach: The SQL function `ix_minkowski` passes its order straight on. We read that and did not run it.
    rating: {reached_by: tool-user, effect: wrong-answer, input: unusual}
    workaround: Use `chebyshev`, or `ix_chebyshev` in SQL, in place of a very large order.
    leads: [minkowski-infinite-order, minkowski-overflow]
    reported: [*lesson_4]
    witnesses:
      - call: {op: distance.minkowski, args: {a: [0, 0], b: [3000, 4000], p: 100}}
        why: For a large order, the distance is close to the largest gap.
        expect: {close_to: 4000, within: 1e-6}
      - call: {op: distance.minkowski, args: {a: [0, 0], b: [3, 4], p: Infinity}}
        right: 4, or an error
        expect: {judged: agrees}
    controls:
      - call: {op: distance.minkowski, args: {a: [0, 0], b: [3, 4], p: 2}}
        expect: {close_to: 5, within: 1e-12}
      - call: {op: distance.minkowski, args: {a: [3, 4], b: [3, 4], p: 3}}
        expect: {equals: 0}
    covers: {infinite-order: [distance.minkowski], power-out-of-range: [distance.minkowski]}
    remedy:
      fix: code
      how: >-
        Find the largest gap first, and return it if it is 0. Otherwise divide each gap by it
        before the power, and multiply the result by it.
      tried: >-
        The tests of this finding then passed. No signature changes.

  - id: entropy-total-overflows
    title: The entropy of weights whose total overflows is given as 0
    harm: Two equal weights of 1e308 get the entropy 0 in place of ln 2, with no error.
    cause: The total is infinite, so every share becomes 0. The two divergences share this step.
    reach: >-
      The SQL functions `ix_entropy`, `ix_kl` and `ix_js` reach it too, but we rate it for a Rust
      caller, since counts and shares in a table come nowhere near 1e308.
    rating: {reached_by: rust-caller, effect: wrong-answer, input: unusual}
    leads: [entropy-overflow]
    reported: [*lesson_10]
    witnesses:
      - call: {op: inference.shannon_entropy, args: {p: [1e308, 1e308]}}
        expect: {close_to: 0.69314718, within: 1e-8}
      - call: {op: inference.kl_divergence, args: {p: [1e308, 1e308], q: [1, 3]}}
        expect: {close_to: 0.14384104, within: 1e-8}
    controls:
      - call: {op: inference.shannon_entropy, args: {p: [5, 5, 0]}}
        expect: {close_to: 0.69314718, within: 1e-8}
    covers:
      total-overflows: [inference.shannon_entropy]
      either-total-overflows: [inference.kl_divergence, inference.js_divergence]
      overflow-hides-infinity: [inference.kl_divergence]
    remedy:
      fix: code
      how: "In `normalize`, divide the weights by the largest before adding them up."
      tried: >-
        The tests of this finding then passed. No signature changes.

  - id: ks-is-not-scipys-method
    title: "`ks_two_sample` names a method of SciPy whose p-values it does not give"
    harm: >-
      For two samples of five, IX can give 0.036 where that method gives 0.080 and the exact
      p-value is 0.079, so a reader who trusts the name sees significance where there is none.
    cause: >-
      IX computes Kolmogorov's limit with Stephens' correction, as its comment says, and does so
      correctly. The same comment equates this with SciPy's `asymp`, which in SciPy 1.17 is the
      distribution for one sample of the effective size.
    rating: {reached_by: rust-caller, effect: misleading-text}
    leads: [ks-not-the-named-method]
    reported: [*lesson_9]
    claims: [ks-is-scipys-asymptotic-method]
    remedy:
      fix: text
      how: Leave SciPy out of the comment, and say that the p-value can be too small for small samples.
      otherwise: Count the exact p-value for small samples.

  - id: mesh-takes-unequal-series
    title: "`ix_mesh_correlate` treats series of different lengths as uncorrelated"
    harm: A series that lacks one value silently loses all its edges.
    cause: Every error of `pearson` becomes a correlation of 0, also that for unequal lengths.
    part_of: tool-input-unchecked
    reach: >-
      The server refuses calls to this tool until they are approved, so we called the Rust function
      behind it.
    rating: {reached_by: rust-caller, effect: wrong-answer, input: invalid}
    workaround: Check that all series are equally long.
    witnesses:
      - call: {op: handler.mesh_correlate, args: {series: [[1, 2, 3, 4], [1, 2, 3]]}}
        why: The schema asks for series of equal length.
        expect: {outcome: error}
    controls:
      - call: {op: handler.mesh_correlate, args: {series: [[1, 2, 3], [1, 2, 3]]}}
        select: components
        expect: {equals: [0, 0]}
    covers: {ragged-rows: [handler.mesh_correlate]}
    remedy: {fix: code, how: Refuse the call if any series differs in length from the first.}

  - id: cosine-of-tiny-vector
    title: "`ix_distance` calls a vector shorter than 1e-12 perpendicular to everything"
    harm: Two equal vectors in a very small unit get the cosine distance 1 in place of 0.
    cause: >-
      `cosine_similarity` returns 0 for a norm below 1e-12. The crate's contract says so, and
      callers may rely on it, but the tool's description does not.
    part_of: fixed-threshold
    rating: {reached_by: tool-user, effect: wrong-answer, input: unusual, disclosed: true}
    workaround: Scale the vectors up first, which does not change their cosine.
    witnesses:
      - call: {op: handler.distance, args: {a: [3e-13, 4e-13], b: [3e-13, 4e-13], metric: cosine}}
        select: distance
        expect: {close_to: 0, within: 1e-9}
    covers: {tiny-norm: [handler.distance, distance.cosine_similarity, distance.cosine_distance]}
    remedy:
      fix: code
      how: In the handler, divide each vector by its largest entry. The crate's contract can stay.

  - id: correlation-of-small-units
    title: "`correlation_matrix` gives 0 for columns whose spread is below about 1e-6"
    harm: Data in a small unit, such as nanoseconds written as seconds, get a matrix of zeros.
    cause: >-
      The product of two standard deviations is compared with 1e-12. The crate's contract states
      this, and `pearson` has no such limit.
    part_of: fixed-threshold
    rating: {reached_by: rust-caller, effect: wrong-answer, input: ordinary, disclosed: true}
    witnesses:
      - call: {op: stats.correlation_matrix, args: {x: [[1e-7, 2e-7], [2e-7, 4e-7]]}}
        select: "0.1"
        label: the correlation of the two columns
        expect: {close_to: 1, within: 1e-9}
    covers: {small-spread: [stats.correlation_matrix]}
    remedy: {fix: code, how: "Give 0 only where a column is constant, and say so in the contract."}

  - id: scalers-panic-on-another-width
    title: The scalers panic on rows of another width, or stretch them to fit
    harm: >-
      Rows with a column too many end the caller's thread, and rows of one column are silently
      copied into every column.
    cause: >-
      `transform` subtracts the stored centres without comparing widths, although that of
      `MinMaxScaler` returns a `Result`. The crate's contract says that no function panics on the
      shape of its input; that sentence is judged as `linalg-contract-no-panic`.
    rating: {reached_by: rust-caller, effect: failure, input: invalid}
    witnesses:
      - call:
          op: preprocessing.min_max_scaler
          args: {x: *two_columns, new_rows: [[1, 2, 3]], lo: 0, hi: 1}
        expect: {outcome: error}
    controls:
      - call:
          op: preprocessing.min_max_scaler
          args: {x: *two_columns, new_rows: [[2, 3]], lo: 0, hi: 1}
        select: new_scaled.0
        expect: {close_to: [0.5, 0.25], within: 1e-12}
    covers: {sizes-differ: [preprocessing.min_max_scaler, preprocessing.standard_scaler]}
    remedy:
      fix: code
      how: >-
        Return `DimensionMismatch` from `MinMaxScaler::transform`. The two methods of
        `StandardScaler` need a `Result` for that, or an exception in the contract.

  - id: mann-whitney-p-is-zero
    title: "`mann_whitney_u` gives a p-value of exactly 0 where it is below 1e-16"
    harm: No decision changes, but the logarithm of the p-value is infinite.
    cause: The tail is computed as 1 minus the error function, which rounds to 1.
    rating: {reached_by: rust-caller, effect: slight}
    leads: [mann-whitney-zero-p]
    reported: [*lesson_9]
    witnesses:
      - call: {op: inference.mann_whitney_u, args: {a: {runs: [[0, 50]]}, b: {runs: [[1, 50]]}}}
        select: p_value
        right: about 2.6e-23
        expect: {between: [1e-24, 1e-22]}
    covers: {tail-rounds-to-zero: [inference.mann_whitney_u]}
    remedy:
      fix: code
      how: In `normal_sf`, use the product that `erf` subtracts from 1, without the two subtractions.

  - id: cosine-leaves-its-range
    title: The cosine distance of a vector from itself can be −2e-16
    harm: A caller who takes its square root gets NaN.
    cause: The quotient rounds to just above 1, and is not clamped as that of `pearson` is.
    rating: {reached_by: tool-user, effect: slight}
    leads: [cosine-negative]
    reported: [*lesson_13]
    claims: [cosine-distance-between-0-and-2]
    witnesses:
      - call: {op: handler.distance, args: {a: [1, 1, 1], b: [1, 1, 1], metric: cosine}}
        select: distance
        expect: {between: [0, 1e-15]}
    remedy: {fix: code, how: Clamp the similarity to the range from −1 to 1.}

  - id: median-panics-on-nan
    title: "`median` panics on a list that holds NaN"
    harm: A Rust caller with a missing value gets a panic from a function that returns a `Result`.
    cause: The sort unwraps each comparison. JSON has no NaN, so `ix_stats` cannot reach this.
    rating: {reached_by: rust-caller, effect: failure, input: invalid}
    leads: [median-nan-panics]
    witnesses:
      - {call: {op: stats.median, args: {x: [1, NaN, 2]}}, expect: {outcome: [ok, error]}}
    covers: {not-finite: [stats.median]}
    remedy: {fix: code, how: Return `InvalidParameter` if any value is NaN.}

  - id: chebyshev-ignores-nan
    title: "`chebyshev` passes over a coordinate that is NaN"
    harm: A point with a missing coordinate can be at distance 0, where the other distances give NaN.
    cause: Rust's `f64::max` returns the other number when one is NaN.
    rating: {reached_by: rust-caller, effect: wrong-answer, input: invalid}
    leads: [chebyshev-drops-nan]
    reported: [*lesson_13]
    witnesses:
      - call: {op: distance.chebyshev, args: {a: [NaN, 0], b: [0, 0]}}
        right: NaN, or an error
        expect: {judged: agrees}
    covers: {nan-ignored: [distance.chebyshev]}
    remedy: {fix: code, how: Keep a NaN in the running maximum.}

dropped:
  - id: uniform-empty-range
    reason: >-
      `uniform_vector` and `uniform_matrix` panic when both ends of the range are equal. That range
      holds no number, the functions have no other way to refuse, and IX's promise not to panic
      speaks only of shapes.
  - id: mesh-hub-among-ties
    reason: >-
      Where every series has the centrality 0, `ix_mesh_correlate` can name as the hub a series that
      has no edge. All series then tie, and the reply shows that.
