format: 1
title: Optimisers and automatic derivatives
claims:
  - id: swarm-minimises
    kind: contract
    says: "`ParticleSwarm` minimises. To maximise a function, the caller negates it."
    probes:
      - call:
          op: pso.swarm
          args: &below_zero
            {weights: [1, 1], centres: [3, -2], valley: 0, offset: -100, lo: -10, hi: 10,
             max_iterations: 200, seed: 42}
        select: best_params
        expect: {close_to: [3, -2], within: 0.01}
  - id: converged-is-no-threshold
    kind: contract
    says: >-
      `converged` says that a criterion of convergence was met within the budget. It is not a test
      of the best value against a threshold.
    probes:
      - call: {op: pso.swarm, args: {<<: *below_zero, max_iterations: 2}}
        select: converged
        expect: {equals: false}
  - id: swarm-stays-in-bounds
    kind: contract
    says: "`ParticleSwarm` keeps every position within its bounds."
    probes:
      - call: {op: pso.swarm, args: {<<: *below_zero, offset: 0, lo: -1, hi: 1}}
        select: best_params
        expect: {close_to: [1, -1], within: 1e-9}
  - id: optimisers-pass-nan-on
    kind: contract
    says: No optimiser can fail. If the objective gives NaN, so does the best value.
    probes:
      - {call: {op: pso.swarm, args: {<<: *below_zero, offset: NaN}}, expect: {outcome: ok}}
  - id: logarithmic-cooling
    kind: contract
    says: Logarithmic cooling divides the first temperature by ln(1 + k) at step k.
    general: [annealing.annealing]
    probes:
      - call:
          op: annealing.annealing
          args:
            {weights: [1], centres: [3], valley: 0, offset: 0, start: [0], cooling: logarithmic,
             alpha: 0.5, initial_temp: 1, min_temp: 0.25, max_iterations: 100, seed: 42}
        select: iterations
        why: The first k for which ln(1 + k) is above 4 is 54.
        expect: {equals: 54}
  - id: optimizers-keep-their-state
    kind: contract
    says: "`Momentum` and `Adam` carry their velocity from one step to the next."
    general: [gradient.steps]
    probes:
      - call:
          op: gradient.steps
          args: {method: momentum, rate: 0.1, momentum: 0.5, gradients: [[1], [0]]}
        select: "1.0"
        expect: {close_to: -0.15, within: 1e-12}
      - call: {op: gradient.steps, args: {method: adam, rate: 0.1, momentum: 0, gradients: [[1], [0]]}}
        expect: {judged: agrees}
  - id: tool-backward-takes-upstream
    kind: comment
    says: A tool's `backward` works out the gradients of its inputs from those given for its outputs.
    probes:
      - call:
          op: autograd.tool
          args: &spread {tool: variance, x: [1, 3], target: 0, mode: train, upstream: 3}
        select: gradient
        expect: {close_to: [-3, 3], within: 1e-12}
  - id: eager-keeps-no-tape
    kind: comment
    says: In the mode `Eager`, plain values are computed and no tape is kept.
    probes:
      - call: {op: autograd.tool, args: {<<: *spread, mode: eager, upstream: 1}}
        select: nodes
        expect: {equals: 0}
  - id: optimize-tool-minimises
    kind: schema
    says: "`ix_optimize` minimises a benchmark function by one of four methods."
    general: [handler.optimize]
    exceptions: [diverged-run-called-converged]
    probes:
      - call: {op: handler.optimize, args: &sphere {function: sphere, dimensions: 2, method: sgd, max_iter: 2000}}
        select: best_value
        expect: &small {between: [0, 0.1]}
      - {call: {op: handler.optimize, args: {<<: *sphere, method: adam}}, select: best_value, expect: *small}
      - {call: {op: handler.optimize, args: {<<: *sphere, method: pso}}, select: best_value, expect: *small}
      - call: {op: handler.optimize, args: {<<: *sphere, method: annealing}}
        select: best_value
        expect: *small
  - id: autograd-tool-gives-gradients
    kind: schema
    says: "`ix_autograd_run` returns a tool's outputs and the gradients by its inputs in one call."
    general: [handler.autograd_run]
    exceptions: [autograd-flat-targets]
    probes:
      - call: {op: handler.autograd_run, args: {tool: stats_variance, inputs: {x: [1, 2, 6]}}}
        expect: {judged: agrees}
      - call:
          op: handler.autograd_run
          args: {tool: linear_regression, inputs: {x: [[1, 2], [3, 5]], w: [[2], [1]], b: 1, y: [[1], [2]]}}
        expect: {judged: agrees}
