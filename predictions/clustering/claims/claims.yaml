format: 1
title: The contracts of ix-unsupervised, and the schemas of the clustering tools
models:
  pairs: &pairs [[1], [2], [8], [9]]
  line: &line [[0], [1], [2], [10], [11], [12], [30]]
claims:
  - id: contract-dbscan-labels
    kind: contract
    says: DBSCAN labels noise 0, and numbers its clusters from 1 in the order of the rows.
    probes:
      - call: {op: dbscan.predict, args: {data: *line, new_rows: [[0]], eps: 1, min_points: 2}}
        select: labels
        expect: {equals: [1, 1, 1, 2, 2, 2, 0]}
  - id: contract-dbscan-nearest-core
    kind: contract
    says: DBSCAN gives a new row the cluster of its nearest core row, or noise if none is within eps.
    probes:
      - call:
          op: dbscan.predict
          args: {data: [[0], [0.1], [0.2], [0.4], [1.3]], new_rows: [[2.2]], eps: 1, min_points: 4}
        select: predictions
        expect: {equals: [0]}
  - id: contract-dbscan-single-cluster
    kind: contract
    says: With a `min_points` of 0, DBSCAN returns a single cluster.
    probes:
      - call: {op: dbscan.predict, args: {data: [[0], [10]], new_rows: [[0]], eps: 1, min_points: 0}}
        select: labels
        expect: {equals: [1, 1]}
  - id: contract-dbscan-all-noise
    kind: contract
    says: With a `min_points` above the number of rows, every row is noise.
    probes:
      - call: {op: dbscan.predict, args: {data: *pairs, new_rows: [[1]], eps: 20, min_points: 5}}
        select: labels
        expect: {equals: [0, 0, 0, 0]}
  - id: contract-dbscan-border-goes-first
    kind: contract
    says: A border row that two clusters reach joins the one that comes first in the rows.
    probes:
      - call:
          op: dbscan.predict
          args: {data: [[0], [0], [1], [3], [5], [6], [6]], new_rows: [[0]], eps: 2, min_points: 4}
        select: labels
        expect: {equals: [1, 1, 1, 1, 2, 2, 2]}
  - id: contract-kmeans-panics-on-few-rows
    kind: contract
    says: K-means gives exactly k clusters, or panics if there are fewer than k rows.
    probes:
      - call: {op: kmeans.fit, args: {data: [[1], [2]], new_rows: [[1], [2]], k: 3, seed: 42}}
        expect: {outcome: panic}
  - id: contract-kmeans-panics-on-zero
    kind: contract
    says: K-means panics when k is 0.
    probes:
      - call: {op: kmeans.fit, args: {data: *pairs, new_rows: *pairs, k: 0, seed: 42}}
        expect: {outcome: panic}
  - id: contract-kmeans-state-predicts
    kind: contract
    says: A k-means model that is loaded from its saved state predicts without another fit.
    probes:
      - call: {op: kmeans.fit, args: {data: *pairs, new_rows: [[0], [10]], k: 2, seed: 42}}
        expect: {judged: agrees}
  - id: contract-mixture-starts-from-kmeans
    kind: contract
    says: A Gaussian mixture is fitted by EM from a start that k-means gives.
    probes:
      - call: {op: handler.gmm, args: {data: [[41], [21], [20], [22], [0], [42], [2], [40], [1]], k: 3}}
        select: covariances
        label: the variances of the three components
        why: K-means finds the three groups, and EM then stays with them.
        expect: {close_to: 2/3, within: 1e-3}
  - id: schema-kmeans-seed
    kind: schema
    says: The `seed` of `ix_kmeans` seeds its random choices.
    probes:
      - call: {op: handler.kmeans, args: {data: [[0, 0], [0, 1], [4, 0], [4, 1]], k: 2, seed: 3}}
        select: inertia
        why: The library gives this inertia with the same seed.
        expect: {close_to: 16, within: 1e-12}
  - id: schema-dbscan-reply
    kind: schema
    says: >-
      `ix_dbscan` counts a row among its own neighbours, needs four of them by default, and leaves
      the noise out of its count of clusters.
    general: [handler.dbscan]
    probes:
      - call: {op: handler.dbscan, args: {data: [[0], [1], [2], [3], [30]], eps: 3}}
        expect: {equals: {labels: [1, 1, 1, 1, 0], n_clusters: 1, n_noise: 1, eps: 3, min_points: 4}}
  - id: schema-silhouette-score
    kind: schema
    says: "`ix_silhouette` gives the mean silhouette of the rows, and 0 for fewer than two clusters."
    general: [handler.silhouette]
    probes:
      - call: {op: handler.silhouette, args: {data: *pairs, labels: [0, 0, 1, 1]}}
        select: score
        expect: {close_to: 167/195, within: 1e-12}
      - call: {op: handler.silhouette, args: {data: *pairs, labels: [1, 1, 1, 1]}}
        select: score
        expect: {close_to: 0, within: 0}
  - id: schema-mixture-reply
    kind: schema
    says: >-
      `ix_gmm` gives each row's probabilities of the components, which total 1, and labels the row
      with the likeliest.
    exceptions: [mixture-density-overflows]
    probes:
      - call: {op: handler.gmm, args: {data: *line, k: 2}}
        expect: {judged: agrees}
dropped:
  - id: clustering-contracts-not-probed
    reason: >-
      The contracts on threads and memory, and on predicting before a fit, were not tested. Nor was
      the one on a mixture's `predict_proba`, since `GMM` has no such method.
