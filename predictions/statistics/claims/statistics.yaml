format: 1
title: Statistics and distances
claims:
  - id: distances-refuse-unequal-lengths
    kind: contract
    says: Each distance returns an error, and does not panic, for vectors of different lengths.
    probes:
      - {call: {op: distance.euclidean, args: &unequal {a: [1, 2], b: [1]}}, expect: {outcome: error}}
      - {call: {op: distance.manhattan, args: *unequal}, expect: {outcome: error}}
      - {call: {op: distance.chebyshev, args: *unequal}, expect: {outcome: error}}
      - {call: {op: distance.minkowski, args: {<<: *unequal, p: 3}}, expect: {outcome: error}}
      - {call: {op: distance.cosine_distance, args: *unequal}, expect: {outcome: error}}
  - id: cosine-of-short-vector-is-0
    kind: contract
    says: The cosine similarity is 0, and no error, if either vector is shorter than 1e-12.
    probes:
      - {call: {op: distance.cosine_similarity, args: {a: [0, 0], b: [1, 2]}}, expect: {equals: 0}}
      - {call: {op: distance.cosine_similarity, args: {a: [1], b: [9e-13]}}, expect: {equals: 0}}
  - id: minkowski-orders
    kind: contract
    says: >-
      `minkowski` refuses an order below 1, and gives the Manhattan distance for 1 and the
      Euclidean one for 2.
    probes:
      - {call: {op: distance.minkowski, args: {a: [0, 0], b: [3, 4], p: 0.99}}, expect: {outcome: error}}
      - call: {op: distance.minkowski, args: {a: [0, 0], b: [3, 4], p: 1}}
        expect: {close_to: 7, within: 1e-12}
      - call: {op: distance.minkowski, args: {a: [0, 0], b: [3, 4], p: 2}}
        expect: {close_to: 5, within: 1e-12}
  - id: cosine-distance-between-0-and-2
    kind: contract
    says: The cosine distance is 1 minus the similarity, and so lies between 0 and 2.
    probes:
      - call: {op: distance.cosine_distance, args: {a: [3, 4], b: [-3, -4]}}
        expect: {close_to: 2, within: 1e-12}
      - call: {op: distance.cosine_distance, args: {a: [1, 1, 1], b: [1, 1, 1]}}
        expect: {between: [0, 2]}
  - id: summaries-refuse-empty-lists
    kind: contract
    says: The mean, variance, deviation, median and extremes of an empty list are errors.
    probes:
      - {call: {op: stats.mean, args: {x: []}}, expect: {outcome: error}}
      - {call: {op: stats.variance, args: {x: []}}, expect: {outcome: error}}
      - {call: {op: stats.std_dev, args: {x: []}}, expect: {outcome: error}}
      - {call: {op: stats.median, args: {x: []}}, expect: {outcome: error}}
      - {call: {op: stats.min_max, args: {x: []}}, expect: {outcome: error}}
  - id: two-variances
    kind: contract
    says: >-
      `variance` divides by the number of values. `sample_variance` divides by one less, and
      refuses a single value.
    general: [stats.variance, stats.sample_variance]
    probes:
      - {call: {op: stats.variance, args: {x: [1, 3]}}, expect: {close_to: 1, within: 1e-12}}
      - {call: {op: stats.sample_variance, args: {x: [1, 3]}}, expect: {close_to: 2, within: 1e-12}}
      - {call: {op: stats.sample_variance, args: {x: [1]}}, expect: {outcome: error}}
  - id: correlation-of-no-spread-is-0
    kind: contract
    says: "`correlation_matrix` gives 0, and not NaN, where its denominator is below 1e-12."
    probes:
      - call: {op: stats.correlation_matrix, args: {x: [[1, 5], [2, 5], [4, 5]]}}
        select: "1"
        expect: {equals: [0, 0]}
  - id: seeds-repeat
    kind: contract
    says: The random helpers that take a seed give the same output for the same seed.
    general: [random.shuffle_indices, random.sample_indices]
    probes:
      - call: {op: random.sample_indices, args: {n: 20, k: 5, seed: 7, runs: 3}}
        select: repeats
        expect: {equals: true}
  - id: sql-refuses-constant-samples
    kind: comment
    says: >-
      The SQL functions for skewness, kurtosis and Pearson's correlation wrap those of `ix-math`,
      and give an error for constant data.
    probes:
      - {call: {op: inference.skewness, args: {x: [2, 2, 2]}}, expect: {outcome: error}}
      - {call: {op: inference.skewness, args: {x: [0.1, 0.1, 0.1]}}, expect: {outcome: error}}
      - call: {op: inference.pearson, args: {a: [0.1, 0.1, 0.1], b: [0.7, 0.7, 0.7]}}
        expect: {outcome: error}
  - id: scaler-gives-constant-column-unit-one
    kind: comment
    says: "`StandardScaler` uses 1 as the deviation of a column that does not vary."
    probes:
      - call: {op: preprocessing.standard_scaler, args: {x: [[0.1], [0.1], [0.1]], new_rows: [[0.2]]}}
        select: stds
        expect: {equals: [1]}
  - id: ks-is-scipys-asymptotic-method
    kind: comment
    says: The p-value of `ks_two_sample` is that of SciPy's method `asymp`.
    probes:
      - call: {op: inference.ks_two_sample, args: {a: [1, 2, 3, 4, 5], b: [4.5, 5.5, 6.5, 7.5, 8.5]}}
        select: p_value
        expect: {close_to: 0.08, within: 0.002}
  - id: stats-tool-summarises
    kind: schema
    says: "`ix_stats` gives the mean, standard deviation, extremes and median of a list."
    general: [handler.stats]
    probes:
      - {call: {op: handler.stats, args: {data: [2, 4, 4, 4, 5, 5, 7, 9]}}, expect: {judged: agrees}}
  - id: distance-tool-has-three-metrics
    kind: schema
    says: "`ix_distance` gives the Euclidean, cosine or Manhattan distance of two vectors."
    general: [handler.distance]
    exceptions: [cosine-of-tiny-vector]
    probes:
      - call: {op: handler.distance, args: {a: [1, 2], b: [4, 6], metric: euclidean}}
        expect: {judged: agrees}
      - call: {op: handler.distance, args: {a: [1, 2], b: [4, 6], metric: cosine}}
        expect: {judged: agrees}
      - call: {op: handler.distance, args: {a: [1, 2], b: [4, 6], metric: manhattan}}
        expect: {judged: agrees}
  - id: mesh-tool-links-correlated-series
    kind: schema
    says: >-
      `ix_mesh_correlate` links the series whose correlation reaches the threshold in size, 0.5 by
      default, and gives that graph's betweenness, components and hub.
    general: [handler.mesh_correlate]
    exceptions: [mesh-links-constant-series, mesh-takes-unequal-series]
    probes:
      - call:
          op: handler.mesh_correlate
          args: {series: [[1, -1, 1, -1], [2, 0, 0, -2], [1, 1, -1, -1]]}
        select: hub
        expect: {equals: 1}
