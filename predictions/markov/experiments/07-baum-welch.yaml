format: 1
experiment: 7
page: experiments
title: {en: Baum–Welch, es: Baum–Welch}
setup:
  en: >-
    Training on 100 alternating symbols (`max_iter` 100, `tol` 10⁻¹⁰), from a symmetric start and
    from the one in IX's test. The lesson prints no band for ½, for the alternating model or for
    its log-likelihood; ours is 10⁻⁹.
  es: >-
    Entrenamiento con 100 símbolos alternos (`max_iter` 100, `tol` 10⁻¹⁰), desde un inicio
    simétrico y desde el que usa la prueba de IX. La lección no da margen para ½, para el modelo
    alternante ni para su log-verosimilitud; el nuestro es 10⁻⁹.
models:
  training: &training {observations: {runs: [[[0, 1], 50]]}, max_iter: 100, tol: 1e-10}
  symmetric: &symmetric
    <<: *training
    initial: [0.5, 0.5]
    transition: [[0.5, 0.5], [0.5, 0.5]]
    emission: [[0.6, 0.4], [0.6, 0.4]]
  asymmetric: &asymmetric
    <<: *training
    initial: [0.6, 0.4]
    transition: [[0.4, 0.6], [0.6, 0.4]]
    emission: [[0.6, 0.4], [0.4, 0.6]]
predictions:
  - id: experiment-7-symmetric-model
    origin: lesson
    says: {en: "Symmetric start: every parameter", es: "Inicio simétrico: cada parámetro"}
    call: {op: hmm.baum_welch, args: *symmetric}
    expect: {close_to: 1/2, within: 1e-9}
  - id: experiment-7-symmetric-likelihood
    origin: lesson
    says: {en: "Symmetric start: log-likelihood", es: "Inicio simétrico: log-verosimilitud"}
    measure: lesson.trained_log_likelihood
    given: *symmetric
    exact: truths.trained_log_likelihood
    expect: {rounds_to: "-69.3147"}
  - id: experiment-7-symmetric-steps
    origin: lesson
    says: {en: "Symmetric start: re-estimations", es: "Inicio simétrico: reestimaciones"}
    measure: lesson.re_estimations
    given: *symmetric
    exact: truths.re_estimations
    expect: {equals: 2}
  - id: experiment-7-asymmetric-model
    origin: lesson
    says: {en: "The test's start: trained model", es: "Inicio de la prueba: modelo entrenado"}
    call: {op: hmm.baum_welch, args: *asymmetric}
    expect:
      close_to: {initial: [1, 0], transition: [[0, 1], [1, 0]], emission: [[1, 0], [0, 1]]}
      within: 1e-9
  - id: experiment-7-asymmetric-likelihood
    origin: lesson
    says: {en: "The test's start: log-likelihood", es: "Inicio de la prueba: log-verosimilitud"}
    measure: lesson.trained_log_likelihood
    given: *asymmetric
    exact: truths.trained_log_likelihood
    expect: {close_to: 0, within: 1e-9}
  - id: experiment-7-asymmetric-steps
    origin: lesson
    says: {en: "The test's start: re-estimations", es: "Inicio de la prueba: reestimaciones"}
    measure: lesson.re_estimations
    given: *asymmetric
    exact: truths.re_estimations
    expect: {equals: 7}
