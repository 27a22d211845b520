format: 1
title: The comments and the description of memristive-markov
models:
  rates: &rates {alpha: 0.5, beta: 0.25, g_min: 0.2, context: [0]}
  even: &even [[1, 0.5], [2, 0.5]]
  transfer: &transfer
    gamma: 0.25
    beta: 0
    g_min: 0.1
    min_session_observations: 5
    session: [[[0], 1, 0.9]]
    long_term: []

claims:
  - id: memristive-strengthen
    kind: comment
    says: Strengthening closes the share alpha of the gap between a conductance and 1.
    general: [memristive.modulate]
    probes:
      - call:
          op: memristive.modulate
          args: {<<: *rates, uses: [[[0], 1, 0], [[0], 1, 0]], base: *even}
        select: conductances
        expect: {close_to: [0.8, 0.2], within: 1.0e-12}

  - id: memristive-decay
    kind: comment
    says: A decay takes the share beta off every conductance, but leaves none below `g_min`.
    general: [memristive.modulate]
    probes:
      - call:
          op: memristive.modulate
          args: {<<: *rates, uses: [[[0], 1, 3], [[0], 2, 1]], base: *even}
        select: conductances
        expect: {close_to: [0.2, 0.45], within: 1.0e-12}

  - id: memristive-modulate
    kind: comment
    says: "`modulate` weighs probabilities by their conductances and scales them back to a total of 1."
    general: [memristive.modulate]
    probes:
      - call:
          op: memristive.modulate
          args: {<<: *rates, uses: [[[0], 1, 0]], base: [[1, 0.25], [2, 0.75]]}
        select: probabilities
        expect: {close_to: [0.5, 0.5], within: 1.0e-12}

  - id: memristive-consolidate
    kind: comment
    says: >-
      `consolidate` carries the session's conductances over to the long-term ones, and its result
      tells whether it did.
    general: [memristive.consolidate]
    probes:
      - call: {op: memristive.consolidate, args: {<<: *transfer, session_observations: 5}}
        expect: {judged: agrees}
      - call: {op: memristive.consolidate, args: {<<: *transfer, session_observations: 4}}
        expect: {judged: agrees}

  - id: memristive-governance-adapts
    kind: comment
    says: >-
      The governance model adapts to its history: recovery gets harder after repeated violations,
      and staying healthy gets easier after a long healthy run.
    probes:
      - call: {op: memristive.governance, args: {history: [3, 3, 0, 3, 3, 3, 3, 3, 3]}}
        select: probabilities.0
        label: the chance of recovery after a long freeze, where the counts alone give 1/5
        expect: {between: [0, 0.19]}
      - call: {op: memristive.governance, args: {history: [0, 0, 1, 0, 0, 0, 0, 0, 0]}}
        select: probabilities.0
        label: the chance of staying healthy after a long run, where the counts alone give 4/5
        expect: {between: [0.81, 1]}

  - id: memristive-governance-ranges
    kind: comment
    says: >-
      Healthy takes a resilience score of at least 0.9 and a ratio below 1.5. Watch extends to 0.7
      and 2.5, Warning to 0.5 and 3, and a lower score means Freeze. (The comment also speaks of a
      high ratio in three cycles, which we do not check: `classify` sees only one.)
    general: [memristive.classify]
    exceptions: [classify-healthy-by-default]
    probes:
      - call: {op: memristive.classify, args: {resilience_score: 0.9, lolli_ratio: 1.49}}
        expect: {equals: healthy}
      - call: {op: memristive.classify, args: {resilience_score: 0.7, lolli_ratio: 2.49}}
        expect: {equals: watch}
      - call: {op: memristive.classify, args: {resilience_score: 0.5, lolli_ratio: 3}}
        expect: {equals: warning}
      - call: {op: memristive.classify, args: {resilience_score: 0.49, lolli_ratio: 1}}
        expect: {equals: freeze}

  - id: memristive-governance-order
    kind: comment
    says: The governance model looks at the last two states.
    probes:
      - call:
          op: memristive.governance
          args: {history: [0, 1, 2, 1, 3, 0, 1, 2, 1, 3, 0, 1]}
        select: probabilities
        label: Watch led to Warning when Healthy came before it, and otherwise to Freeze
        expect: {close_to: [0, 0, 1, 0], within: 1.0e-12}

  - id: memristive-governance-decay
    kind: comment
    says: In the governance model, the session's conductances decay by 5% in each cycle.
    probes:
      - call: {op: memristive.governance, args: {history: [0, 1, 2, 0, 1, 3, 0, 1]}}
        select: probabilities.3
        label: the chance of the more recent of two transitions that were each seen once
        right: more than 0.5
        expect: {between: [0.501, 1]}

  - id: memristive-governance-predicts
    kind: comment
    says: >-
      `predict` gives a distribution of the next governance state, and `predict_next` the likeliest
      one.
    probes:
      - call: {op: memristive.governance, args: {history: [0, 1, 1, 2, 1, 3]}}
        expect: {judged: agrees}
      - call: {op: memristive.governance, args: {history: []}}
        expect: {judged: agrees}

  - id: memristive-freeze-within
    kind: comment
    says: "`freeze_probability` is the chance of a freeze at some point in the next N cycles."
    probes:
      - call:
          op: memristive.freeze_probability
          args: {history: [0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0], horizon: 3}
        select: within_horizon
        label: the chance within three cycles, where Freeze has always come three cycles after Healthy
        expect: {close_to: 1, within: 1.0e-9}

  - id: memristive-gpu
    kind: comment
    says: The crate can run its work on a GPU.
    probes:
      - fact: count
        given: {path: crates/memristive-markov/src/gpu/*.rs, pattern: \bfn\b}
        label: functions in the module `gpu`
        finds: The module `gpu` has no function.
        expect: {between: [1, null]}

dropped:
  - id: memristive-freeze-after-three
    reason: >-
      The comment on Freeze asks for a high ratio in three cycles, and `classify` freezes on the
      first. But it sees one cycle only, and the model counts consecutive freezes for its caller.
