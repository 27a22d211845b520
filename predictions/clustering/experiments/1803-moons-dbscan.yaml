format: 1
experiment: 1803
page: clustering-experiments
title: {en: DBSCAN on two moons}
setup:
  en: >-
    DBSCAN runs on the moons with a `min_points` of 3. The label 0 is noise.
predictions:
  - id: lesson-1803-eps-165
    origin: lesson
    says: {en: "The labels in each moon with an eps of 0.165"}
    measure: lesson.dbscan_on_moons
    given: {eps: 0.165}
    expect: {equals: [[0], [0]]}
  - id: lesson-1803-eps-166
    origin: lesson
    says: {en: "The labels in each moon with an eps of 0.166"}
    measure: lesson.dbscan_on_moons
    given: {eps: 0.166}
    expect: {equals: [[1], [2]]}
  - id: lesson-1803-eps-3
    origin: lesson
    says: {en: "The labels in each moon with an eps of 0.3"}
    measure: lesson.dbscan_on_moons
    given: {eps: 0.3}
    expect: {equals: [[1], [2]]}
  - id: lesson-1803-eps-503
    origin: lesson
    says: {en: "The labels in each moon with an eps of 0.503"}
    measure: lesson.dbscan_on_moons
    given: {eps: 0.503}
    expect: {equals: [[1], [2]]}
  - id: lesson-1803-eps-504
    origin: lesson
    says: {en: "The labels in each moon with an eps of 0.504"}
    measure: lesson.dbscan_on_moons
    given: {eps: 0.504}
    expect: {equals: [[1], [1]]}
