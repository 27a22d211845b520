format: 1
models:
  reach: &reach IX marks the crate as experimental, and no other crate depends on it.
  cycle: &cycle [0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0]
  warned: &warned [0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2]
  skewed: &skewed [[0, 0.9], [1, 0.1]]
  long_context: &long_context {max_order: 2, observations: [[[0, 1, 2], 3]]}
  twice_and_once: &twice_and_once
    history: [0, 1, 0, 1, 0, 2, 0]
    max_order: 1
    min_observations: 1
  short_session: &short_session
    <<: *twice_and_once
    min_session_observations: 5
    long_term_alpha: 0

findings:
  - id: freeze-risk-held-constant
    title: "`freeze_probability` takes the next cycle's risk for that of every cycle"
    harm: >-
      A caller is told that a freeze is impossible within any horizon whenever it cannot come in the
      very next cycle, even if the model is sure that one is three cycles away.
    cause: >-
      It returns 1 − (1 − p)ⁿ, where p is the chance of Freeze in the next cycle. That is right if
      the risk is the same in every state. The model's predictions depend on the last two states,
      and the formula never follows them through Watch and Warning. It may be meant as a quick
      estimate, but the comment does not say so.
    expected: The chance that the model reaches Freeze within the horizon
    reach: *reach
    rating: {reached_by: nobody, effect: wrong-answer, input: ordinary}
    witnesses:
      - call: {op: memristive.freeze_probability, args: {history: *cycle, horizon: 3}}
        select: within_horizon
        label: the chance of a freeze, after rounds of Healthy (0), Watch (1), Warning (2), Freeze (3)
        why: The history ends on Healthy, and the model is certain of the three steps to Freeze.
        expect: {close_to: 1, within: 1.0e-9}
      - call: {op: memristive.freeze_probability, args: {history: *warned, horizon: 0}}
        select: within_horizon
        label: the chance of a freeze within no cycles, from Warning
        why: No cycle passes, so the state stays Warning.
        expect: {equals: 0}
    controls:
      - call: {op: memristive.freeze_probability, args: {history: *cycle, horizon: 2}}
        select: within_horizon
        label: a horizon that ends just before the freeze
        expect: {equals: 0}
      - call: {op: memristive.freeze_probability, args: {history: [], horizon: 2}}
        select: within_horizon
        label: no history, where every state has a chance of 1/4 in each cycle
        expect: {close_to: 7/16, within: 1.0e-9}
    claims: [memristive-freeze-within]
    covers: {risk-taken-as-constant: [memristive.freeze_probability]}
    remedy:
      fix: code
      how: >-
        Give the engine a private way to predict from any context. Then carry the probabilities of
        the contexts forward one cycle at a time, and add up what enters Freeze.
      tried: &passes >-
        The tests of this finding pass, and so do the crate's own. No public signature changes.

  - id: cold-sampling-underflows
    title: At a very low temperature, sampling returns the last state or panics
    harm: >-
      A caller who sets the temperature to 0 or near it, to get the likeliest state, gets whichever
      state is listed last, or a panic from `TemperatureTopK`.
    cause: >-
      Each weight is the probability to the power 1/t. At t = 0.001 all of them underflow to 0 once
      the largest probability is below 0.47, and at t = 0 whenever there is a real choice. Dividing
      by their total gives NaN. The draw then runs on to the last entry, and the sort for the top k
      panics. The code raises t to at least 1e-10, which suggests that 0 is meant to work.
    expected: The likeliest state
    reach: *reach
    rating: {reached_by: nobody, effect: wrong-answer, input: unusual}
    witnesses:
      - call: {op: memristive.temperature, args: {distribution: *skewed, t: 0.0001}}
        label: how often each of two states comes up in 1,000 draws
        why: As the temperature falls, all the weight goes to the likeliest state.
        expect: {equals: [1000, 0]}
      - call: {op: memristive.temperature, args: {distribution: *skewed, t: 0}}
        label: how often each state comes up at a temperature of 0
        why: In the limit, only the likeliest state is drawn.
        expect: {equals: [1000, 0]}
      - call:
          op: memristive.temperature_top_k
          args: {distribution: [[0, 0.35], [1, 0.4], [2, 0.25]], t: 0.001, k: 2}
        label: how often each state comes up in 1,000 draws with `TemperatureTopK`
        why: At this temperature the runner-up has a chance of about 1e-58.
        expect: {equals: [0, 1000, 0]}
    controls:
      - call: {op: memristive.temperature, args: {distribution: [[0, 0.6], [1, 0.4]], t: 0.5}}
        select: "0"
        label: a temperature of 0.5, which gives the first state a chance of 9/13
        expect: {between: [620, 765]}
    covers:
      tempered-weights-underflow: [memristive.temperature, memristive.temperature_top_k]
    remedy:
      fix: code
      how: >-
        In `apply_temperature`, divide each probability by the largest before taking its logarithm.
        The largest weight is then 1 at every temperature.
      tried: *passes

  - id: tensor-miscounts-long-context
    title: "`MarkovTensor::observe` counts the wrong suffixes of a context longer than its order"
    harm: >-
      A caller who passes the whole history as the context loses the counts of the short contexts,
      so `VariableOrderSelector` falls back as if it had never seen them.
    cause: >-
      The order limits how many suffixes are counted, but they are taken from the long end. At
      order 2 the context 0, 1, 2 is counted under (0, 1, 2) and (1, 2), where the tensor needs
      (1, 2) and (2). With a context of twice the order or more, no suffix within the order is
      counted at all.
    expected: Counts for the last `max_order` states and for each shorter suffix
    reach: >-
      IX marks the crate as experimental, and no other crate depends on it. Its engine never passes
      so long a context, so only direct users of the tensor are affected.
    rating: {reached_by: nobody, effect: wrong-answer, input: unusual}
    witnesses:
      - call: {op: memristive.counts, args: {<<: *long_context, context: [2]}}
        select: context_count
        label: the count of the context (2), after observing that 3 followed 0, 1, 2
        why: State 3 followed state 2 once.
        expect: {equals: 1}
      - call:
          op: memristive.counts
          args: {max_order: 1, observations: [[[0, 1], 2]], context: [1]}
        select: states
        label: the states that a tensor of order 1 predicts after 1, once 2 has followed 0, 1
        why: State 2 followed state 1 once.
        expect: {equals: [2]}
    controls:
      - call: {op: memristive.counts, args: {<<: *long_context, context: [1, 2]}}
        select: context_count
        label: the longest suffix within the order
        expect: {equals: 1}
      - call: {op: memristive.counts, args: {<<: *long_context, context: [0, 1]}}
        select: context_count
        label: the start of the context, which 3 did not follow
        expect: {equals: 0}
    covers: {context-longer-than-order: [memristive.counts]}
    remedy:
      fix: code
      how: Cut the context down to its last `max_order` states before counting its suffixes.
      tried: *passes

  - id: seeded-engine-not-repeatable
    title: One seed and one history can give different draws from `MemristiveEngine::sample`
    harm: >-
      A caller who seeds the generator cannot count on repeating a run, in another process or with
      a second engine in the same one. The draws still follow the right probabilities.
    cause: >-
      `MarkovTensor::predict` lists the states in the order of a `HashMap`, which is random for each
      map, and the sampler walks that list. The same order breaks the ties of `Greedy`. The crate
      does not promise repeatable draws, but the caller supplies its only generator.
    expected: The same draws for the same seed
    reach: *reach
    rating: {reached_by: nobody, effect: unrepeatable}
    part_of: hash-order
    witnesses:
      # This seed draws each state 100 times in either order, so the whole answer never varies.
      - call: {op: memristive.engine_draws, args: {history: [0, 1, 2], seed: 45}}
        select: repeatable
        label: whether 41 engines with this history and seed all draw the same 200 states
        why: Nothing that the caller gives them differs.
        expect: {equals: true}
    controls:
      - call: {op: memristive.engine_draws, args: {history: [0, 1, 2], seed: 45}}
        select: counts
        label: each of two equally likely states comes up in about half of 200 draws
        expect: {between: [40, 160]}
    covers: {prediction-in-hash-order: [memristive.engine_draws]}
    remedy:
      fix: code
      how: Sort the result of `MarkovTensor::predict` by state.
      tried: *passes

  - id: session-never-decays
    title: "`session_beta` has no effect, so the governance model lacks its 5% decay per cycle"
    harm: >-
      A caller who sets the rate at which a session forgets gets the same predictions at every
      rate. An old transition weighs as much as the latest one.
    cause: >-
      The rate is stored in the session's conductances, but only consolidation calls `decay_all`,
      and only on the long-term ones. A caller cannot make up for it, since the engine keeps its
      conductances private.
    expected: Old transitions fade at the configured rate
    reach: *reach
    rating: {reached_by: nobody, effect: wrong-answer, input: ordinary, promised: true}
    witnesses:
      - call:
          op: memristive.setting_has_effect
          args: {<<: *twice_and_once, session_beta: 0, setting: session_beta, value: 0.99}
        label: whether the prediction changes when `session_beta` goes from 0 to 0.99
        why: At 99%, little should be left of the two early moves from 0 to 1.
        expect: {equals: true}
      - call: &old_and_recent
          op: memristive.governance
          args: {history: [0, 1, 2, 0, 1, 3, 0, 1]}
        select: probabilities.3
        label: >-
          the chance of Freeze (3) after Healthy (0) and Watch (1), which led once to Warning (2)
          and later once to Freeze
        right: more than 0.5
        why: The move to Warning is three cycles older, so it has decayed more.
        expect: {between: [0.501, 1]}
    controls:
      - call: *old_and_recent
        select: probabilities.2
        label: the older transition fades but is not forgotten
        expect: {between: [0.4, 0.5]}
    claims: [memristive-governance-decay]
    covers: {session-never-decays: [memristive.setting_has_effect, memristive.governance]}
    remedy:
      fix: code
      how: >-
        In `MemristiveEngine::observe`, decay the session's conductances before strengthening one.
        Each observation then takes time in proportion to their number.
      tried: *passes

  - id: long-term-rate-unused
    title: "`long_term_alpha` has no effect"
    harm: A caller who tunes the long-term learning rate gets the same predictions at every rate.
    cause: >-
      Only `strengthen` uses a learning rate, and the engine never calls it on the long-term
      conductances, which are the learnt weights of the transitions. They learn by consolidation
      alone, at the rate `consolidation_gamma`.
    expected: A setting that changes predictions, or no such setting
    reach: *reach
    rating: {reached_by: nobody, effect: wrong-answer, input: ordinary}
    witnesses:
      - call:
          op: memristive.setting_has_effect
          args:
            <<: *short_session
            actions: [[7, consolidate]]
            setting: long_term_alpha
            value: 0.99
        label: whether the prediction after `consolidate` changes when the rate goes from 0 to 0.99
        why: The long-term conductances are part of this prediction.
        expect: {equals: true}
    controls:
      - call:
          op: memristive.setting_has_effect
          args:
            <<: *short_session
            actions: [[7, consolidate]]
            setting: consolidation_gamma
            value: 0.99
        label: the rate of consolidation has an effect
        expect: {equals: true}
    covers: {long-term-rate-unread: [memristive.setting_has_effect]}
    remedy:
      fix: code
      how: >-
        If the long-term conductances are meant to learn by consolidation alone, as they do now,
        remove the setting or mark it as unused, and list this finding in `.ix-audit/waivers.toml`.
      otherwise: >-
        Strengthen the long-term conductances too in `MemristiveEngine::observe`. That changes the
        design: they then keep what a session taught them even after `reset_session`.
      tried: With the larger fix, the tests of this finding pass, and so do the crate's own.

  - id: import-forgets-session-length
    title: After `export_state` and `from_state`, `consolidate` can discard the session's conductances
    harm: >-
      A caller who saves and loads an engine between observing and consolidating loses the
      session's conductances, unless `min_session_observations` more states come first. The counts
      of the transitions are kept.
    cause: >-
      The export holds the session's conductances but not the number of its observations, and the
      import sets that to 0. Consolidation then finds the session too short to transfer, and clears
      it all the same. The 0 may be meant to start a new session, but the import does bring back
      the old one's conductances and context.
    expected: An imported engine behaves like the one that was exported
    reach: *reach
    rating: {reached_by: nobody, effect: wrong-answer, input: unusual}
    witnesses:
      - call:
          op: memristive.restoring_has_effect
          args: {<<: *short_session, actions: [[7, restore], [7, consolidate]]}
        label: >-
          whether the prediction changes if the engine is exported and imported (`restore`) between
          its seven observations and `consolidate`
        why: The session was long enough to be consolidated when it was exported.
        expect: {equals: false}
    controls:
      - call: {op: memristive.engine, args: {<<: *short_session, actions: [[7, consolidate]]}}
        select: probabilities.0
        label: consolidation raises the chance of the stronger move above the 2/3 of the counts
        expect: {between: [0.667, 1]}
      - call:
          op: memristive.engine
          args: {history: [0, 1, 0], actions: [[2, consolidate], [3, restore]]}
        select: total_observations
        label: the total is kept
        expect: {equals: 3}
    covers: {restored-within-session: [memristive.engine, memristive.restoring_has_effect]}
    remedy:
      fix: code
      how: >-
        Add the session's number of observations to `EngineState`, with a default of 0 so that
        earlier exports still load.
      tried: >-
        The tests of this finding pass, and so do the crate's own. The public struct `EngineState`
        gains a field, and no signature changes.

  - id: classify-healthy-by-default
    title: "`classify` says Healthy for a NaN metric, and at a ratio of exactly 1.5"
    harm: >-
      With a good resilience score, a ratio that came from 0/0 is reported as Healthy. So is a ratio
      of 1.5, which the comments on the states put under Watch.
    cause: >-
      Healthy is what remains when no comparison is true, and every comparison with NaN is false.
      The crate does not say that it takes NaN.
    expected: Healthy only inside its stated range
    reach: *reach
    rating: {reached_by: nobody, effect: slight}
    witnesses:
      - call: {op: memristive.classify, args: {resilience_score: 0.95, lolli_ratio: 1.5}}
        label: the state for a good score and a ratio on the edge
        why: By the comments, Healthy needs a ratio below 1.5, where Watch begins.
        expect: {equals: watch}
      - call: {op: memristive.classify, args: {resilience_score: 0.95, lolli_ratio: NaN}}
        label: the state for a good score and a ratio that is NaN
        right: any state but Healthy, or an error
        why: NaN is not below 1.5.
        expect: {judged: agrees}
    controls:
      - call: {op: memristive.classify, args: {resilience_score: 0.9, lolli_ratio: 1.49}}
        label: just inside Healthy
        expect: {equals: healthy}
    covers: {healthy-by-default: [memristive.classify]}
    remedy:
      fix: code
      how: Test for the range of Healthy, and let Watch be what remains.
      tried: The answers then come out right, and the crate's own tests pass.

  - id: unique-states-counts-indices
    title: "`unique_states` is the largest state plus one"
    harm: A caller whose states are not numbered 0, 1, 2 and so on reads too large a number.
    cause: >-
      The tensor takes states for indices, so that its `state_count` includes those never seen. That
      is a fair convention, but the diagnostics report it under another name.
    expected: The number of different states
    reach: *reach
    rating: {reached_by: nobody, effect: slight}
    witnesses:
      - call: {op: memristive.engine, args: {history: [10, 20, 10]}}
        select: unique_states
        label: "`unique_states` in `diagnostics`"
        why: Two different states were observed.
        expect: {equals: 2}
    controls:
      - call: {op: memristive.engine, args: {history: [0, 1, 2, 1]}}
        select: unique_states
        label: states without gaps
        expect: {equals: 3}
    remedy:
      fix: code
      how: Count the different states in the tensor's contexts and transitions.
      tried: The answers then come out right, and the crate's own tests pass.

  - id: gpu-feature-is-empty
    title: The crate's description offers GPU acceleration, which is not written yet
    harm: A reader who turns on the feature `gpu` builds a further dependency and gains nothing.
    cause: The module behind the feature holds only a comment, which says that it is to come.
    expected: A description of what exists
    reach: *reach
    rating: {reached_by: nobody, effect: misleading-text}
    claims: [memristive-gpu]
    remedy:
      fix: text
      how: Take GPU acceleration out of the description in the crate's manifest, or call it planned.

  - id: freeze-predicted-without-evidence
    title: "`predict_next` says Freeze when it knows nothing"
    harm: >-
      `GovernanceMarkov` predicts which of four states comes next, from Healthy to Freeze. With no
      history, or after a single Healthy cycle, it says that Freeze is the likeliest.
    cause: >-
      With nothing to go on, all four states get a chance of 1/4, and the tie goes to the last.
      Freeze is then one of the likeliest, so the answer is alarming but not wrong.
    reach: *reach
    rating: {reached_by: nobody, effect: slight}
    witnesses:
      - call: {op: memristive.governance, args: {history: [0]}}
        select: likeliest
        label: the likeliest state after one Healthy (0) cycle, where Freeze is 3
        expect: {equals: 0}
    remedy: {fix: code, how: Give a tie to the current state.}

  - id: engine-config-unchecked
    title: Nothing checks the configuration of a `MemristiveEngine`
    harm: >-
      A caller who gives a rate above 1, or an order of 0, gets no error, although the crate defines
      one for an invalid configuration.
    cause: The error `InvalidConfig` is declared and never raised. IX promises no such check.
    reach: *reach
    rating: {reached_by: nobody, effect: wrong-answer, input: invalid}
    witnesses:
      - fact: count
        given: {path: crates/memristive-markov/src/*.rs, pattern: "::InvalidConfig"}
        finds: No code of the crate raises `InvalidConfig`.
        expect: {between: [1, null]}
    remedy: {fix: code, how: Add a constructor that checks the rates and the order.}
