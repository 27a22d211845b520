# The words of the experiment tables, in the languages of the lesson's two editions.
en:
  commit: These were run on IX at `{commit}`.
  two_verdicts: >-
    There are two verdicts, and they are independent. A prediction is confirmed when the code does
    what was predicted. An answer is wrong when it differs from the exact one. A prediction that IX
    will give a wrong answer can be confirmed.
  other_subject: The verdicts on this page are about {subject}, which may not be IX at that commit.
  predicted: predicted
  recorded: real IX, recorded
  transcription: our Python imitation
  exact: exact
  prediction: prediction
  answer: IX's answer
  subject_answer: its answer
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
  commit: Se ejecutaron sobre IX en `{commit}`.
  two_verdicts: >-
    Hay dos veredictos, y son independientes. Una predicción se confirma cuando el código hace lo
    previsto. Una respuesta es errónea cuando difiere de la exacta. Puede confirmarse la predicción
    de que IX dará una respuesta errónea.
  other_subject: Los veredictos de esta página se refieren a {subject}, que puede no ser IX en ese commit.
  predicted: previsto
  recorded: IX real, grabado
  transcription: nuestro modelo en Python
  exact: exacto
  prediction: predicción
  answer: respuesta de IX
  subject_answer: su respuesta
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
  no reply: sin respuesta
  an error: un error
  an answer: una respuesta
