format: 1
experiment: 204
page: discrete-experiments
title: {en: Replaying a witness}
setup:
  en: >-
    The lesson replays the steps by which a Petri net, a model of tokens that move between places,
    comes to a standstill.
predictions: []
not_run:
  - step: Analyse the net and replay its witness
    reason: The crate ix-petri is absent from the audited commit.
