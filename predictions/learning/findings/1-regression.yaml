format: 1
models:
  lesson: &lesson
    by: lesson 7 of the mathematics course
    url: https://github.com/GuitarAlchemist/Demerzel/blob/68dc747df10e35628aadffe9502ae4bde23bf698/state/streeling/courses/mathematics/en/mat-007-least-squares-regularisation.md
  line: &line
    call: {op: handler.linear_regression, args: {x: [[0], [1], [2]], y: [0, 1, 3]}}
    select: predictions
    expect: {close_to: [-1/6, 4/3, 17/6], within: 1e-9}
findings:
  - id: regression-wrong-on-a-total-column
    title: Linear regression returns a meaningless fit when one column is the total of others
    harm: >-
      On a table with a total column, the predictions can be nowhere near the targets, and even of
      the wrong sign, with no error.
    cause: >-
      Such a table makes XᵀX singular. IX notices that only if a pivot is below 1e-12. With values
      above about 10, rounding usually leaves a larger pivot, and IX divides by that rounding error.
    reach: >-
      The crate's contract tells Rust callers to check first that no column depends on the others,
      and says that the fit panics otherwise. The tools neither check this nor mention it.
    rating: {reached_by: tool-user, effect: wrong-answer, input: ordinary, promised: true}
    workaround: Leave out every column that is constant, or a sum or blend of the others.
    tools: [ix_ml_pipeline]
    claims: [contract-singular-regression-panics]
    witnesses:
      - call:
          op: handler.linear_regression
          args:
            x: [[99, 96, 195], [57, 21, 78], [66, 94, 160], [75, 23, 98], [30, 76, 106]]
            y: [292, 99, 255, 119, 183]
        select: predictions
        label: the predictions for the targets 292, 99, 255, 119 and 183
        why: The third column is the sum of the first two, and every best line gives these values.
        expect: {close_to: [291.7013, 98.0965, 255.1538, 119.8771, 183.1713], within: 1e-3}
    controls: [*line]
    covers:
      dependent-columns: [linear_regression.fit, handler.linear_regression, handler.supervised]
    remedy:
      fix: code
      how: >-
        Centre the columns and orthogonalise them one by one. Give the weight 0 to a column of
        which less than about 1e-10 is left.
      otherwise: Compare each pivot with the size of XᵀX, and return an error for a singular one.
      contract: A singular XᵀX would no longer panic.
      tried: >-
        About 35 lines removed this fault and the two others that share its fix. None of 210
        generated fits was then wrong.
    also_clears: [regression-panics, regression-loses-digits]

  - id: regression-refuses-its-own-schema
    title: "`ix_linear_regression` refuses every call that follows its schema"
    harm: A client that sends the table under the required key `X` gets an error and no fit.
    cause: The schema names the key `X`, and the handler reads `x`.
    rating: {reached_by: tool-user, effect: failure, input: ordinary, promised: true}
    workaround: Send the table under the key `x`, or under both `x` and `X`.
    leads: [ols-schema-key]
    reported: [*lesson]
    claims: [schema-regression-keys]
    witnesses:
      - call: {op: handler.linear_regression, args: {X: [[1], [2], [3]], y: [2, 4, 6]}}
        select: weights
        expect: {close_to: [2], within: 1e-9}
    controls: [*line]
    covers: {key-of-the-schema: [handler.linear_regression]}
    remedy:
      fix: code
      how: Read `X` in the handler, and `x` if that is absent, so that today's callers keep working.
      tried: >-
        With that one line changed, the tool took the table under either key.

  - id: regression-panics
    part_of: panic-silences-server
    title: Linear regression panics on indicator columns, constant columns, timestamps and small units
    harm: >-
      A table with one indicator column for each category, or with readings a minute apart, silences
      the server.
    cause: >-
      `fit` unwraps the inverse of XᵀX, which IX refuses when a pivot is below 1e-12. The crate's
      contract warns Rust callers of this for dependent columns, but the three tools check nothing.
      Timestamps and very small values reach that limit although their fit is unique.
    rating: {reached_by: tool-user, effect: outage, input: ordinary}
    workaround: >-
      Standardise the columns, and leave out constant columns and one indicator column of each set.
    leads: [ols-rank-deficient-panics, ols-timestamps, mcp-panic-silences-server]
    reported: [*lesson]
    witnesses:
      - call:
          op: handler.linear_regression
          args: {x: [[1700000000], [1700000060], [1700000120], [1700000180]], y: [20, 21, 22, 23]}
        select: predictions
        label: the predictions for four readings a minute apart
        expect: {close_to: [20, 21, 22, 23], within: 1e-6}
      - call:
          op: handler.linear_regression
          args: {x: [[1, 0], [0, 1], [1, 0], [0, 1]], y: [1, 2, 1.2, 2.2]}
        label: a fit to two indicator columns
        expect: {outcome: [ok, error]}
      - call:
          op: handler.ml_pipeline
          args:
            source:
              type: inline
              data: [[1, 0, 1.5], [0, 1, 2.5], [1, 0, 1.7], [0, 1, 2.7], [1, 0, 1.6], [0, 1, 2.6]]
              target_column: 2
        expect: {outcome: [ok, error]}
    controls: [*line]
    covers:
      singular-panic:
        [linear_regression.fit, handler.linear_regression, handler.supervised, handler.ml_pipeline,
         ml_pipeline.saved_model]
      tiny-columns: [linear_regression.fit, handler.linear_regression, handler.supervised]
    remedy:
      fix: code
      how: >-
        Centre the columns and orthogonalise them one by one, in place of inverting XᵀX. Give the
        weight 0 to a column of which less than about 1e-10 is left.
      contract: A singular XᵀX would no longer panic.
      tried: >-
        All three examples then got an answer, and none of 210 generated fits panicked.
    also_clears: [regression-wrong-on-a-total-column, regression-loses-digits]

  - id: regression-loses-digits
    title: Linear regression misses an exact line when a column is far from 0
    harm: >-
      Three points on a line near a million are each missed by 487, and fits to timestamps are
      wrong from the third or fourth digit on.
    cause: >-
      IX inverts XᵀX without centring the columns. That squares the condition number, which an
      offset makes large.
    rating: {reached_by: tool-user, effect: wrong-answer, input: unusual}
    workaround: Subtract each column's mean before the call.
    tools: [ix_ml_pipeline]
    leads: [ols-offset-silent]
    reported: [*lesson]
    witnesses:
      - call:
          op: handler.linear_regression
          args: {x: [[1000000], [1000001], [1000002]], y: [2000001, 2000003, 2000005]}
        select: predictions
        why: The three points lie on the line y = 2x + 1.
        expect: {close_to: [2000001, 2000003, 2000005], within: 1e-3}
    controls: [*line]
    covers:
      nearly-dependent-columns:
        [linear_regression.fit, handler.linear_regression, handler.supervised]
    remedy:
      fix: code
      how: Subtract the means of the columns and of the target, and work out the bias afterwards.
      otherwise: Orthogonalise the centred columns, so that XᵀX is never formed.
      tried: >-
        We tried the larger fix, and the example then passed.
