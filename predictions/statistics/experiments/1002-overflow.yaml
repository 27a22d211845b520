format: 1
experiment: 1002
title: {en: "MAT-010: weights that overflow"}
setup:
  en: >-
    The weights are twice 1e308, and then infinity and 1. The lesson also predicts the sign of each
    0 and the words of each error, which we do not compare.
predictions:
  - id: mat-010-2-entropy-huge
    origin: lesson
    says: {en: "The entropy for the huge weights"}
    call: {op: inference.shannon_entropy, args: {p: [1e308, 1e308]}}
    expect: {equals: 0}
  - id: mat-010-2-kl-huge
    origin: lesson
    says: {en: "KL for the huge weights"}
    call: {op: inference.kl_divergence, args: {p: [1e308, 1e308], q: [1, 3]}}
    expect: {equals: 0}
  - id: mat-010-2-js-huge
    origin: lesson
    says: {en: "JS for the huge weights"}
    call: {op: inference.js_divergence, args: {p: [1e308, 1e308], q: [1, 3]}}
    expect: {outcome: error}
  - id: mat-010-2-entropy-infinite
    origin: lesson
    says: {en: "The entropy for an infinite weight"}
    call: {op: inference.shannon_entropy, args: {p: [Infinity, 1]}}
    expect: {equals: 0}
  - id: mat-010-2-kl-infinite
    origin: lesson
    says: {en: "KL for an infinite weight"}
    call: {op: inference.kl_divergence, args: {p: [Infinity, 1], q: [1, 1]}}
    expect: {equals: 0}
  - id: mat-010-2-js-infinite
    origin: lesson
    says: {en: "JS for an infinite weight"}
    call: {op: inference.js_divergence, args: {p: [Infinity, 1], q: [1, 1]}}
    expect: {outcome: error}
