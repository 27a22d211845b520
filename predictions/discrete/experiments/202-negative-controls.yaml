format: 1
experiment: 202
page: discrete-experiments
title: {en: The same check on two faulty rules}
setup:
  en: >-
    One faulty rule takes the sign from the second factor, and the other differs from IX's in one
    entry. The lesson predicts at least one failure for each. The counts are those that its authors
    published after their own run.
predictions:
  - id: lesson-202-sign
    origin: published
    says: {en: "The triples that fail with the wrong sign"}
    measure: symmetry.group_checks
    given: {rule: sign of the second factor}
    select: associativity
    expect: {equals: 8640}
  - id: lesson-202-entry
    origin: published
    says: {en: "The triples that fail with one wrong entry"}
    measure: symmetry.group_checks
    given: {rule: one wrong entry}
    select: associativity
    expect: {equals: 90}
