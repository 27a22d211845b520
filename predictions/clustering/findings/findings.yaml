format: 1
models:
  lesson: &lesson
    by: lesson 18 of the mathematics course
    url: https://github.com/GuitarAlchemist/Demerzel/blob/e2f1d73dba799315db9b9b8114da552c64bdba7a/state/streeling/courses/mathematics/en/mat-018-clustering-density-validity.md
  journal: &journal
    by: the journal of the course machine-learning-ix
    url: https://github.com/spareilleux/learn/blob/0bd1b677527161816bef6e74985e1a5c20e33b64/src/content/docs/machine-learning-ix/journal.md
  pairs: &pairs [[1], [2], [8], [9]]
  rectangle: &rectangle [[0, 0], [0, 1], [4, 0], [4, 1]]
  mixed: &mixed
    call: {op: handler.gmm, args: {data: *pairs, k: 2}}
    select: covariances
    expect: {close_to: 0.25, within: 1e-4}
  clustered: &clustered
    call: {op: handler.kmeans, args: {data: *pairs, k: 2}}
    select: inertia
    expect: {close_to: 1, within: 1e-12}
findings:
  - id: mixture-starts-at-random-rows
    title: "`ix_gmm` can return identical components, or merge groups that lie far apart"
    harm: >-
      On the values 1 and 9, three times each, both components have the mean 5, and every row gets
      the same label. Of three tight groups around 1, 21 and 41, the last two are merged.
    cause: >-
      The means start at rows that are picked at random, where the contract promises a start from
      k-means. Two rows with equal values start two components that can never part.
    rating: {reached_by: tool-user, effect: wrong-answer, input: ordinary, promised: true}
    workaround: >-
      Try several values of `seed`, and prefer the fit whose means are nearest to the centroids that
      `ix_kmeans` finds.
    leads: [gmm-identical-components, gmm-start-not-kmeans]
    reported: [*lesson]
    claims: [contract-mixture-starts-from-kmeans]
    witnesses:
      - call: {op: handler.gmm, args: {data: [[9], [1], [1], [9], [1], [9]], k: 2}}
        select: covariances
        label: the variances of the two components
        why: One component belongs on the ones and the other on the nines, where nothing varies.
        expect: {between: [0, 0.2]}
    controls: [*mixed]
    covers: {equal-starts: [gmm.fit, handler.gmm]}
    remedy:
      fix: code
      how: Start the means at the centroids that `KMeans` finds with the same seed.
      tried: >-
        The tests of this finding then passed. A short search of the repaired code found nothing
        new.

  - id: kmeans-panics-on-zero-clusters
    part_of: panic-silences-server
    title: "`ix_kmeans` and `ix_ml_pipeline` panic when k is 0"
    harm: One call with a k of 0 silences the server.
    cause: The schema of `ix_kmeans` asks for a k of at least 1, but neither handler checks it.
    rating: {reached_by: tool-user, effect: outage, input: invalid}
    workaround: Check that `k` is at least 1 before the call.
    tools: [ix_ml_pipeline]
    leads: [kmeans-zero-k]
    reported: [*lesson]
    witnesses:
      - call: {op: handler.kmeans, args: {data: [[1], [2]], k: 0}}
        expect: {outcome: error}
      - call:
          op: handler.ml_pipeline
          args: {source: {type: inline, data: [[1], [2], [3], [4], [5]]}, model_params: {k: 0}}
        expect: {outcome: error}
    controls: [*clustered]
    covers: {no-clusters: [handler.kmeans, handler.ml_pipeline]}
    remedy:
      fix: code
      how: "Reply with an error when k is 0, as `ix_gmm` does."
      tried: >-
        Both tools then replied with an error, and the finding's other test still passed.

  - id: mixture-density-overflows
    title: "`ix_gmm` returns weights near 0 and means of 0 for a wide table of large values"
    harm: >-
      With 30 columns of amounts such as house prices, the weights total 5e-11, and every row gets
      the same label.
    cause: >-
      The density is divided by the product of the columns' variances, which overflows. Every
      density is then 0, and no row is given to any component. With 300 columns, standardised
      values can meet the same end. From about 55 columns on, the product can also underflow, for a
      component that holds one row, and the log-likelihood is then wrong.
    rating: {reached_by: tool-user, effect: wrong-answer, input: unusual}
    workaround: Standardise each column, keep to 50 columns, and check that the weights total 1.
    witnesses:
      - call:
          op: handler.gmm
          args:
            k: 2
            data:
              - [100000, 100000, 100000, 100000, 100000, 100000, 100000, 100000, 100000, 100000,
                 100000, 100000, 100000, 100000, 100000, 100000, 100000, 100000, 100000, 100000,
                 100000, 100000, 100000, 100000, 100000, 100000, 100000, 100000, 100000, 100000]
              - [110000, 110000, 110000, 110000, 110000, 110000, 110000, 110000, 110000, 110000,
                 110000, 110000, 110000, 110000, 110000, 110000, 110000, 110000, 110000, 110000,
                 110000, 110000, 110000, 110000, 110000, 110000, 110000, 110000, 110000, 110000]
              - [900000, 900000, 900000, 900000, 900000, 900000, 900000, 900000, 900000, 900000,
                 900000, 900000, 900000, 900000, 900000, 900000, 900000, 900000, 900000, 900000,
                 900000, 900000, 900000, 900000, 900000, 900000, 900000, 900000, 900000, 900000]
              - [910000, 910000, 910000, 910000, 910000, 910000, 910000, 910000, 910000, 910000,
                 910000, 910000, 910000, 910000, 910000, 910000, 910000, 910000, 910000, 910000,
                 910000, 910000, 910000, 910000, 910000, 910000, 910000, 910000, 910000, 910000]
        select: weights
        why: The four rows form two pairs.
        expect: {close_to: [0.5, 0.5], within: 1e-6}
    controls: [*mixed]
    covers: {density-out-of-range: [gmm.fit, handler.gmm]}
    remedy:
      fix: code
      how: Work with logarithms of the densities, and subtract the largest before normalising a row.

  - id: mixture-variance-floor
    part_of: fixed-threshold
    title: "`ix_gmm` raises every variance below 1e-6 to that value"
    harm: >-
      Groups that are less than about 0.001 apart are merged, however tight each is. scikit-learn
      has a similar default, but lets its callers change it.
    rating: {reached_by: tool-user, effect: wrong-answer, input: unusual}
    workaround: Standardise each column before the call.
    leads: [gmm-small-units]
    reported: [*lesson]
    witnesses:
      - call: {op: handler.gmm, args: {data: [[1.0e-4], [2.0e-4], [8.0e-4], [9.0e-4]], k: 2}}
        select: covariances
        why: The values 1, 2, 8 and 9 give two variances of 0.25, and these are 10,000 times smaller.
        expect: {close_to: 2.5e-9, within: 1.0e-10}
    controls: [*mixed]
    covers: {variance-floor: [gmm.fit, handler.gmm]}
    remedy: {fix: code, how: Make the floor a small share of the whole column's variance.}

  - id: kmeans-stops-early-in-small-units
    part_of: fixed-threshold
    title: K-means stops as soon as its centroids move by less than 1e-5
    harm: On data in small units it stops after one round, with centroids that are not the means.
    reach: Rust callers can change the tolerance. The users of the tools cannot.
    rating: {reached_by: tool-user, effect: wrong-answer, input: unusual}
    workaround: Multiply the data by a factor that brings them near 1.
    tools: [ix_ml_pipeline]
    leads: [kmeans-small-units]
    reported: [*lesson]
    witnesses:
      - call:
          op: handler.kmeans
          args: {data: [[0], [1.0e-6], [2.0e-6], [8.0e-6], [9.0e-6], [1.5e-5], [1.9e-5], [2.5e-5]], k: 2}
        select: inertia
        why: IX finds an inertia of 120.67 for the same data times a million.
        expect: {between: [0, 1.21e-10]}
    controls: [*clustered]
    covers: {tiny-moves: [kmeans.fit, handler.kmeans]}
    remedy: {fix: code, how: Multiply the tolerance by the variance of the data.}

  - id: kmeans-empty-cluster-at-origin
    title: K-means moves the centroid of an empty cluster to the origin
    harm: The reply then holds a centroid that can be far from all the data.
    cause: The new centroids start as zeros, and one without rows is left so.
    reach: >-
      In the example, k exceeds the number of different rows, and the labels are right. The lesson
      on clustering reads a later IX, in which such a centroid stays where it was.
    rating: {reached_by: tool-user, effect: wrong-answer, input: unusual}
    workaround: Ignore a centroid that no label names.
    leads: [kmeans-empty-cluster-origin]
    reported: [*journal]
    witnesses:
      - call: {op: handler.kmeans, args: {data: [[10], [10], [14], [14]], k: 3}}
        select: centroids
        expect: {between: [10, 14]}
    controls: [*clustered]
    covers: {empty-cluster: [kmeans.fit, handler.kmeans]}
    remedy:
      fix: code
      how: Keep the old centroid of a cluster that has no rows.
      tried: >-
        The tests of this finding then passed.

  - id: dbscan-predicts-from-border-rows
    title: DBSCAN puts a new row in a cluster that only a border row reaches
    harm: A row that the fit itself calls noise can be predicted to belong to a cluster.
    cause: "`predict` looks for the nearest row that is not noise, and not for the nearest core row."
    rating: {reached_by: rust-caller, effect: wrong-answer, input: ordinary, promised: true}
    leads: [dbscan-predict-border]
    reported: [*lesson]
    claims: [contract-dbscan-nearest-core]
    witnesses:
      - call:
          op: dbscan.predict
          args: {data: [[0], [0.1], [0.2], [0.4], [1.3]], new_rows: [[2.2]], eps: 1, min_points: 4}
        select: predictions
        why: The nearest core row is 0.4, which is 1.8 away.
        expect: {equals: [0]}
    controls:
      - call:
          op: dbscan.predict
          args: {data: [[0], [0.1], [0.2], [0.4], [1.3]], new_rows: [[0.5]], eps: 1, min_points: 4}
        select: predictions
        expect: {equals: [1]}
    covers: {nearest-is-a-border-row: [dbscan.predict]}
    remedy: {fix: code, how: "Record the core rows in `fit`, and have `predict` look at those alone."}

  - id: kmeans-ignores-seed
    part_of: tool-parameter-ignored
    title: "`ix_kmeans` ignores its `seed`"
    harm: A client that tries several seeds to escape a poor clustering gets the same one each time.
    reach: The lesson on clustering reads a later IX, in which the tool reads its seed.
    rating: {reached_by: tool-user, effect: misleading-text}
    workaround: To get another start, put the rows in another order.
    leads: [kmeans-seed-ignored]
    reported: [*journal]
    claims: [schema-kmeans-seed]
    witnesses:
      - call: {op: handler.kmeans, args: {data: *rectangle, k: 2, seed: 3}}
        select: inertia
        why: With the seed 3, the library splits this rectangle along its long side.
        expect: {close_to: 16, within: 1e-12}
    controls:
      - call: {op: kmeans.fit, args: {data: *rectangle, new_rows: *rectangle, k: 2, seed: 3}}
        select: inertia
        expect: {close_to: 16, within: 1e-12}
      - *clustered
    remedy:
      fix: code
      how: "Read `seed` in the handler, with 42 as its default."
      tried: >-
        The tests of this finding then passed.

  - id: mixture-accepts-bad-settings
    part_of: tool-input-unchecked
    title: "`ix_gmm` accepts a `max_iter` of 0 and a negative `seed`"
    harm: With no rounds, the reply presents the random start as a fitted mixture.
    rating: {reached_by: tool-user, effect: wrong-answer, input: invalid}
    workaround: Pass a `max_iter` of at least 1, and a whole `seed` that is not negative.
    reported: [*lesson]
    witnesses:
      - call: {op: handler.gmm, args: {data: *pairs, k: 2, max_iter: 0}}
        expect: {outcome: error}
      - call: {op: handler.gmm, args: {data: *pairs, k: 2, seed: -1}}
        expect: {outcome: error}
    controls: [*mixed]
    covers: {no-rounds: [handler.gmm], malformed-parameter: [handler.gmm]}
    remedy: {fix: code, how: Reply with an error for a value that the schema does not allow.}

  - id: clustering-contracts-misstate-limits
    title: Two contracts of ix-unsupervised misstate what happens at a limit
    harm: >-
      A Rust caller may count on a panic when k exceeds the rows, or on a single cluster when
      `min_points` is 0, and gets neither.
    cause: >-
      K-means leaves the spare clusters empty, as another line of the contracts says. With
      `min_points` 0 every row is a core row, but rows that are far apart still form separate clusters.
    rating: {reached_by: rust-caller, effect: misleading-text}
    claims: [contract-kmeans-panics-on-few-rows, contract-dbscan-single-cluster]
    remedy:
      fix: text
      how: Drop the promise of a panic, and say that a `min_points` of 0 leaves no noise.

  - id: mixture-hangs-on-few-rows
    title: "`GMM::fit` never returns when there are fewer rows than components"
    harm: A Rust caller's thread spins for ever. The tool refuses such a call, and is safe.
    cause: It draws rows until it has k different ones.
    rating: {reached_by: rust-caller, effect: outage, input: invalid}
    leads: [gmm-hangs]
    reported: [*lesson]
    witnesses:
      - call: {op: gmm.fit, args: {data: [[1], [2]], k: 3, seed: 42}}
        expect: {judged: agrees}
        right: a panic or a fit
    covers: {more-components-than-rows: [gmm.fit]}
    remedy: {fix: code, how: Assert that k is at most the number of rows.}
