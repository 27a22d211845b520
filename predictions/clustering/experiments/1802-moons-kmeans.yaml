format: 1
experiment: 1802
page: clustering-experiments
title: {en: K-means on two moons}
setup:
  en: >-
    The data are two interleaved arcs of 20 points each. For ten starts we ask the library, with the
    seeds that the later tool would use.
predictions:
  - id: lesson-1802-inertia
    origin: lesson
    says: {en: "The inertia with one start"}
    measure: lesson.kmeans_on_moons
    select: "inertia"
    expect: {rounds_to: "16.1871"}
  - id: lesson-1802-misplaced
    origin: lesson
    says: {en: "The points in the other moon's cluster"}
    measure: lesson.kmeans_on_moons
    select: "misplaced"
    expect: {equals: 11}
  - id: lesson-1802-best-inertia
    origin: lesson
    says: {en: "The inertia with ten starts"}
    measure: lesson.kmeans_on_moons
    given: {seeds: [42, 43, 44, 45, 46, 47, 48, 49, 50, 51]}
    select: "inertia"
    expect: {rounds_to: "16.1554"}
  - id: lesson-1802-best-misplaced
    origin: lesson
    says: {en: "The points then in the other moon's cluster"}
    measure: lesson.kmeans_on_moons
    given: {seeds: [42, 43, 44, 45, 46, 47, 48, 49, 50, 51]}
    select: "misplaced"
    expect: {equals: 10}
not_run:
  - step: Ask the tool itself for ten starts
    reason: At the audited commit, the tool has no `n_init`.
