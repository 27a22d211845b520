format: 1
models:
  lesson_21: &lesson_21
    by: lesson 21 of the mathematics course
    url: https://github.com/GuitarAlchemist/Demerzel/blob/e555e532f17ac79e0d395722cac773422f9db9bf/state/streeling/courses/mathematics/en/mat-021-fourier-analysis-signals.md
  lesson_24: &lesson_24
    by: lesson 24 of the mathematics course
    url: https://github.com/GuitarAlchemist/Demerzel/blob/fcb8b9d75524291c4e33959233d083bb208acd50/state/streeling/courses/mathematics/en/mat-024-dynamical-systems-stability-feedback.md
  course: &course
    by: lesson 15 of the course machine-learning-ix
    url: https://github.com/spareilleux/learn/blob/b60499666f8f1673b02df00b0ca73fd544b8542b/src/content/docs/machine-learning-ix/15-signals.md
  even_high_pass: &even_high_pass
    call:
      op: handler.fir_filter
      args: {signal: {runs: [[1, 40]]}, kind: highpass, cutoff: 0.25}
    select: filtered.39
    expect: {close_to: 0, within: 0.01}
  plain_welch: &plain_welch
    call:
      op: spectral.welch_psd
      args: {signal: [1, 5, 2, 4, 3, 3, 0, 7], window_size: 4, overlap: 2, sample_rate: 1}
    expect: {judged: agrees}
  plain_haar: &plain_haar
    call: {op: handler.wavelet_denoise, args: {signal: [1, 3, 5, 5], levels: 1, threshold: 2}}
    select: denoised
    expect: {close_to: [2, 2, 5, 5], within: 1e-9}
  plain_kaiser: &plain_kaiser
    call: {op: window.kaiser, args: {n: 5, beta: 8.6}}
    expect: {judged: agrees}
  one_state: &one_state
    {transition: [[1]], observation: [[1]], control: [[0]], process_noise: [[0]], inputs: [[0]]}

why_undecided:
  correlation.normalized_cross_correlation: >-
    Some signals are constant, and IX does not say what their correlation should be.

