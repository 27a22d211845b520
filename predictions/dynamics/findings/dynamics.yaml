format: 1
models:
  lesson_24: &lesson_24
    by: lesson 24 of the mathematics course
    url: https://github.com/GuitarAlchemist/Demerzel/blob/fcb8b9d75524291c4e33959233d083bb208acd50/state/streeling/courses/mathematics/en/mat-024-dynamical-systems-stability-feedback.md
  growth: &growth {matrix: [[1, 0], [0, 1]], x0: [1, 1], dt: 0.1, steps: 3}
  scan: &scan {x0: 0.3, param_min: 2.5, param_max: 3.3, transient: 1000}

why_undecided:
  handler.chaos_lyapunov: &no_closed_form >-
    Most parameters between 3.57 and 4 have no closed form or short stable cycle, so their true
    behaviour is not known.
  bifurcation.detect_period: *no_closed_form

findings:
  - id: lyapunov-cycle-called-fixed
    title: "`ix_chaos_lyapunov` calls a stable cycle a fixed point"
    harm: >-
      An orbit that alternates for ever between two or more values is reported as `FixedPoint`.
      That is so for nearly every parameter between 3 and 3.57. The exponent itself is right.
    cause: >-
      The kind is read from the sign of the exponent, by a rule that holds for continuous flows.
      In a map, every stable cycle has a negative exponent.
    reach: >-
      A sample in the library's guide shows `FixedPoint` for the cycle at 3.2, so its authors know
      of that case. The same line expects `Periodic` at 3.5, where IX also answers `FixedPoint`, and
      the guide's table defines the word as an equilibrium. The tool's users are told nothing.
    rating: {reached_by: tool-user, effect: wrong-answer, input: ordinary, promised: true}
    workaround: Read `FixedPoint` as "a fixed point or a stable cycle". Above a parameter of 3 it is a cycle.
    claims: [dynamics-comment-fixed-point]
    leads: [dynamics-cycle-called-fixed]
    reported: [*lesson_24]
    witnesses:
      - call: {op: handler.chaos_lyapunov, args: {map: logistic, parameter: 3.2, iterations: 1000}}
        select: dynamics
        label: the kind of dynamics
        why: The orbit alternates between 0.513 and 0.799.
        expect: {equals: Periodic}
    controls:
      - call: {op: handler.chaos_lyapunov, args: {map: logistic, parameter: 2.5, iterations: 1000}}
        select: dynamics
        expect: {equals: FixedPoint}
    covers: {cycle-called-fixed: [handler.chaos_lyapunov]}
    remedy:
      fix: code
      how: >-
        In the handler, when the kind is `FixedPoint`, call IX's own `detect_period`, and answer
        `Periodic` unless the period is 1.
      tried: &tried >-
        We applied it together with the other fixes of this module. The audit then no longer found
        the fault, and a search found nothing new.

  - id: spectrum-euler-tangents
    title: "`lyapunov_spectrum` finds chaos in a plain rotation, and misses its guide's example"
    harm: >-
      With the guide's step of 0.01, the Lorenz system gets two positive exponents where it has one.
      A steady rotation gets positive exponents, which is the sign of chaos.
    cause: >-
      The state is moved by a method of fourth order, but the tangent vectors by one Euler step.
      The error is in proportion to the step, and a longer run does not lessen it.
    rating: {reached_by: rust-caller, effect: wrong-answer, input: ordinary, promised: true}
    claims: [lyapunov-guide-lorenz]
    leads: [dynamics-spectrum-euler]
    reported: [*lesson_24]
    witnesses:
      - call:
          op: lyapunov.linear_spectrum
          args: {matrix: [[0, -10], [10, 0]], dt: 0.01, steps: 500}
        label: the exponents of a rotation by 10 radians a second
        why: A rotation keeps all distances.
        expect: {close_to: [0, 0], within: 0.05}
      - call: {op: lyapunov.lorenz_spectrum, args: {dt: 0.01, steps: 10000}}
        label: the exponents of the Lorenz system
        expect: {close_to: [0.9, 0, -14.6], within: 0.2}
    controls:
      - call:
          op: lyapunov.linear_spectrum
          args: {matrix: [[-1, 0], [0, -1]], dt: 0.001, steps: 500}
        expect: {close_to: [-1, -1], within: 0.05}
    covers: {euler-tangents: [lyapunov.linear_spectrum, lyapunov.lorenz_spectrum]}
    remedy:
      fix: code
      how: Move the tangent vectors by the same Runge-Kutta stages as the state.
      tried: *tried

  - id: box-dimension-too-low
    title: Box counting gives too low a dimension for a line and for a filled square
    harm: With five scales, a straight line gets 0.87 and a filled square 1.74, so both look like fractals.
    cause: Points on the far edge of the set fall into one more row of boxes at every scale.
    reach: >-
      The estimate is an approximate one, and IX's guide advises 6 to 12 scales where our example
      has five. The error shrinks only slowly: by our own count of the same boxes, a square gets
      1.79 with six scales, and a line 0.93 with eight.
    rating: {reached_by: rust-caller, effect: wrong-answer, input: ordinary}
    leads: [dynamics-box-dimension]
    witnesses:
      - call: {op: fractal.box_dimension, args: {shape: square, halvings: 6, num_scales: 5}}
        label: the dimension of a grid of 64 × 64 points
        why: Each halving of the boxes makes exactly four times as many.
        expect: {close_to: 2, within: 0.1}
    controls:
      - call: {op: fractal.box_dimension, args: {shape: diagonal, halvings: 6, num_scales: 5}}
        expect: {between: [0.8, 1.05]}
    covers: {far-edge: [fractal.box_dimension]}
    remedy:
      fix: code
      how: Cap each box's index at the number of divisions less one.
      tried: *tried

  - id: synchrony-drifts-apart
    title: "`drive_response_sync` pulls apart two systems that start together"
    harm: The error of synchronisation does not fall to 0, so systems in step seem not to be.
    cause: >-
      The driver is moved first, so the response is pulled towards the driver's next state. The
      error shrinks in proportion to the step.
    rating: {reached_by: rust-caller, effect: wrong-answer, input: ordinary}
    leads: [dynamics-sync-drifts]
    witnesses:
      - call: {op: control.equal_starts, args: {<<: *growth, coupling_strength: 5}}
        select: errors
        label: the distances between the two systems
        why: The coupling is 0 while the two are equal, so they stay equal.
        expect: {close_to: [0, 0, 0], within: 1e-12}
    controls:
      - call: {op: control.equal_starts, args: {<<: *growth, coupling_strength: 0}}
        select: errors
        expect: {close_to: [0, 0, 0], within: 1e-12}
    covers: {pulled-ahead: [control.equal_starts]}
    remedy:
      fix: code
      how: Move the driver after the response, so that the coupling sees both at the same time.
      tried: *tried

  - id: doublings-missed
    title: "`find_period_doublings` misses doublings that lie inside its range"
    harm: A scan of the logistic map across 3 can find no doubling, and ratios from its results are far off.
    cause: >-
      Just beside a doubling the orbit settles too slowly for a period to be found, and the scan
      then forgets the period that it had found before.
    reach: The comment calls the points approximate, which allows for a shift but not for a gap.
    rating: {reached_by: rust-caller, effect: wrong-answer, input: ordinary}
    leads: [dynamics-doublings]
    reported: [*lesson_24]
    witnesses:
      - call: {op: bifurcation.find_period_doublings, args: {<<: *scan, scan_steps: 41}}
        label: the doublings between 2.5 and 3.3
        why: The fixed point gives way to a cycle of two at 3.
        expect: {close_to: [3], within: 0.04}
    controls:
      - call: {op: bifurcation.find_period_doublings, args: {<<: *scan, scan_steps: 21}}
        expect: {close_to: [3], within: 0.06}
    covers: {slow-approach: [bifurcation.find_period_doublings]}
    remedy:
      fix: code
      how: Keep the last period that was found when a point of the scan has none.
      tried: *tried

  - id: pyragas-delay-short
    title: "`pyragas_control` delays its feedback by one step too few"
    harm: With a delay of one step, the control does nothing. With hundreds of steps, the error is slight.
    cause: The history stores each state after its update, and not before.
    rating: {reached_by: rust-caller, effect: wrong-answer, input: unusual}
    claims: [pyragas-comment-delay]
    leads: [dynamics-pyragas-delay]
    reported: [*lesson_24]
    witnesses:
      - call:
          op: control.pyragas_control
          args: {<<: *growth, delay_steps: 1, gain: 5, control_start: 0}
        select: "2.0"
        label: the third state
        why: It is 1.1 + 0.1 × (1.1 + 5 × (1 − 1.1)).
        expect: {close_to: 1.16, within: 1e-9}
    controls:
      - call:
          op: control.pyragas_control
          args: {<<: *growth, delay_steps: 1, gain: 0, control_start: 0}
        select: "2.0"
        expect: {close_to: 1.21, within: 1e-9}
    covers: {delay-one-short: [control.pyragas_control]}
    remedy:
      fix: code
      how: Store the state in the history before the Euler step changes it.
      tried: *tried

  - id: section-misses-exact-crossing
    title: "`poincare_section` misses a crossing when a sample lies exactly on the plane"
    harm: Rounded or whole-numbered paths lose crossings, which lengthens their times of return.
    cause: A crossing needs two neighbouring samples whose distances from the plane have opposite signs.
    rating: {reached_by: rust-caller, effect: wrong-answer, input: unusual}
    leads: [dynamics-poincare-exact]
    witnesses:
      - call:
          op: poincare_map.crossing_times
          args: {xs: [-1, 0, 1], axis_value: 0, positive_only: false}
        label: the times at which the path (−1, 0, 1) crosses 0
        expect: {close_to: [1], within: 1e-9}
    controls:
      - call:
          op: poincare_map.crossing_times
          args: {xs: [-1, 1], axis_value: 0, positive_only: false}
        expect: {close_to: [0.5], within: 1e-9}
    covers: {sample-on-the-plane: [poincare_map.crossing_times]}
    remedy:
      fix: code
      how: Count a crossing whenever exactly one of the two samples is below the plane.
      tried: *tried

  - id: hurst-needs-steps
    title: "`hurst_exponent` needs the steps of a series, and does not say so"
    harm: A random walk gets an exponent near 1, so prices that have no trend seem to have a strong one.
    cause: The method sums its input itself. The comment speaks of a walk, and the guide passes prices.
    rating: {reached_by: rust-caller, effect: misleading-text}
    claims: [hurst-comment-random-walk]
    leads: [dynamics-hurst-walk]
    remedy:
      fix: text
      how: Say that the input is the series of steps, and pass differences in the guide's example.
