# The words of the experiment tables, in the languages of the lesson's two editions.
en:
  heading: Results of the lesson's seven experiments
  introduction: >-
    The predictions are those of §7, compared at the precision printed there. They were run on IX
    at `{commit}`. The lesson cites `{lesson_commit}`, which we could not get.
  two_verdicts: >-
    There are two verdicts, and they are independent. A prediction is confirmed when the code does
    what was predicted. An answer is wrong when it differs from the exact one. A prediction that IX
    will give a wrong answer can be confirmed.
  other_subject: The verdicts on this page are about {subject}, which may not be IX at that commit.
  predicted: predicted
  recorded: real IX, recorded
  transcription: transcription
  exact: exact
  prediction: prediction
  answer: IX's answer
  subject_answer: the subject's answer
  confirmed: confirmed
  refuted: refuted
  undecided: undecided
  stale: stale
  agrees: right
  within_noise: within sampling error
  diverges: wrong
  registered: registered by us
  exploratory: exploratory
  none exists: none exists
  period: period
  exponent: first positive power
  mean_under_cutoff: mean of the walks that arrive in time
  arrival_probability: share that do
es:
  heading: Resultados de los siete experimentos de la lección
  introduction: >-
    Las predicciones son las del §7, comparadas con la precisión con que se imprimen. Se ejecutaron
    sobre IX en `{commit}`. La lección cita `{lesson_commit}`, que no pudimos obtener.
  two_verdicts: >-
    Hay dos veredictos, y son independientes. Una predicción se confirma cuando el código hace lo
    previsto. Una respuesta es errónea cuando difiere de la exacta. Puede confirmarse la predicción
    de que IX dará una respuesta errónea.
  other_subject: Los veredictos de esta página se refieren a {subject}, que puede no ser IX en ese commit.
  predicted: previsto
  recorded: IX real, grabado
  transcription: transcripción
  exact: exacto
  prediction: predicción
  answer: respuesta de IX
  subject_answer: respuesta del sujeto
  confirmed: confirmada
  refuted: refutada
  undecided: sin decidir
  stale: desactualizada
  agrees: correcta
  within_noise: dentro del error de muestreo
  diverges: errónea
  registered: registrada por nosotros
  exploratory: exploratoria
  none exists: no existe
  period: período
  exponent: primera potencia positiva
  mean_under_cutoff: media de los paseos que llegan a tiempo
  arrival_probability: fracción que llega
  a panic: un pánico
  a panic and no reply: un pánico, sin respuesta
  an error: un error
  an answer: una respuesta
