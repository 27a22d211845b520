format: 1
models:
  bowl: &bowl {weights: [1], centres: [3], valley: 0, offset: 0}
  descent: &descent {method: sgd, rate: 0.1, momentum: 0, max_iterations: 400, tolerance: 1e-8}
  swarm: &swarm {lo: -10, hi: 10, max_iterations: 200, seed: 42}
  line: &line {x: [[1], [2], [3]], w: [[2]], b: [[0]], y: [[2], [4], [6]]}
  spread: &spread {tool: variance, x: [1, 3], target: 0, mode: train}
  lesson_11: &lesson_11
    by: Lesson MAT-011 of the Streeling mathematics course
    url: https://github.com/GuitarAlchemist/Demerzel/blob/a0fa2c06b39da2b895c0f0201809b5e267efbe99/state/streeling/courses/mathematics/en/mat-011-gradients-reverse-mode-autodiff.md
  lesson_12: &lesson_12
    by: Lesson MAT-012 of the Streeling mathematics course
    url: https://github.com/GuitarAlchemist/Demerzel/blob/38dd6cc0c241b39178f181d77e213ce6ede21a82/state/streeling/courses/mathematics/en/mat-012-iterative-optimisation.md
  journal: &journal
    by: The journal of the machine-learning course in spareilleux/learn
    url: https://github.com/spareilleux/learn/blob/0bd1b677527161816bef6e74985e1a5c20e33b64/src/content/docs/machine-learning-ix/journal.md

