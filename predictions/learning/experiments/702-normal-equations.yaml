format: 1
experiment: 702
page: learning-experiments
title: {en: The normal equations beside the SVD}
setup:
  en: >-
    Two columns of size N differ by 1, and all three weights should be 1. The pseudo-inverse is
    IX's, but we multiply it by the targets ourselves, so its errors are not compared digit by digit
    with the published ones.
predictions:
  - id: lesson-702-small
    origin: lesson
    says: {en: "The fit's largest error for N up to 1,000"}
    measure: lessons.weight_errors
    given: {powers: [0, 1, 2, 3]}
    expect: {between: [0, 1.0e-9]}
  - id: lesson-702-large
    origin: lesson
    says: {en: "The same at 10⁵ and 10⁷"}
    measure: lessons.weight_errors
    given: {powers: [5, 7]}
    expect: {rounds_to: ["3e-5", "0.25"]}
  - id: lesson-702-svd
    origin: lesson
    says: {en: "The largest error by the SVD, for every N"}
    measure: lessons.weight_errors
    given: {powers: [0, 1, 2, 3, 4, 5, 6, 7], by_svd: true}
    expect: {between: [0, 1.0e-7]}
  - id: lesson-702-published
    origin: published
    says: {en: "The owners' eight errors of the fit"}
    measure: lessons.weight_errors
    given: {powers: [0, 1, 2, 3, 4, 5, 6, 7]}
    expect: {rounds_to: ["1.776e-15", "5.684e-14", "2.050e-11", "3.278e-10", "2.716e-7", "3.052e-5",
      "1.955e-3", "2.500e-1"]}
