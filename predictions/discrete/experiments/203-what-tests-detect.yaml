format: 1
experiment: 203
page: discrete-experiments
title: {en: What IX's two tests detect}
setup:
  en: >-
    Two of IX's tests are restated as checks of any product. The first checks identity, inverses and
    closure. The second checks that a product moves a set as its factors do. We apply it to the C
    major triad, which tells all 24 symmetries apart, where IX's test uses nine sets.
predictions:
  - id: lesson-203-ix-law
    origin: lesson
    says: {en: "Failures of IX's product in the first check"}
    measure: symmetry.group_checks
    given: {rule: IX}
    select: group_law
    expect: {equals: 0}
  - id: lesson-203-ix-action
    origin: lesson
    says: {en: "Failures of IX's product in the second"}
    measure: symmetry.group_checks
    given: {rule: IX}
    select: action
    expect: {equals: 0}
  - id: lesson-203-entry-law
    origin: lesson
    says: {en: "Failures of the wrong entry in the first"}
    measure: symmetry.group_checks
    given: {rule: one wrong entry}
    select: group_law
    expect: {equals: 0}
  - id: lesson-203-entry-action
    origin: lesson
    says: {en: "Failures of the wrong entry in the second"}
    measure: symmetry.group_checks
    given: {rule: one wrong entry}
    select: action
    expect: {between: [1, null]}
  - id: lesson-203-sign-law
    origin: lesson
    says: {en: "Failures of the wrong sign in the first"}
    measure: symmetry.group_checks
    given: {rule: sign of the second factor}
    select: group_law
    expect: {between: [1, null]}
  - id: lesson-203-sign-action
    origin: lesson
    says: {en: "Failures of the wrong sign in the second"}
    measure: symmetry.group_checks
    given: {rule: sign of the second factor}
    select: action
    expect: {between: [1, null]}
