format: 1
experiment: 2203
page: discrete-experiments
title: {en: Spellings of the prime forms}
setup:
  en: >-
    IX's 224 prime forms are compared with those of the two published rules, Forte's and Rahn's.
predictions:
  - id: lesson-2203-differences
    origin: lesson
    says: {en: "The differences from Forte's, and from Rahn's"}
    measure: symmetry.spellings
    select: differences
    expect: {equals: [35, 41]}
  - id: lesson-2203-class-4-10
    origin: lesson
    says: {en: "IX's prime form of the class 4-10"}
    measure: symmetry.spellings
    select: class_4_10
    expect: {equals: [0, 1, 3, 10]}
