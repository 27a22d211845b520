format: 1
experiment: 1006
title: {en: "MAT-010: the binned entropy of `ix-code`"}
setup:
  en: >-
    The lesson calls another function of the same name on three pairs of values.
not_run:
  - step: Call the `shannon_entropy` of `ix-code`
    reason: >-
      It is behind that crate's feature `gates`, which our adapter does not turn on.
