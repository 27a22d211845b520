format: 1
experiment: 1801
page: clustering-experiments
title: {en: A poor start on a rectangle}
setup:
  en: >-
    K-means splits the corners of a 4 by 1 rectangle in two. The lesson asks this of a later tool.
    Ours ignores its seed, so we ask the library, with the seeds 0 to 55.
predictions:
  - id: lesson-1801-seeds
    origin: lesson
    says: {en: "The first seeds that end at the inertia 16"}
    measure: lesson.poor_seeds
    given: {count: 56}
    expect: {equals: [3, 22, 55]}
not_run:
  - step: Count the poor runs of the tool among 1,000 seeds
    reason: At the audited commit, the tool ignores its seed.
