format: 1
experiment: 1102
title: {en: "MAT-011: the error of differences on a cube"}
setup:
  en: >-
    The gradient of x³ at 1 is compared with central and forward differences of the tape's values,
    for steps h from 1e-1 to 1e-12. We read "close to 3h" as within 5%.
predictions:
  - id: mat-011-2-slope
    origin: lesson
    says: {en: "The gradient"}
    measure: gradients.difference_errors
    given: {power: 3}
    select: slope
    expect: {equals: 3}
  - id: mat-011-2-truncation
    origin: lesson
    says: {en: "The central error over h², for the three longest steps"}
    measure: gradients.difference_errors
    given: {power: 3}
    select: "central over h squared"
    expect: {close_to: 1, within: 0.01}
  - id: mat-011-2-least
    origin: lesson
    says: {en: "The least central error"}
    measure: gradients.difference_errors
    given: {power: 3}
    select: "least central"
    expect: {between: [0, 1e-9]}
  - id: mat-011-2-best
    origin: lesson
    says: {en: "The step at which it occurs"}
    measure: gradients.difference_errors
    given: {power: 3}
    select: "best central step"
    expect: {between: [1e-7, 1e-5]}
  - id: mat-011-2-rounding
    origin: lesson
    says: {en: "The central error at 1e-12"}
    measure: gradients.difference_errors
    given: {power: 3}
    select: "central for the shortest step"
    expect: {between: [1e-6, null]}
  - id: mat-011-2-forward
    origin: lesson
    says: {en: "The forward error over h, for the three longest steps"}
    measure: gradients.difference_errors
    given: {power: 3}
    select: "forward over h"
    expect: {close_to: 3, within: 0.15}
  - id: mat-011-2-best-forward
    origin: lesson
    says: {en: "The best forward step"}
    measure: gradients.difference_errors
    given: {power: 3}
    select: "best forward step"
    expect: {between: [1e-9, 1e-7]}
  - id: mat-011-2-forward-is-worse
    origin: lesson
    says: {en: "By how much the least forward error exceeds the least central one"}
    measure: gradients.difference_errors
    given: {power: 3}
    select: "least forward less least central"
    expect: {between: [1e-300, null]}
