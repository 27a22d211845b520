format: 1
experiment: 2401
page: dynamics-experiments
title: {en: "Lesson 24: the logistic map and its control"}
setup:
  en: >-
    The lesson predicts the Lyapunov exponents of the logistic map, the doublings that IX's scan
    finds, and what its two methods of control do. The kinds of dynamics are asked of the tool,
    which uses the lesson's settings.
predictions:
  - id: lesson-24-exponents
    origin: lesson
    says: {en: "The exponents at nine parameters from 2.5 to 4"}
    measure: orbits.exponents
    given: {parameters: [2.5, 2.9, 3.0, 3.2, 3.5, 3.7, 3.8, 3.83, 4.0]}
    expect:
      close_to:
        [-0.693147, -0.105361, -0.000359, -0.916291, -0.872507, 0.350235, 0.428314, -0.369511, 0.693135]
      within: 0.0000005
  - id: lesson-24-kinds
    origin: lesson
    says: {en: "The kinds of dynamics at 3.7, 3.8, 4, 3.2, 3.5, 3.83 and 3"}
    measure: orbits.kinds
    given: {parameters: [3.7, 3.8, 4.0, 3.2, 3.5, 3.83, 3.0]}
    expect: {equals: [Chaotic, Chaotic, Chaotic, FixedPoint, FixedPoint, FixedPoint, Periodic]}
  - id: lesson-24-scan-68-1000
    origin: lesson
    says: {en: "The doublings found with 68 points and a transient of 1,000"}
    call:
      op: bifurcation.find_period_doublings
      args: {x0: 0.5, param_min: 2.9, param_max: 3.57, scan_steps: 68, transient: 1000}
    expect: {close_to: [3.55], within: 1e-9}
  - id: lesson-24-scan-68-10000
    origin: lesson
    says: {en: "The doublings found with 68 points and a transient of 10,000"}
    call:
      op: bifurcation.find_period_doublings
      args: {x0: 0.5, param_min: 2.9, param_max: 3.57, scan_steps: 68, transient: 10000}
    expect: {close_to: [3.45, 3.55], within: 1e-9}
  - id: lesson-24-scan-671-1000
    origin: lesson
    says: {en: "The doublings found with 671 points and a transient of 1,000"}
    call:
      op: bifurcation.find_period_doublings
      args: {x0: 0.5, param_min: 2.9, param_max: 3.57, scan_steps: 671, transient: 1000}
    expect: {close_to: [2.985, 3.444, 3.542, 3.569], within: 1e-9}
  - id: lesson-24-scan-671-10000
    origin: lesson
    says: {en: "The doublings found with 671 points and a transient of 10,000"}
    call:
      op: bifurcation.find_period_doublings
      args: {x0: 0.5, param_min: 2.9, param_max: 3.57, scan_steps: 671, transient: 10000}
    expect: {close_to: [2.999, 3.449, 3.565, 3.569], within: 1e-9}
  - id: lesson-24-controlled
    origin: lesson
    says: {en: "The last distance from the fixed point, with control"}
    measure: orbits.last_distance
    given: {control_start: 50}
    expect: {close_to: 2.2e-16, within: 5.0e-18}
  - id: lesson-24-uncontrolled
    origin: lesson
    says: {en: "The same without control, which passes IX's test too"}
    measure: orbits.last_distance
    given: {control_start: 200}
    expect: {rounds_to: "0.0892"}
  - id: lesson-24-delay-one
    origin: lesson
    says: {en: "Whether the gain changes the path of an oscillator when the delay is one step"}
    measure: orbits.gain_matters
    given:
      run: {matrix: [[0, 1], [-1, 0]], x0: [1, 0], dt: 0.01, steps: 100, control_start: 0, delay_steps: 1}
    expect: {equals: false}
  - id: lesson-24-delay-zero
    origin: lesson
    says: {en: "A delay of no steps panics"}
    call:
      op: control.pyragas_control
      args: {matrix: [[0, 1], [-1, 0]], x0: [1, 0], dt: 0.01, steps: 100, control_start: 0, delay_steps: 0, gain: 5}
    expect: {outcome: panic}
not_run:
  - step: The other parameters of the sweep in step 1
    reason: The lesson predicts nothing for them.
