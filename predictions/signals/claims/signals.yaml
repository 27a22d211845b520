format: 1
title: The contracts, schemas and comments of the signal code
claims:
  - id: fft-contract-pads
    kind: contract
    says: "`fft` and `ifft` add zeros up to the next power of two, and return that many values."
    general: [fft.fft, fft.ifft]
    probes:
      - call: {op: fft.fft, args: {re: [1, 1, 1], im: [0, 0, 0]}}
        select: "*.0"
        expect: {close_to: [3, 0, 1, 0], within: 1e-12}

  - id: fft-contract-real-part
    kind: contract
    says: "`irfft` returns the real part of the inverse, also for a spectrum that is not symmetric."
    general: [fft.irfft]
    probes:
      - call: {op: fft.irfft, args: {re: [0, 4, 0, 0], im: [0, 0, 0, 0]}}
        expect: {close_to: [1, 0, -1, 0], within: 1e-12}

  - id: fft-contract-inverse-scale
    kind: contract
    says: "`ifft` divides by the length, so that it undoes `fft`."
    probes:
      - call: {op: fft.ifft, args: {re: [4, 0, 0, 0], im: [0, 0, 0, 0]}}
        select: "*.0"
        expect: {close_to: [1, 1, 1, 1], within: 1e-12}

  - id: fft-contract-empty-input
    kind: contract
    says: The transform of no samples panics.
    misleads: A reader who stops before the remark in brackets, which takes the statement back.
    probes:
      - {call: {op: fft.rfft, args: {signal: []}}, expect: {outcome: panic}}

  - id: kalman-contract-defaults
    kind: contract
    says: A new Kalman filter starts from the state 0 with the identity as its covariance.
    probes:
      - call:
          op: kalman.constant_velocity_1d
          args: {process_noise: 0, measurement_noise: 1, dt: 1, positions: [3]}
        select: "0"
        expect: {close_to: [2, 1], within: 1e-12}

  - id: fir-contract-causal
    kind: contract
    says: A FIR filter uses no later sample, and its output is as long as its input.
    probes:
      - call:
          op: handler.fir_filter
          args: {signal: [0, 0, 0, 1, 0, 0], kind: lowpass, cutoff: 0.25, order: 4}
        expect: {judged: agrees}

  - id: haar-contract-panics
    kind: contract
    says: The Haar transform panics on a length that is not a power of two.
    probes:
      - call: {op: wavelet.haar_dwt, args: {signal: [1, 2, 3], levels: 1}}
        expect: {outcome: panic}

  - id: spectrogram-contract-frames
    kind: contract
    says: A spectrogram has a row for each whole frame, and leaves out a last frame that is incomplete.
    probes:
      - call: {op: handler.spectrogram, args: {signal: [1, 2, 3, 4, 5, 6, 7], window_size: 4}}
        select: n_frames
        expect: {equals: 2}

  - id: page-hinkley-contract-first-only
    kind: contract
    says: "`page_hinkley_detect` reports only the first point at which it detects a drift."
    probes:
      - call:
          op: timeseries.page_hinkley_detect
          args: {data: [0, 0, 0, 10, 10], min_samples: 1, delta: 0, threshold: 5}
        select: state
        expect: {equals: [Stable, Stable, Stable, Drift, Stable]}

  - id: autocorrelation-contract-unscaled
    kind: contract
    says: The autocorrelation is not normalised, so the caller should divide it by the length.
    probes:
      - call: {op: correlation.autocorrelation, args: {signal: [1, 2, 3]}}
        expect: {close_to: [3, 8, 14, 8, 3], within: 1e-12}

  - id: wavelet-comment-daubechies
    kind: comment
    says: The wavelet module has Daubechies' wavelet as well as Haar's.
    probes:
      - fact: count
        given: {path: crates/ix-signal/src/wavelet.rs, pattern: "(?i)db4|daub"}
        finds: The module has only Haar's wavelet.
        expect: {between: [1, null]}

  - id: cross-correlation-comment-pearson
    kind: comment
    says: "`normalized_cross_correlation` gives Pearson's correlation at each lag."
    probes:
      - call: {op: correlation.normalized_cross_correlation, args: {a: [1, 2, 3], b: [3, 2, 1]}}
        select: "2"
        expect: {close_to: -1, within: 1e-9}

  - id: sinc-comment-windowed
    kind: comment
    says: "`sinc_interpolate` uses a windowed sinc."
    misleads: A caller who expects a tapered window, and so errors well below 1%. The sinc is only cut off.
    probes:
      - call:
          op: sampling.sinc_interpolate
          args: {signal: {runs: [[5, 100]]}, position: 50.5, half_width: 8}
        label: the constant 5, half way between two samples
        expect: {close_to: 5, within: 0.05}

  - id: fft-schema-inverse
    kind: schema
    says: With `inverse` set, `ix_fft` computes the inverse transform.
    probes:
      - call: {op: handler.fft, args: {signal: [4, 0, 0, 0], inverse: true}}
        select: magnitudes
        expect: {close_to: [1, 1, 1, 1], within: 1e-9}

  - id: fft-schema-transform
    kind: schema
    says: "`ix_fft` computes the Fourier transform of a real signal whose length is a power of two."
    general: [handler.fft]
    exceptions: [fft-inverse-ignored]
    probes:
      - call: {op: handler.fft, args: {signal: [1, 0, -1, 0]}}
        select: magnitudes
        expect: {close_to: [0, 2, 0, 2], within: 1e-9}

  - id: fir-schema-any-order
    kind: schema
    says: "`ix_fir_filter` applies a low-pass, high-pass or band-pass filter of any order from 1 on."
    probes:
      - call:
          op: handler.fir_filter
          args: {signal: [1, 0, 0, 0], kind: highpass, cutoff: 0.25, order: 3}
        expect: {judged: agrees}

  - id: spectrogram-schema-hann
    kind: schema
    says: "`ix_spectrogram` gives the magnitudes of Hann-windowed frames, which by default overlap by half."
    general: [handler.spectrogram]
    probes:
      - call: {op: handler.spectrogram, args: {signal: [1, 5, 2, 4, 3, 3, 0, 7], window_size: 4}}
        expect: {judged: agrees}

  - id: denoise-schema-soft-threshold
    kind: schema
    says: "`ix_wavelet_denoise` shrinks Haar's details by the threshold, and keeps the signal's length."
    general: [handler.wavelet_denoise]
    exceptions: [denoise-levels-wrap]
    probes:
      - call: {op: handler.wavelet_denoise, args: {signal: [1, 3, 5, 5], levels: 1, threshold: 2}}
        select: denoised
        expect: {close_to: [2, 2, 5, 5], within: 1e-9}

  - id: autocorrelation-schema-starts-at-one
    kind: schema
    says: The autocorrelation that `ix_autocorrelation` gives for lag 0 is 1.
    probes:
      - call: {op: handler.autocorrelation, args: {signal: [1.0e-8, -1.0e-8]}}
        select: autocorrelation.0
        expect: {close_to: 1, within: 1e-9}

  - id: autocorrelation-schema-seasons
    kind: schema
    says: A peak of `ix_autocorrelation` at a lag shows that the series has a season of that length.
    misleads: A user who looks for a season in values that lie far from 0, and finds no peak.
    probes:
      - measure: tones.peaks
        given: {signal: [100, 100, 100, 110, 100, 100, 100, 110, 100, 100, 100, 110]}
        label: the lags of the peaks, for a pattern that repeats every four samples
        expect: {equals: [4, 8]}

dropped:
  - id: signal-contract-memory
    reason: The statements on threads and on allocation say nothing of an answer.
  - id: fft-contract-twiddles
    reason: We ran one platform, so we cannot check how far platforms differ in their rounding.
