format: 1
experiment: 905
title: {en: "MAT-009: the tails of two tests"}
setup:
  en: >-
    The Mann–Whitney and Kolmogorov–Smirnov tests get two samples that do not overlap. We read "of
    the order of 1e-14" as from 1e-15 to 1e-13.
models:
  low_50: &low_50 [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16,
    17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33,
    34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49]
  high_50: &high_50 [100, 101, 102, 103, 104, 105, 106, 107, 108, 109, 110, 111, 112, 113, 114, 115, 116,
    117, 118, 119, 120, 121, 122, 123, 124, 125, 126, 127, 128, 129, 130, 131, 132, 133,
    134, 135, 136, 137, 138, 139, 140, 141, 142, 143, 144, 145, 146, 147, 148, 149]
  low_40: &low_40 [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16,
    17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33,
    34, 35, 36, 37, 38, 39]
  high_40: &high_40 [100, 101, 102, 103, 104, 105, 106, 107, 108, 109, 110, 111, 112, 113, 114, 115, 116,
    117, 118, 119, 120, 121, 122, 123, 124, 125, 126, 127, 128, 129, 130, 131, 132, 133,
    134, 135, 136, 137, 138, 139]
predictions:
  - id: mat-009-5-u-50
    origin: lesson
    says: {en: "U for 50 against 50"}
    call: {op: inference.mann_whitney_u, args: {a: *low_50, b: *high_50}}
    select: statistic
    expect: {equals: 0}
  - id: mat-009-5-p-50
    origin: lesson
    says: {en: "Its p-value"}
    call: {op: inference.mann_whitney_u, args: {a: *low_50, b: *high_50}}
    select: p_value
    expect: {equals: 0}
  - id: mat-009-5-u-40
    origin: lesson
    says: {en: "U for 40 against 40"}
    call: {op: inference.mann_whitney_u, args: {a: *low_40, b: *high_40}}
    select: statistic
    expect: {equals: 0}
  - id: mat-009-5-p-40
    origin: lesson
    says: {en: "Its p-value"}
    call: {op: inference.mann_whitney_u, args: {a: *low_40, b: *high_40}}
    select: p_value
    expect: {between: [1e-15, 1e-13]}
  - id: mat-009-5-d
    origin: lesson
    says: {en: "D for 3 against 3"}
    call: {op: inference.ks_two_sample, args: {a: [0, 1, 2], b: [10, 11, 12]}}
    select: statistic
    expect: {equals: 1}
  - id: mat-009-5-p-3
    origin: lesson
    says: {en: "Its p-value"}
    call: {op: inference.ks_two_sample, args: {a: [0, 1, 2], b: [10, 11, 12]}}
    select: p_value
    expect: {rounds_to: "0.033"}
