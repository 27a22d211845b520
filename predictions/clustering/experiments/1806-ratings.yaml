format: 1
experiment: 1806
page: clustering-experiments
title: {en: Degenerate mixtures}
setup:
  en: >-
    Two components are fitted to ten ratings from 1 to 5, with the seeds 0 to 99.
predictions:
  - id: lesson-1806-kinds
    origin: lesson
    says: {en: "How many fits are of each kind"}
    measure: lesson.kinds_of_mixture
    given: {count: 100}
    expect: {equals: {collapsed on 5: 76, identical: 15, other: 9}}
