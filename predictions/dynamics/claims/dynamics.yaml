format: 1
title: The schema, comments and guides of the chaos code
claims:
  - id: lyapunov-schema-exponent
    kind: schema
    says: "`ix_chaos_lyapunov` gives the largest Lyapunov exponent of the logistic map."
    probes:
      - call: {op: handler.chaos_lyapunov, args: {map: logistic, parameter: 2.5, iterations: 1000}}
        select: lyapunov_exponent
        expect: {rounds_to: "-0.693147"}
      - call: {op: handler.chaos_lyapunov, args: {map: logistic, parameter: 4, iterations: 10000}}
        select: lyapunov_exponent
        expect: {close_to: 0.693147, within: 0.003}

  - id: dynamics-comment-fixed-point
    kind: comment
    says: The kind `FixedPoint` means that the system converges to a fixed point.
    probes:
      - call: {op: handler.chaos_lyapunov, args: {map: logistic, parameter: 3.2, iterations: 1000}}
        select: dynamics
        label: the kind of an orbit that alternates between two values
        expect: {equals: Periodic}

  - id: lyapunov-guide-lorenz
    kind: guide
    says: With a step of 0.01 and 10,000 steps, the Lorenz system's exponents come out near 0.9, 0 and −14.6.
    probes:
      - call: {op: lyapunov.lorenz_spectrum, args: {dt: 0.01, steps: 10000}}
        expect: {close_to: [0.9, 0, -14.6], within: 0.2}

  - id: pyragas-comment-delay
    kind: comment
    says: "`pyragas_control` adds the gain times the difference between the delayed state and the present one."
    probes:
      - measure: orbits.gain_matters
        given:
          run: {matrix: [[1, 0], [0, 1]], x0: [1, 1], dt: 0.1, steps: 3, delay_steps: 1, control_start: 0}
        label: whether the gain has any effect with a delay of one step
        expect: {equals: true}

  - id: hurst-comment-random-walk
    kind: comment
    says: A random walk has the Hurst exponent 0.5.
    misleads: A caller who passes the walk itself, as the guide's example passes prices, and not its steps.
    probes:
      - measure: orbits.hurst_of_a_walk
        given: {steps: 2048, is_summed: false}
        label: the exponent of the steps of a walk
        expect: {between: [0.35, 0.7]}
      - measure: orbits.hurst_of_a_walk
        given: {steps: 2048, is_summed: true}
        label: the exponent of the walk
        expect: {between: [0.35, 0.7]}
