format: 1
experiment: 801
page: learning-experiments
title: {en: Updates in any order}
setup:
  en: >-
    A grammar rule is updated with the same 1,000 outcomes in three orders. The lesson does not give
    its outcomes, so they are ours.
predictions:
  - id: lesson-801-same
    origin: lesson
    says: {en: "The number of different results"}
    measure: lessons.results_of_three_orders
    given: {count: 1000}
    expect: {equals: 1}