findings:
  - id: diverged-run-called-converged
    title: "`ix_optimize` reports a run that diverged as converged"
    harm: >-
      With `sgd` on Rosenbrock's function, the tool returns its starting point, whose value is
      40,016, as a converged result. The minimum is 0.
    cause: >-
      The rate is too large, so within three steps the point flies off to 1e25. There the step of
      1e-7 that estimates the gradient is lost in rounding, so the gradient comes out as exactly 0.
      The loop takes that for convergence, and returns the best point that it saw, which is the
      start. IX defines the flag as its criterion being met, but the gradient is small at no point
      of this run.
    expected: "`converged: false`"
    rating: {reached_by: tool-user, effect: wrong-answer, input: ordinary}
    workaround: >-
      Use `pso` for `rosenbrock`. Distrust a converged result whose coordinates are all exactly 5.
    leads: [descent-diverged-as-converged]
    reported: [*lesson_12]
    witnesses:
      - call:
          op: handler.optimize
          args: {function: rosenbrock, dimensions: 2, method: sgd, max_iter: 1000}
        select: converged
        why: The point returned is (5, 5), where the gradient is (40,008, −4,000).
        expect: {equals: false}
      - call: {op: gradient.minimize, args: {<<: [*bowl, *descent], start: [1], rate: 2}}
        select: converged
        why: Each step triples the distance from the minimum of (x − 3)².
        expect: {equals: false}
    controls:
      - call: {op: handler.optimize, args: {function: sphere, dimensions: 2, method: sgd, max_iter: 2000}}
        select: converged
        expect: {equals: true}
      - call: {op: gradient.minimize, args: {<<: [*bowl, *descent], start: [3]}}
        select: converged
        expect: {equals: true}
    covers: {step-too-long: [handler.optimize], run-diverged: [gradient.minimize]}
    remedy:
      fix: code
      how: >-
        In `minimize`, accept a small gradient only at a point whose value is no higher than that
        of the start.
      tried: >-
        The tests of this finding then passed. No signature changes.

  - id: autograd-flat-targets
    title: "`ix_autograd_run` gives a wrong loss and wrong gradients for a flat list of targets"
    harm: >-
      A perfect fit with the targets `[2, 4, 6]` gets the loss 5.33 in place of 0, and training on
      those gradients drives the model towards a constant.
    cause: >-
      The predictions are a column. Subtracting a flat list from it broadcasts to a square table,
      which compares every prediction with every target. NumPy would do the same, but the tool's
      schema offers flat lists for its inputs and never says that the targets must be a column.
    expected: The loss for the same targets as a column, or an error
    rating: {reached_by: tool-user, effect: wrong-answer, input: ordinary}
    workaround: Write the targets `y` as a column, such as `[[2], [4], [6]]`.
    leads: [autograd-flat-target]
    reported: [*lesson_11]
    witnesses:
      - call:
          op: handler.autograd_run
          args: {tool: linear_regression, inputs: {<<: *line, y: [2, 4, 6]}}
        select: forward.loss
        why: The model y = 2x predicts all three targets exactly.
        expect: {close_to: 0, within: 1e-12}
    controls:
      - call:
          op: handler.autograd_run
          args: {tool: linear_regression, inputs: {<<: *line, w: [[1]]}}
        select: forward.loss
        expect: {close_to: 14/3, within: 1e-12}
    covers: {flat-targets: [handler.autograd_run]}
    remedy:
      fix: code
      how: In `LinearRegressionTool::build_graph`, turn a flat list of targets into a column.
      tried: >-
        The tests of this finding then passed. No signature changes.

  - id: autograd-panics-on-shapes
    title: "`ix_autograd_run` panics on inputs whose sizes do not fit"
    harm: >-
      One weight or one target too many gets no reply. In the library, `add`, `sub`, `mul` and
      `matmul` panic although they return a `Result`.
    cause: >-
      The operations hand their arrays to `ndarray`, which panics on shapes that do not fit. Where
      wrong sizes happen to broadcast, as for one row with two targets, the tool answers.
    expected: An error that names the two shapes
    part_of: panic-silences-server
    reach: >-
      This tool runs outside the lock that the registered tools share. So only this call goes
      unanswered, and later calls still get their replies.
    rating: {reached_by: tool-user, effect: outage, input: invalid}
    workaround: Give one weight for each column of `x`, and one target for each row.
    leads: [autograd-shape-panics]
    reported: [*lesson_11, *journal]
    witnesses:
      - call:
          op: handler.autograd_run
          args: {tool: linear_regression, inputs: {<<: *line, y: [[2], [4]]}}
        why: There are three rows and two targets.
        expect: {outcome: error}
      - call:
          op: autograd.backward
          args: {shapes: [[3], [2]], entries: [1, 2, 3, 1, 2], program: [[add, 0, 1]], divisor: 1, seed: 1}
        expect: {outcome: error}
    controls:
      - call:
          op: autograd.backward
          args: {shapes: [[2, 1], [2]], entries: [1, 2, 10, 20], program: [[add, 0, 1]], divisor: 1, seed: 1}
        select: values
        expect: {equals: [11, 21, 12, 22]}
    covers: {shapes-do-not-fit: [handler.autograd_run, autograd.backward]}
    remedy:
      fix: code
      how: >-
        Return the crate's `ShapeMismatch` from those four operations when the shapes do not fit,
        and from `build_graph` when the targets differ in shape from the predictions.
      tried: >-
        The tests of this finding then passed. No signature changes.

  - id: swarm-stops-below-zero
    title: "`ParticleSwarm` stops at the first negative value and calls it converged"
    harm: >-
      A function with negative values, such as any positive score that was negated to maximise it,
      gets one iteration of search and is reported as solved.
    cause: >-
      The loop ends as soon as the best value is below 1e-12, as if every minimum were 0. The
      crate's contract tells callers to negate a function that they want to maximise, and says
      that the flag is no threshold on the best value.
    reach: The three functions of `ix_optimize` have the minimum 0, so the tool is not affected.
    rating: {reached_by: rust-caller, effect: wrong-answer, input: ordinary, promised: true}
    claims: [swarm-minimises, converged-is-no-threshold]
    witnesses:
      - call:
          op: pso.swarm
          args: {<<: [*bowl, *swarm], weights: [1, 1], centres: [3, -2], offset: -100}
        select: best_value
        why: The least value of (x − 3)² + (y + 2)² − 100 is −100. With 0 in place of −100, IX finds it.
        expect: {close_to: -100, within: 1e-6}
    controls:
      - call: {op: pso.swarm, args: {<<: [*bowl, *swarm], weights: [1, 1], centres: [3, -2]}}
        select: best_value
        expect: {close_to: 0, within: 1e-6}
    covers: {value-below-zero: [pso.swarm]}
    remedy:
      fix: code
      how: >-
        Stop early only when the particles' best points have come together, for example to within
        1e-8 of the width of the bounds.
      tried: >-
        The tests of this finding then passed. No signature changes.

  - id: nan-objective-is-not-passed-on
    title: "`ParticleSwarm` panics on an objective that gives NaN"
    harm: >-
      A function that is undefined in part of the bounds, such as a square root, ends the caller's
      thread, where the contract promises a result that holds NaN.
    cause: The search for the best starting particle unwraps each comparison.
    rating: {reached_by: rust-caller, effect: failure, input: invalid, promised: true}
    leads: [pso-nan-panics]
    claims: [optimisers-pass-nan-on]
    witnesses:
      - call: {op: pso.swarm, args: {<<: [*bowl, *swarm], offset: NaN}}
        expect: {outcome: ok}
    controls:
      - call: {op: pso.swarm, args: {<<: [*bowl, *swarm]}}
        select: best_params
        expect: {close_to: [3], within: 1e-3}
    remedy:
      fix: code
      how: Compare the starting values with `total_cmp`.
      tried: >-
        The tests of this finding then passed. No signature changes.

  - id: gradient-step-is-lost
    title: The default gradient is 0 for large coordinates or values, so descent stops at once
    harm: >-
      Descent on (x − 3)² from 2e9, or on (x − 3)² + 1e12 from 0, reports convergence at its start.
    cause: >-
      The gradient is a difference over a step of 1e-7, whatever the size of the point and of the
      values, and rounding can swallow that step. The contract states the step, but not this limit.
    rating: {reached_by: rust-caller, effect: wrong-answer, input: unusual}
    part_of: fixed-threshold
    leads: [gradient-step-vanishes]
    reported: [*lesson_12]
    witnesses:
      - call: {op: gradient.minimize, args: {<<: [*bowl, *descent], start: [2e9]}}
        select: best_params
        expect: {close_to: [3], within: 1e-3}
    controls:
      - call: {op: gradient.minimize, args: {<<: [*bowl, *descent], start: [2000]}}
        select: best_params
        expect: {close_to: [3], within: 1e-3}
    covers: {step-is-lost: [gradient.minimize]}
    remedy:
      fix: code
      how: >-
        Multiply the step by the size of the coordinate where that is above 1, and update the
        contract. For very large values, callers must still supply their own gradient.

  - id: autograd-tools-ignore-upstream
    title: The differentiable tools ignore the gradient that is handed to them
    harm: >-
      A caller who chains two tools gets the gradient of the inner one alone, without the factor
      that the chain rule asks for.
    cause: Each of the four `backward` methods starts from 1 and never reads `out_grads`.
    reach: Nothing in IX chains these tools yet, and `ix_autograd_run` runs one at a time.
    rating: {reached_by: rust-caller, effect: wrong-answer, input: unusual, promised: true}
    leads: [autograd-upstream-ignored]
    reported: [*lesson_11]
    claims: [tool-backward-takes-upstream]
    witnesses:
      - call: {op: autograd.tool, args: {<<: *spread, upstream: 3}}
        select: gradient
        why: The gradient of the variance is (−1, 1), and the factor handed in is 3.
        expect: {close_to: [-3, 3], within: 1e-12}
    controls:
      - call: {op: autograd.tool, args: {<<: *spread, upstream: 1}}
        select: gradient
        expect: {close_to: [-1, 1], within: 1e-12}
    covers: {upstream-ignored: [autograd.tool]}
    remedy:
      fix: code
      how: Start from the entry of `out_grads` for the tool's output, and from 1 if there is none.

  - id: eager-mode-keeps-a-tape
    title: The mode `Eager` is described as keeping no tape, but keeps one
    harm: A caller who picks it to save memory saves none. The answers are right.
    cause: No operation reads the mode.
    rating: {reached_by: rust-caller, effect: misleading-text}
    reported: [*lesson_11]
    claims: [eager-keeps-no-tape]
    remedy: {fix: text, how: Say that the modes are not acted on yet.}

dropped:
  - id: rosenbrock-one-dimension
    reason: >-
      In one dimension `ix_optimize` reports Rosenbrock's function as converged at the value 0. The
      function is then an empty sum, so every point is a minimum, and SciPy's `rosen` gives 0 too.
