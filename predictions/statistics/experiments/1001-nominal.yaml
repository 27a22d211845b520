format: 1
experiment: 1001
title: {en: "MAT-010: entropy and divergences"}
setup:
  en: >-
    The three functions get small whole weights. The lesson gives each value by a formula, and
    allows 1e-12.
predictions:
  - id: mat-010-1-entropy
    origin: lesson
    says: {en: "The entropy of eight equal weights, 3 ln 2"}
    call: {op: inference.shannon_entropy, args: {p: [1, 1, 1, 1, 1, 1, 1, 1]}}
    expect: {close_to: 2.079441541679836, within: 1e-12}
  - id: mat-010-1-kl
    origin: lesson
    says: {en: "KL of (3, 1) from (1, 1)"}
    call: {op: inference.kl_divergence, args: {p: [3, 1], q: [1, 1]}}
    expect: {close_to: 0.130812035941137, within: 1e-12}
  - id: mat-010-1-kl-back
    origin: lesson
    says: {en: "KL of (1, 1) from (3, 1)"}
    call: {op: inference.kl_divergence, args: {p: [1, 1], q: [3, 1]}}
    expect: {close_to: 0.143841036225890, within: 1e-12}
  - id: mat-010-1-js
    origin: lesson
    says: {en: "JS of (1, 0) and (1, 1)"}
    call: {op: inference.js_divergence, args: {p: [1, 0], q: [1, 1]}}
    expect: {close_to: 0.215761554338836, within: 1e-12}
