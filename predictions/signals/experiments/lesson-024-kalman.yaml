format: 1
experiment: 2402
page: signals-experiments
title: {en: "Lesson 24: a Kalman filter for a constant"}
setup:
  en: >-
    A constant is measured with a variance of 1, and is thought to drift with a variance of 0.01.
    With a variance of 1, the gain of the last step equals the covariance after it.
predictions:
  - id: lesson-24-estimates
    origin: lesson
    says: {en: "The ten estimates of IX's own test"}
    call:
      op: kalman.step
      args:
        <<: &constant
          {transition: [[1]], observation: [[1]], control: [[0]], covariance: [[1]],
           process_noise: [[0.01]], measurement_noise: [[1]]}
        measurements: [[5.2], [4.8], [5.1], [4.9], [5.0], [5.3], [4.7], [5.1], [4.9], [5.0]]
        inputs: [[0], [0], [0], [0], [0], [0], [0], [0], [0], [0]]
    select: "states.*.0"
    expect:
      close_to: [2.6129, 3.3540, 3.8055, 4.0373, 4.2120, 4.3869, 4.4325, 4.5225, 4.5703, 4.6219]
      within: 0.00005
  - id: lesson-24-steady
    origin: lesson
    says: {en: "The covariance after 200 measurements of 0"}
    call:
      op: kalman.step
      args:
        <<: *constant
        measurements: &zeros
          [[0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0],
           [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0],
           [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0],
           [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0],
           [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0],
           [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0],
           [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0],
           [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0],
           [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0],
           [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0],
           [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0],
           [0], [0]]
        inputs: *zeros
    select: "last_covariance.0.0"
    expect: {rounds_to: "0.095125"}
not_run:
  - step: Step 6, on the rank of a system
    reason: It needs `state_space.rs`, which IX gained after the pinned commit.
