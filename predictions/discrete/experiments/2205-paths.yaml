format: 1
experiment: 2205
page: discrete-experiments
title: {en: Paths between sets}
setup:
  en: >-
    The search is called through the function behind the tool `ix_grothendieck_path`.
predictions:
  - id: lesson-2205-island
    origin: lesson
    says: {en: "The path from the augmented triad to C major"}
    call: {op: handler.grothendieck_path, args: {source: [0, 4, 8], target: [0, 4, 7], max_steps: 10}}
    select: path
    expect: {equals: []}
  - id: lesson-2205-three
    origin: lesson
    says: {en: "The steps from C major to the notes 0, 1 and 2"}
    call: {op: handler.grothendieck_path, args: {source: [0, 4, 7], target: [0, 1, 2], max_steps: 3}}
    select: steps
    expect: {equals: 3}
  - id: lesson-2205-two
    origin: lesson
    says: {en: "That path, when two steps are allowed"}
    call: {op: handler.grothendieck_path, args: {source: [0, 4, 7], target: [0, 1, 2], max_steps: 2}}
    select: path
    expect: {equals: []}
