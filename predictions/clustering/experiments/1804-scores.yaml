format: 1
experiment: 1804
page: clustering-experiments
title: {en: Silhouettes of the moons}
setup:
  en: >-
    The silhouette tool scores three ways of dividing the moons.
predictions:
  - id: lesson-1804-scores
    origin: lesson
    says: {en: "The true moons, k-means and the mixture"}
    measure: lesson.silhouettes
    expect: {rounds_to: ["0.2792", "0.4694", "0.4375"]}
