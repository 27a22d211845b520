format: 1
experiment: 2101
page: signals-experiments
title: {en: "Lesson 21: Fourier analysis"}
setup:
  en: >-
    The lesson predicts what IX makes of pure tones and constants. We round the samples to nine or
    more decimals. It gives the errors of the transform as orders of magnitude, which we take to
    mean within a factor of ten.
predictions:
  - id: lesson-21-forward
    origin: lesson
    says: {en: "The magnitudes of eight samples of a tone of 3/8 cycles a sample"}
    call:
      op: handler.fft
      args:
        signal: &tone [1, -0.70710678119, 0, 0.70710678119, -1, 0.70710678119, 0, -0.70710678119]
        inverse: false
    select: "magnitudes"
    expect: {close_to: [0, 0, 0, 4, 0, 4, 0, 0], within: 1e-9}
  - id: lesson-21-inverse
    origin: lesson
    says: {en: "The same with `inverse` set"}
    call:
      op: handler.fft
      args: {signal: *tone, inverse: true}
    select: "magnitudes"
    expect: {close_to: [0, 0, 0, 4, 0, 4, 0, 0], within: 1e-9}
  - id: lesson-21-labels
    origin: lesson
    says: {en: "The frequencies of those eight bins"}
    call:
      op: handler.fft
      args: {signal: *tone, inverse: true}
    select: "frequencies"
    expect: {equals: [0, 0.125, 0.25, 0.375, 0.5, 0.625, 0.75, 0.875]}
  - id: lesson-21-grid-first
    origin: lesson
    says: {en: "Bin 1 for six samples of a tone of period 6"}
    measure: tones.magnitudes
    given: {length: 6, frequency: 0.16666666666666666}
    select: "1"
    expect: {rounds_to: "2.5156"}
  - id: lesson-21-grid-second
    origin: lesson
    says: {en: "Bin 2 for the same samples"}
    measure: tones.magnitudes
    given: {length: 6, frequency: 0.16666666666666666}
    select: "2"
    expect: {rounds_to: "2.2361"}
  - id: lesson-21-error-256
    origin: lesson
    says: {en: "The logarithm of the transform's relative error for 256 samples"}
    measure: tones.transform_error
    given: {length: 256}
    expect: {between: [-16, -14]}
  - id: lesson-21-error-4096
    origin: lesson
    says: {en: "The same for 4,096 samples"}
    measure: tones.transform_error
    given: {length: 4096}
    expect: {between: [-15, -13]}
  - id: lesson-21-power
    origin: lesson
    says: {en: "The total of Welch's density for a sine whose power is 0.5"}
    measure: tones.welch
    given: {length: 4096, window_size: 512}
    select: "power"
    expect: {rounds_to: "0.25"}
  - id: lesson-21-peak
    origin: lesson
    says: {en: "Where a tone of 100 Hz is said to be, with a window of 500"}
    measure: tones.welch
    given: {length: 4096, window_size: 500}
    select: "peak"
    expect: {close_to: 102, within: 1e-9}
  - id: lesson-21-endless
    origin: lesson
    says: {en: "An overlap as long as the window gets no reply (asked here of a constant signal)"}
    call:
      op: spectral.welch_psd
      args: {signal: {runs: [[1, 512]]}, window_size: 512, overlap: 512, sample_rate: 1000}
    expect: {outcome: panic}
  - id: lesson-21-alias
    origin: lesson
    says: {en: "Bin 8 of 32, after keeping every second sample of a tone of 3/8"}
    measure: tones.magnitudes
    given: {length: 64, frequency: 0.375, keep_every: 2}
    select: "8"
    expect: {close_to: 16, within: 1e-6}
  - id: lesson-21-between
    origin: lesson
    says: {en: "The constant 5, interpolated half way between two samples"}
    call:
      op: sampling.sinc_interpolate
      args: {signal: {runs: [[5, 100]]}, position: 50.5, half_width: 8}
    expect: {rounds_to: "4.80"}
  - id: lesson-21-resampled
    origin: lesson
    says: {en: "The least and greatest of 100 such samples, resampled to 30"}
    measure: tones.resampled_range
    given: {value: 5, length: 100, new_length: 30}
    expect: {close_to: [4.739, 5.152], within: 0.0005}
  - id: lesson-21-odd-order
    origin: lesson
    says: {en: "What a high-pass of order 31 leaves of a low tone"}
    measure: tones.leak
    given: {order: 31}
    expect: {rounds_to: "0.309"}
  - id: lesson-21-even-order
    origin: lesson
    says: {en: "The same with order 32"}
    measure: tones.leak
    given: {order: 32}
    expect: {rounds_to: "0.0012"}
not_run:
  - step: The dominant periods of step 2
    reason: The function is in `ix-code`, behind a feature that our adapter does not build.
  - step: The transform of 65,536 samples in step 3
    reason: Its recording would take several megabytes.
  - {step: "Step 7, on wavelets", reason: It needs DuckDB.}
