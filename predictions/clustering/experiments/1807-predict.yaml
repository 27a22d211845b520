format: 1
experiment: 1807
page: clustering-experiments
title: {en: DBSCAN's prediction beside its fit}
setup:
  en: >-
    DBSCAN is fitted to the six points of IX's own test, and then predicts the last of them.
predictions:
  - id: lesson-1807-fit
    origin: lesson
    says: {en: "The point's label in the fit"}
    call:
      op: dbscan.predict
      args:
        data: [[0, 0], [0.2, 0], [0.4, 0], [0.2, 0.2], [1.3, 0], [2.2, 0]]
        new_rows: [[2.2, 0]]
        eps: 1
        min_points: 4
    select: labels.5
    expect: {equals: 0}
  - id: lesson-1807-predicted
    origin: lesson
    says: {en: "Its predicted label"}
    call:
      op: dbscan.predict
      args:
        data: [[0, 0], [0.2, 0], [0.4, 0], [0.2, 0.2], [1.3, 0], [2.2, 0]]
        new_rows: [[2.2, 0]]
        eps: 1
        min_points: 4
    select: predictions.0
    expect: {equals: 1}