findings:
  - id: fft-inverse-ignored
    part_of: tool-parameter-ignored
    title: "`ix_fft` gives the forward transform when it is asked for the inverse"
    harm: Every magnitude is too large by a factor of the signal's length, with no warning.
    cause: The schema offers `inverse`, and the handler never reads it.
    rating: {reached_by: tool-user, effect: wrong-answer, input: ordinary, promised: true}
    workaround: For the magnitudes of the inverse transform, divide those given by `fft_size`.
    claims: [fft-schema-inverse]
    leads: [signals-fft-inverse]
    reported: [*lesson_21]
    witnesses:
      - call: {op: handler.fft, args: {signal: [4, 0, 0, 0], inverse: true}}
        select: magnitudes
        label: the magnitudes of the inverse transform
        why: The spectrum (4, 0, 0, 0) is that of four samples of 1.
        expect: {close_to: [1, 1, 1, 1], within: 1e-9}
    controls:
      - call: {op: handler.fft, args: {signal: [4, 0, 0, 0]}}
        select: magnitudes
        expect: {close_to: [4, 4, 4, 4], within: 1e-9}
    covers: {inverse-ignored: [handler.fft]}
    remedy:
      fix: code
      how: In the handler, call `ifft` in place of `rfft` when `inverse` is true.
      otherwise: Take `inverse` out of the schema, and refuse a call that sets it.
      tried: &tried >-
        We applied it together with the other fixes of this module. The audit then no longer found
        the fault, and a search found nothing new.

  - id: high-pass-odd-order
    title: "The high-pass of `ix_fir_filter` lets low frequencies through when its order is odd"
    harm: >-
      With order 31 and a cutoff of 0.25, a tone at 0.1 keeps 31% of its size. With order 32 it
      keeps 0.1%.
    cause: >-
      The high-pass is an impulse less a low-pass. An odd order has no middle tap, so the impulse
      stands half a sample off, and the two no longer cancel.
    reach: >-
      The library tells Rust callers that the order must be even. The tool's schema allows any
      order from 1 on, and its default of 32 is even.
    rating: {reached_by: tool-user, effect: wrong-answer, input: ordinary, promised: true}
    workaround: Give a high-pass filter an even `order`.
    claims: [fir-schema-any-order]
    leads: [signals-highpass-odd]
    reported: [*course, *lesson_21]
    witnesses:
      - call:
          op: handler.fir_filter
          args:
            signal: [1, 1, 0, -1, -1, 0, 1, 1, 0, -1, -1, 0, 1, 1, 0, -1, -1, 0]
            kind: highpass
            cutoff: 0.35
            order: 15
        select: filtered.17
        may_give_up: true
        label: the last sample of a tone at 1/6, after a high-pass at 0.35
        right: Nearly 0, or an error
        why: The tone is far below the cutoff.
        expect: {close_to: 0, within: 0.05}
    controls: [*even_high_pass]
    covers: {odd-high-pass: [handler.fir_filter]}
    remedy:
      fix: code
      how: In the handler, refuse a high-pass of odd order, and say so in the schema.
      tried: *tried

  - id: low-pass-loses-level
    title: "The low-pass of `ix_fir_filter` shrinks a constant signal when its cutoff is low"
    harm: >-
      With the default order and a cutoff of 0.01, a steady value of 100 comes out as 34, so a
      smoothed series is on the wrong scale.
    cause: >-
      The taps are not scaled to add up to 1. That shows when the cutoff times the order is below
      about 1.5.
    reach: >-
      Unscaled taps are a textbook form of the design that IX names, and a higher order mends the
      level. So we count this as a convention. SciPy scales its taps by default.
    rating: {reached_by: tool-user, effect: slight}
    workaround: Use an `order` of at least 2 divided by the cutoff.
    leads: [signals-lowpass-gain]
    witnesses:
      - call:
          op: handler.fir_filter
          args: {signal: {runs: [[100, 40]]}, kind: lowpass, cutoff: 0.01}
        select: filtered.39
        label: the last of 40 samples of 100, after a low-pass
        why: A constant has the frequency 0, which a low-pass should keep.
        expect: {close_to: 100, within: 5}
    controls: [*even_high_pass]
    remedy:
      fix: code
      how: In `FirFilter::lowpass`, divide the taps by their sum.
      tried: *tried

  - id: autocorrelation-tiny-signal
    part_of: fixed-threshold
    title: "`ix_autocorrelation` gives only zeros for a signal in small units"
    harm: >-
      A short signal with values of about 1e-8 or less seems to have no pattern, and not even lag 0
      is 1.
    cause: >-
      A signal counts as 0 if its squares add up to less than 1e-15.
      `normalized_cross_correlation` has the same test.
    rating: {reached_by: tool-user, effect: wrong-answer, input: unusual, promised: true}
    workaround: Divide the signal by its largest absolute value first.
    claims: [autocorrelation-schema-starts-at-one]
    witnesses:
      - call: {op: handler.autocorrelation, args: {signal: [1.0e-8, -1.0e-8]}}
        select: autocorrelation
        label: the autocorrelation
        why: It does not depend on the unit, and IX gives these values for (1, −1).
        expect: {close_to: [1, -0.5], within: 1e-9}
    controls:
      - call: {op: handler.autocorrelation, args: {signal: [1, -1]}}
        select: autocorrelation
        expect: {close_to: [1, -0.5], within: 1e-9}
    covers:
      tiny-signal: [handler.autocorrelation, correlation.autocorrelation]
      tiny-signals: [correlation.normalized_cross_correlation]
    remedy:
      fix: code
      how: In both functions, compare the divisor with 0 in place of 1e-15.
      tried: *tried

  - id: denoise-levels-wrap
    title: "`ix_wavelet_denoise` loses samples when `levels` is 2³²"
    harm: The tool returns a shorter signal, where it refuses other levels that do not fit the length.
    cause: The check of the length keeps only the lowest 32 bits of `levels`.
    rating: {reached_by: tool-user, effect: wrong-answer, input: invalid}
    workaround: Keep `levels` below 64.
    witnesses:
      - call: {op: handler.wavelet_denoise, args: {signal: [1, 2, 3], levels: 4294967296}}
        label: three samples with 2³² levels
        right: An error
        expect: {outcome: error}
    controls: [*plain_haar]
    covers: {levels-wrap: [handler.wavelet_denoise]}
    remedy:
      fix: code
      how: In the handler, refuse 64 levels or more before the shift.
      tried: *tried

  - id: spectra-padded-window
    title: Spectra have wrong frequencies when the window is not a power of two
    harm: >-
      With a window of 300, `welch_psd` puts a tone of 100 Hz at 170 Hz. It and `spectrogram` also
      lose the top 41% of the band.
    cause: >-
      Each frame is padded to a power of two, but the bins are counted and labelled as if it had
      not been.
    reach: The tool `ix_spectrogram` refuses such windows for this reason. The library does not mention it.
    rating: {reached_by: rust-caller, effect: wrong-answer, input: ordinary}
    leads: [signals-welch-labels, signals-spectrogram-bins]
    reported: [*course, *lesson_21]
    witnesses:
      - measure: tones.welch
        given: {length: 600, window_size: 300}
        select: peak
        label: the frequency of the peak, for a tone of 100 Hz
        expect: {close_to: 100, within: 3}
      - call:
          op: spectral.spectrogram
          args: {signal: [1, -1, 1, -1, 1, -1], window_size: 6, hop_size: 6, db: false}
        select: "0.-1"
        label: the last bin, for a tone at half the sample rate
        why: That bin should hold the sum of the window, which is 2.5 or 3.
        expect: {between: [2.49, 3.01]}
    controls: [*plain_welch]
    covers: {padded-window: [spectral.welch_psd, spectral.spectrogram]}
    remedy:
      fix: code
      how: In both functions, count and label the bins by `window_size.next_power_of_two()`.
      tried: *tried

  - id: cross-correlation-not-pearson
    title: "`normalized_cross_correlation` is not the Pearson correlation that its comment names"
    harm: Two series of positive values always seem to correlate, even if one falls as the other rises.
    cause: The signals are divided by their norms, but their means are not taken out.
    reach: >-
      What it computes is the usual normalised cross-correlation of signal processing. Only the
      comment's word Pearson promises more.
    rating: {reached_by: rust-caller, effect: misleading-text}
    claims: [cross-correlation-comment-pearson]
    witnesses:
      - call: {op: correlation.normalized_cross_correlation, args: {a: [1, 2, 3], b: [3, 2, 1]}}
        select: "2"
        label: the correlation at lag 0
        why: One series falls exactly as the other rises.
        expect: {close_to: -1, within: 1e-9}
    controls:
      - call: {op: correlation.normalized_cross_correlation, args: {a: [-1, 0, 1], b: [1, 0, -1]}}
        select: "2"
        expect: {close_to: -1, within: 1e-9}
    covers: {mean-left-in: [correlation.normalized_cross_correlation]}
    remedy:
      fix: code
      how: Subtract each signal's mean first.
      otherwise: If the code is what was meant, take the word Pearson out of the comment.
      tried: *tried

  - id: haar-drops-samples
    title: The Haar transform drops samples without a word
    harm: Seven samples denoised at two levels come back as four.
    cause: At each level, a last sample that has no partner is left out.
    reach: >-
      The crate's contract requires a length that is a power of two, and promises a panic for any
      other. The tool `ix_wavelet_denoise` refuses lengths that would lose samples, and the SQL
      function pads them.
    rating: {reached_by: rust-caller, effect: wrong-answer, input: invalid, promised: true}
    claims: [haar-contract-panics]
    leads: [signals-haar-truncates]
    reported: [*course, *lesson_21]
    witnesses:
      - call: {op: wavelet.haar_dwt, args: {signal: [1, 2, 3], levels: 1}}
        label: the transform of three samples
        right: The panic that the contract promises
        expect: {outcome: panic}
    controls: [*plain_haar]
    covers: {odd-block: [wavelet.haar_dwt, wavelet.wavelet_denoise]}
    remedy:
      fix: code
      how: In `haar_forward`, assert that the length is even.
      tried: *tried

  - id: rolling-mean-never-recovers
    title: One gap or spike spoils every later value of `rolling_mean`
    harm: >-
      After one NaN, all later means are NaN, so the mean of a rolling statistic is NaN throughout.
      After a huge value, later means are wrong. `rolling_std` recovers from both.
    cause: One running sum is kept, and subtracting a value does not undo a NaN or a rounding.
    rating: {reached_by: rust-caller, effect: wrong-answer, input: unusual}
    witnesses:
      - call: {op: timeseries.rolling_mean, args: {data: ["NaN", 1, 2, 3], window: 2}}
        select: "3"
        label: the mean of the window (2, 3), after a NaN
        expect: {close_to: 2.5, within: 1e-9}
      - call: {op: timeseries.rolling_mean, args: {data: [1.0e+17, 1, 1, 1], window: 2}}
        select: "3"
        label: the mean of the window (1, 1), after a value of 1e17
        expect: {close_to: 1, within: 1e-9}
    controls:
      - call: {op: timeseries.rolling_mean, args: {data: [0, 1, 2, 3], window: 2}}
        select: "3"
        expect: {close_to: 2.5, within: 1e-9}
    covers: {earlier-spike: [timeseries.rolling_mean]}
    remedy:
      fix: code
      how: Sum each window afresh through `rolling_apply`, as the rolling minimum does.
      tried: *tried

  - id: ddm-alarms-late
    title: The drift detector `DdmDetector` needs one more standard deviation than its settings say
    harm: The levels 2 and 3 act as 3 and 4, so warnings and alarms come late or never.
    cause: >-
      The published method compares with the least error rate plus so many deviations. IX starts
      from the least rate plus one deviation.
    reach: >-
      IX names the method and uses its usual levels, but gives no formula. Nothing else in IX calls
      the detector.
    rating: {reached_by: rust-caller, effect: wrong-answer, input: ordinary}
    leads: [signals-ddm-threshold]
    witnesses:
      - call:
          op: timeseries.ddm_detect
          args:
            errors:
              [true, true, true, false, false, false, false, false, false, false, false, false,
               false, false, false, false, false, false, false, false, false, false, false, false,
               false, false, false, false, false, false, true, true, true, true, true]
            min_samples: 30
            warning_level: 2
            drift_level: 3
        select: state.34
        label: the state after three errors in 30 and then five in a row
        why: The rate plus its deviation is 0.300, and the level for a drift is 0.1 + 3 × 0.055.
        expect: {equals: Drift}
    controls:
      - call:
          op: timeseries.ddm_detect
          args: {errors: [true, false, false], min_samples: 3, warning_level: 2, drift_level: 3}
        expect: {judged: agrees}
    covers: {one-deviation-more: [timeseries.ddm_detect]}
    remedy:
      fix: code
      how: In `DdmDetector::update`, take the least error rate alone as the baseline.
      tried: *tried

  - id: pct-change-hides-growth
    part_of: fixed-threshold
    title: "`pct_change` reports no change from a value that is 0 or tiny"
    harm: A rise from 0 to 5 looks the same as a flat series, and so does a doubling from 1e-16.
    cause: A guard that the comment does not mention gives 0 where the earlier value is below 1e-15.
    rating: {reached_by: rust-caller, effect: wrong-answer, input: unusual}
    leads: [signals-pct-from-zero]
    witnesses:
      - call: {op: timeseries.pct_change, args: {data: [1.0e-16, 2.0e-16]}}
        label: the change when a value doubles
        expect: {close_to: [1], within: 1e-9}
      - call: {op: timeseries.pct_change, args: {data: [0, 5]}}
        label: the change from 0 to 5
        right: Infinity or NaN
        expect: {judged: agrees}
    controls:
      - call: {op: timeseries.pct_change, args: {data: [1, 2]}}
        expect: {close_to: [1], within: 1e-9}
    covers: {tiny-base: [timeseries.pct_change]}
    remedy:
      fix: code
      how: Remove the guard, so that the function follows the formula in its comment.
      tried: *tried

  - id: kalman-small-units
    part_of: fixed-threshold
    title: The Kalman filter panics on measurements in small units
    harm: A filter that works in millimetres can panic in kilometres, once its variances are below 1e-12.
    cause: The update unwraps the result of `linalg::inverse`, which calls a pivot below 1e-12 singular.
    rating: {reached_by: rust-caller, effect: failure, input: unusual}
    leads: [signals-kalman-small-noise]
    reported: [*lesson_24]
    witnesses:
      - call:
          op: kalman.step
          args:
            <<: *one_state
            covariance: [[1.0e-14]]
            measurement_noise: [[1.0e-14]]
            measurements: [[2.0e-7]]
        select: states.0.0
        label: the estimate
        why: The start 0 and the measurement are equally certain, so the estimate lies half way.
        expect: {close_to: 1.0e-7, within: 1.0e-15}
    controls:
      - call:
          op: kalman.step
          args: {<<: *one_state, covariance: [[1]], measurement_noise: [[1]], measurements: [[2]]}
        select: states.0.0
        expect: {close_to: 1, within: 1e-9}
    covers: {tiny-variance: [kalman.step]}
    remedy:
      fix: code
      how: Make the threshold in `linalg::inverse` a share of the matrix's largest entry.

  - id: window-of-one-point
    title: A window of one point is NaN
    harm: Whatever is multiplied by it becomes NaN. Kaiser's window gives a number far below 1 instead.
    cause: Each window divides by its number of points less one.
    rating: {reached_by: rust-caller, effect: wrong-answer, input: unusual}
    leads: [signals-window-one]
    witnesses:
      - call: {op: window.hanning, args: {n: 1}}
        label: the Hann window of one point
        expect: {close_to: [1], within: 1e-9}
    controls: [*plain_kaiser]
    covers:
      one-point:
        [window.hanning, window.hamming, window.blackman, window.bartlett, window.kaiser, window.gaussian]
    remedy:
      fix: code
      how: Return a single 1 when the window has one point.
      tried: *tried

  - id: kaiser-large-beta
    title: Kaiser's window is wrong for a very large beta
    harm: At a beta of 100, the points beside the middle are 45% too high. Usual values are below 40.
    cause: The series of the Bessel function stops after 50 terms, whether or not it has converged.
    rating: {reached_by: rust-caller, effect: wrong-answer, input: unusual}
    witnesses:
      - call: {op: window.kaiser, args: {n: 4, beta: 100}}
        select: "1"
        label: the second of four points
        expect: {close_to: 0.003381035, within: 1e-8}
    controls: [*plain_kaiser]
    covers: {large-beta: [window.kaiser]}
    remedy:
      fix: code
      how: Let the series run until its own test of convergence stops it.
      tried: *tried

  - id: autocorrelation-hides-seasons
    title: "`ix_autocorrelation` shows no peak for a season in values that lie far from 0"
    harm: For data such as sales or loads, the result can fall steadily, as if there were no season.
    cause: >-
      The mean is not taken out. That is usual for signals, so the judge accepts it, but the tool is
      offered for finding seasons and does not say so.
    rating: {reached_by: tool-user, effect: misleading-text}
    workaround: Subtract the mean from the series before the call.
    claims: [autocorrelation-schema-seasons]
    leads: [signals-acf-mean]
    remedy:
      fix: text
      how: Say in the tool's description that the caller must subtract the mean.
      otherwise: Subtract the mean in the handler.

  - id: signal-texts-outdated
    title: The contracts and comments of `ix-signal` describe code that is not there
    harm: >-
      A caller who follows the contract divides an autocorrelation that is already normalised, or
      counts one drift many times.
    cause: >-
      The autocorrelation is divided by its value at lag 0. Page and Hinkley's detector gives a
      state for every sample. No samples transform to one 0, and Daubechies' wavelet is missing.
    rating: {reached_by: rust-caller, effect: misleading-text}
    claims:
      - autocorrelation-contract-unscaled
      - page-hinkley-contract-first-only
      - fft-contract-empty-input
      - wavelet-comment-daubechies
    leads: [signals-acf-contract, signals-page-hinkley-contract]
    reported: [*course, *lesson_21]
    remedy:
      fix: text
      how: Rewrite the four statements to say what the code does.

  - id: sinc-not-tapered
    title: "`sinc_interpolate` cuts its sinc off where its comment speaks of a window"
    harm: Half way between two samples, a constant comes out 4% too low. `resample` has the same error.
    cause: The sinc is not tapered. A rectangle is a window too, so the judge accepts it.
    rating: {reached_by: rust-caller, effect: misleading-text}
    claims: [sinc-comment-windowed]
    leads: [signals-resample-constant]
    reported: [*lesson_21]
    remedy:
      fix: text
      how: Say in the comment that the sinc is cut off, and how large the error is.
      otherwise: Multiply the sinc by a Hann or Lanczos window.

  - id: welch-unchecked-sizes
    title: "`welch_psd` does not check that its window fits"
    harm: >-
      A signal that is shorter than the window seems to have no power. With an overlap as long as
      the window, the call never returns.
    cause: With no whole frame, the zeros are returned as they are. With no hop, the loop never advances.
    rating: {reached_by: rust-caller, effect: outage, input: invalid}
    leads: [signals-welch-hang, signals-welch-short]
    reported: [*lesson_21]
    witnesses:
      - call:
          op: spectral.welch_psd
          args: {signal: [1, -1, 1], window_size: 4, overlap: 2, sample_rate: 1}
        label: three samples with a window of four
        right: A panic that names the cause
        expect: {outcome: panic}
      - call:
          op: spectral.welch_psd
          args: {signal: [1, -1, 1, -1], window_size: 4, overlap: 4, sample_rate: 1}
        label: an overlap as long as the window
        right: A panic that names the cause
        expect: {judged: agrees}
    controls: [*plain_welch]
    covers: {no-full-frame: [spectral.welch_psd], overlap-too-long: [spectral.welch_psd]}
    remedy:
      fix: code
      how: Assert that the overlap is shorter than the window, and that the window fits the signal.
      tried: *tried

dropped:
  - id: signals-welch-half
    reason: >-
      Welch's density adds up to half the signal's power. That is the usual two-sided density, and
      IX does not say which kind it gives.
  - id: signals-resample-alias
    reason: >-
      Shortening a signal with `resample` folds high tones down to low ones. IX promises only
      interpolation, and no filter.
