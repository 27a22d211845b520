format: 1
experiment: 1004
title: {en: "MAT-010: the bias of counted information"}
setup:
  en: >-
    For each of 100 seeds, 1,999 independent pairs are counted in 16 by 16 bins. We read "close to
    0.056" as within 0.003.
predictions:
  - id: mat-010-4-positive
    origin: lesson
    says: {en: "The least estimate"}
    measure: sampled.plug_in_information
    given: {seeds: 100, pairs: 1999, bins: 16}
    select: least
    expect: {between: [1e-12, null]}
  - id: mat-010-4-mean
    origin: lesson
    says: {en: "The mean estimate"}
    measure: sampled.plug_in_information
    given: {seeds: 100, pairs: 1999, bins: 16}
    select: mean
    expect: {close_to: 0.056, within: 0.003}
