format: 1
experiment: 2204
page: discrete-experiments
title: {en: Cycles of triads}
setup:
  en: >-
    Each of the six moves P, L, R, S, N and H turns a major triad into a minor one, and the reverse.
    Each is applied twice to all 24 triads, and then two at a time alternate from C major.
predictions:
  - id: lesson-2204-involutions
    origin: lesson
    says: {en: "The moves that undo themselves"}
    measure: symmetry.triad_cycles
    select: involutions
    expect: {equals: 6}
  - id: lesson-2204-cycles
    origin: lesson
    says: {en: "The lengths of the cycles of P and L, P and R, and R and L"}
    measure: symmetry.triad_cycles
    select: cycles
    expect: {equals: [6, 8, 24]}
