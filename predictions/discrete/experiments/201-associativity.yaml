format: 1
experiment: 201
page: discrete-experiments
title: {en: Associativity on every triple}
setup:
  en: >-
    IX's product of two symmetries is checked for associativity on all 13,824 triples of the 24
    symmetries.
predictions:
  - id: lesson-201-failures
    origin: lesson
    says: {en: "The triples that fail"}
    measure: symmetry.group_checks
    given: {rule: IX}
    select: associativity
    expect: {equals: 0}
