format: 1
experiment: 1805
page: clustering-experiments
title: {en: Noise counted as a cluster}
setup:
  en: >-
    Four outliers are added to the moons, and DBSCAN's labels go to the silhouette tool.
predictions:
  - id: lesson-1805-counts
    origin: lesson
    says: {en: "DBSCAN's noise and clusters, then the silhouette's clusters with and without noise"}
    measure: lesson.with_outliers
    select: "counts"
    expect: {equals: [4, 2, 3, 2]}
  - id: lesson-1805-scores
    origin: lesson
    says: {en: "The silhouette with and without the noise"}
    measure: lesson.with_outliers
    select: "scores"
    expect: {rounds_to: ["0.2126", "0.2792"]}
