format: 1
experiment: 2202
page: discrete-experiments
title: {en: Orbits and stabilisers}
setup:
  en: >-
    A set's orbit is the collection of its images, and its stabiliser holds the symmetries that
    leave it as it is. Both are counted for all 4,096 sets.
predictions:
  - id: lesson-2202-products
    origin: lesson
    says: {en: "The distinct products of the two sizes"}
    measure: symmetry.stabilisers
    select: products
    expect: {equals: [24]}
  - id: lesson-2202-fixed
    origin: lesson
    says: {en: "The sets fixed by the rotations, and by the reflections"}
    measure: symmetry.stabilisers
    select: fixed
    expect: {equals: [4224, 1152]}
