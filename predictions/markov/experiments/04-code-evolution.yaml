format: 1
experiment: 4
page: experiments
title: {en: Code evolution, es: Evolución del código}
setup:
  en: "`model_code_evolution` with 4 bins, on two histories that only rise."
  es: "`model_code_evolution` con 4 intervalos, sobre dos historiales que solo suben."
predictions:
  - id: experiment-4-short-state
    origin: lesson
    says: {en: "Current state after 0, 1, 2, 3", es: "Estado actual tras 0, 1, 2, 3"}
    call: &short
      op: code.model_code_evolution
      args: {quality_history: [0, 1, 2, 3], n_states: 4}
    select: current_state
    expect: {equals: 3}
  - id: experiment-4-long-state
    origin: lesson
    says: {en: "Current state after 1, …, 8", es: "Estado actual tras 1, …, 8"}
    call: &long
      op: code.model_code_evolution
      args: {quality_history: [1, 2, 3, 4, 5, 6, 7, 8], n_states: 4}
    select: current_state
    expect: {equals: 3}
  - id: experiment-4-short-time
    origin: lesson
    says:
      en: Mean time to critical after 0, 1, 2, 3
      es: Tiempo medio al estado crítico tras 0, 1, 2, 3
    call: *short
    select: mean_time_to_critical
    expect: {rounds_to: "7.53"}
  - id: experiment-4-long-time
    origin: lesson
    says:
      en: Mean time to critical after 1, …, 8
      es: Tiempo medio al estado crítico tras 1, …, 8
    call: *long
    select: mean_time_to_critical
    expect: {rounds_to: "878"}
