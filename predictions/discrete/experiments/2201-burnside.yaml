format: 1
experiment: 2201
page: discrete-experiments
title: {en: Counting the classes of sets}
setup:
  en: >-
    The prime form of a set is the one member that stands for its class. The distinct prime forms of
    all 4,096 sets are counted, for each number of notes from 0 to 12.
predictions:
  - id: lesson-2201-necklaces
    origin: lesson
    says: {en: "The classes under transposition, 352 in all"}
    measure: symmetry.classes
    given: {op: prime_form.necklace}
    expect: {equals: [1, 1, 6, 19, 43, 66, 80, 66, 43, 19, 6, 1, 1]}
  - id: lesson-2201-bracelets
    origin: lesson
    says: {en: "The classes under transposition and inversion, 224 in all"}
    measure: symmetry.classes
    given: {op: prime_form.bracelet}
    expect: {equals: [1, 1, 6, 12, 29, 38, 50, 38, 29, 12, 6, 1, 1]}
