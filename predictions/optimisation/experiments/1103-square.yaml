format: 1
experiment: 1103
title: {en: "MAT-011: the error of differences on a square"}
setup:
  en: >-
    The same for x², on which a central difference has only rounding errors.
predictions:
  - id: mat-011-3-slope
    origin: lesson
    says: {en: "The gradient"}
    measure: gradients.difference_errors
    given: {power: 2}
    select: slope
    expect: {equals: 2}
  - id: mat-011-3-flat
    origin: lesson
    says: {en: "The central errors for h from 1e-1 to 1e-6"}
    measure: gradients.difference_errors
    given: {power: 2}
    select: "central for long steps"
    expect: {between: [0, 1e-10]}
