format: 1
models:
  two_states: &two_states [[0.7, 0.3], [0.4, 0.6]]

findings:
  - id: negative-entries-accepted
    title: "`ix_markov` accepts negative probabilities"
    harm: >-
      An agent that sends a matrix with a negative entry gets a negative probability, or an
      innocent-looking vector and `is_ergodic` true, instead of an error.
    cause: >-
      `MarkovChain::new` checks only the totals of the rows. The crate's contracts say so; the tool's
      schema and the guide do not. The HMM's constructor refuses such entries.
    severity: low
    in_lesson: true
    witnesses:
      - call: {op: handler.markov, args: {transition_matrix: [[1.1, -0.1], [0.5, 0.5]], steps: 100}}
        label: a matrix with the entry −0.1
        expect: {outcome: error}
    claims: [schema-markov-negative]
    fault_classes: [ergodic-true-on-non-chain, handler-markov-null-vector]
    covers:
      negative-entry:
        - chain.new
        - chain.state_distribution
        - chain.stationary_distribution
        - chain.simulate
        - chain.mean_first_passage
        - chain.is_ergodic
        - chain.absorbing_states
        - handler.markov
    remedy:
      fix: code
      how: >-
        Refuse a negative entry in `MarkovChain::new`, as the HMM's constructor does. A check in the
        handler alone would protect the tool and change no contract.
      contract: >-
        The contracts say that the chain's constructor lets negative entries through
        (`contract-chain-negative`).

  - id: stationary-stops-early
    title: "`stationary_distribution` takes a small step for convergence"
    harm: >-
      Someone whose chain has moves about as rare as `tol` gets a vector far from stationary, however
      many iterations are allowed.
    cause: >-
      The loop ends when one pass moves the vector by less than `tol`, but the error left is about
      that move divided by the spectral gap. The contracts state the rule correctly and name only
      the cutoff as a risk. With the tool's tolerance of 1e-10, it takes a very slow chain.
    severity: low
    witnesses:
      - call:
          op: chain.stationary_distribution
          args:
            transition: [[0.9999999, 1e-7], [9e-7, 0.9999991]]
            max_iter: 1000000
            tol: 1e-6
        label: the stationary distribution of a chain that rarely moves, with a tolerance of 1e-6
        expect: {close_to: [0.9, 0.1], within: 0.001}
      - call:
          op: handler.markov
          args: {transition_matrix: [[0.99999999999, 1e-11], [9e-11, 0.99999999991]], steps: 1000000}
        select: stationary_distribution
        label: the stationary distribution of a chain whose moves are rarer than 1e-10
        expect: {close_to: [0.9, 0.1], within: 0.001}
    claims: [contract-stationary-only-cutoff]
    fault_classes: [stationary-false-convergence]
    covers:
      false-convergence: [chain.stationary_distribution, handler.markov, code.model_code_evolution]
    remedy:
      fix: code
      how: >-
        Solve πP = π directly, as for `stationary-unconverged`. A small residual is no safeguard
        here. If the iteration stays, say in the contracts that `tol` does not bound the error.
      contract: >-
        The contracts describe the power iteration: its start (`contract-uniform-start`), its early
        stop (`contract-stationary-early-stop`) and its cutoff. Those sentences would go.

  - id: evolution-unusable-history
    title: "`model_code_evolution` calls a constant score, or a missing one, critical"
    harm: >-
      Someone whose score never changed, or whose last measurement is NaN, is told that quality is
      in the worst bin now.
    cause: >-
      The function has no way to refuse a history. With no range, every score falls in bin 0, and so
      does NaN. An infinite score makes the edges NaN or infinite. Fewer than two scores get a
      placeholder whose edges are not taken from the data. Nothing in IX calls the function yet.
    severity: low
    witnesses:
      - call: {op: code.model_code_evolution, args: {quality_history: [100, 100], n_states: 2}}
        label: a model of the scores 100, 100
        expect: {outcome: error}
      - call: {op: code.model_code_evolution, args: {quality_history: [1, 2, NaN], n_states: 2}}
        label: a model of the scores 1, 2, NaN
        expect: {outcome: error}
    claims: [code-flat-history, code-short-history, code-nan-score]
    fault_classes:
      - evolution-constant-is-critical
      - evolution-nan-is-worst-bin
      - evolution-infinite-span
      - evolution-short-history-inconsistent
    covers:
      constant-history: &evolution [code.model_code_evolution]
      short-history: *evolution
      non-finite-entry: *evolution
      huge-span: *evolution
    remedy:
      fix: code
      how: >-
        Return a `Result`, with an error unless every score is finite and their range is positive
        and finite.

  - id: guide-samples-misprint
    title: The guides' samples do not give what the pages say
    harm: >-
      A reader who runs the samples gets other numbers than those printed, reads sun for rain, or
      meets a panic, and cannot tell whether the page or the code is wrong.
    cause: >-
      Two outputs, marked as examples, are not those of their samples, which involve no chance. The
      Viterbi page names the two states one way and then the other. One sample needs a model that a
      later one has replaced. The French pages have the same faults.
    severity: low
    claims:
      - guide-chain-five-days
      - guide-viterbi-logprob
      - guide-viterbi-labels
      - guide-viterbi-map-sample-panics
    remedy:
      fix: text
      how: >-
        Print 0.4685, 0.2794, 0.2521 for the five days and −6.0243 for the best path. Call state 0
        rainy and state 1 sunny throughout. Define the weather model again in the sample that
        compares the decoders. Running the pages as doctests would keep them right.

  - id: guide-chain-theory
    title: The guide to chains misstates two results
    harm: >-
      A reader who wants exact passage times is given a system with no solution, and one with an
      absorbing or periodic chain is told that its equilibrium is not unique when it may be.
    cause: >-
      The system M = 1 + PM does not stop at the target; multiplied by a stationary distribution it
      gives 0 = 1. The stationary distribution is unique whenever there is one closed class, as in
      both of the guide's own chains that are not ergodic.
    severity: low
    in_lesson: true
    claims: [guide-chain-exact-system, guide-chain-nonergodic-nonunique]
    remedy:
      fix: text
      how: >-
        Write M(i, j) = 1 + Σ P(i, k) M(k, j), with the sum over k ≠ j. Say that the stationary
        distribution is unique unless there are several closed classes. Change the French page too.

  - id: catalogue-misnames-hmm
    title: The algorithm catalogue places the HMM in the wrong crate
    harm: >-
      An agent that asks `ix_explain_algorithm` what to use is sent to a type that does not exist.
    cause: The entry names `ix_probabilistic::HMM`, and that crate has no HMM.
    severity: low
    in_lesson: true
    claims: [catalogue-crate]
    remedy:
      fix: text
      how: Name `ix_graph::hmm::HiddenMarkovModel`.

  - id: score-called-confidence
    title: Two use cases print the decoder's score as a confidence
    harm: >-
      A reader who thresholds the score, or compares it across inputs, rejects long sequences whose
      path is certain.
    cause: >-
      The score is the joint log-probability of the path and the observations, which falls with
      length. It is not the probability of the path given the observations.
    severity: low
    claims: [gis-confidence, guitar-confidence]
    remedy:
      fix: text
      how: >-
        Label it a log-probability, or print a real confidence: the exponential of the score minus
        the result of `forward`.

  - id: names-lead-nowhere
    title: Documents name pages, a command and a submodule that do not exist
    harm: A reader who follows one of these names or links gets an error or a missing page.
    cause: >-
      The index and a French use case link to missing pages, a diagram calls the decoder
      `viterbi_decode`, and the comment on `physics` lists a submodule that it does not have.
    severity: low
    claims:
      - guitar-cli-verb
      - gis-french-links
      - index-time-series
      - code-submodule
    remedy:
      fix: text
      how: Correct or remove each name, and check links in CI.

  - id: chain-arguments-unchecked
    title: The methods of `MarkovChain` do not check their arguments
    harm: >-
      A caller who passes a state or a start vector that does not fit the chain gets a panic or a
      number without meaning, and not an error.
    cause: >-
      A start that does not exist, or a vector of the wrong length, panics. A target that does not
      exist, or no walks, gives infinity. A vector that is no distribution is propagated, and a chain
      of no states is called ergodic. IX promises nothing for such input.
    severity: low
    witnesses:
      - call:
          op: chain.mean_first_passage
          args: {transition: *two_states, from: 0, to: 2, n_simulations: 1, max_steps: 10, seed: 42}
        label: the time to state 2, where the states are 0 and 1
        expect: {outcome: error}
      - call:
          op: chain.simulate
          args: {transition: *two_states, start_state: 2, steps: 1, seed: 42}
        label: a walk from state 2, where the states are 0 and 1
        expect: {outcome: error}
      - call:
          op: chain.state_distribution
          args: {transition: *two_states, initial: [30, 70], steps: 1}
        label: a start given in percent
        expect: {outcome: error}
    fault_classes:
      - passage-bad-argument-infinity
      - chain-state-out-of-range-panic
      - state-distribution-unchecked-initial
      - empty-chain-ergodic
    covers:
      state-out-of-range: [chain.simulate, chain.mean_first_passage]
      bad-start-vector: [chain.state_distribution]
      zero-budget: [chain.mean_first_passage]
      empty-model:
        - chain.new
        - chain.state_distribution
        - chain.stationary_distribution
        - chain.simulate
        - chain.mean_first_passage
        - chain.is_ergodic
        - chain.absorbing_states
    remedy:
      fix: code
      how: >-
        Refuse an empty matrix in the constructor. Check states, the start vector and the numbers of
        walks and steps on entry, and return an error.
      contract: "`state_distribution`, `simulate` and `mean_first_passage` would return a `Result`."

  - id: tool-integers-off-schema
    title: The tools read integers differently from their schemas
    harm: >-
      A client that sends 0 steps gets the uniform vector as the stationary one, and a client that
      writes 100.0 is refused.
    cause: >-
      The schema's minimum of 1 for `steps` is not enforced. JSON Schema counts 100.0 as an integer,
      and the handlers do not; their refusal does name the field.
    severity: low
    witnesses:
      - call: {op: handler.markov, args: {transition_matrix: *two_states, steps: 0}}
        label: a request for 0 steps
        expect: {outcome: error}
      - call: {op: handler.markov, args: {transition_matrix: *two_states, steps: 100.0}}
        select: stationary_distribution
        label: the stationary distribution, with steps written as 100.0
        expect: {close_to: [4/7, 3/7], within: 1e-6}
    claims: [schema-markov-minimum]
    fault_classes: [handler-rejects-integral-floats, handler-zero-steps-uniform]
    covers:
      zero-budget: [handler.markov]
      integral-float: [handler.markov, handler.viterbi]
    remedy:
      fix: code
      how: Refuse 0 steps in the handler, and let the parsers take a float that is a whole number.

  - id: evolution-bins-off-edges
    title: "`model_code_evolution` can put a score in a bin that does not contain it"
    harm: >-
      Someone whose score lies on the edge of the lowest bin can be told that it is critical, against
      the edges returned with it.
    cause: >-
      The bin comes from dividing by a rounded width and the edges from multiplying by it, so the two
      can disagree in the last digit. A range below 1e-12 is widened to 1e-12, which moves the
      highest score to a low bin.
    severity: low
    witnesses:
      - call: {op: code.model_code_evolution, args: {quality_history: [0.1, 0.4, 0.2], n_states: 3}}
        select: current_state
        label: the bin of 0.2, when the edges are 0.1, 0.2, 0.3 and 0.4
        expect: {equals: 1}
      - call: {op: code.model_code_evolution, args: {quality_history: [0, 1e-13], n_states: 2}}
        select: current_state
        label: the bin of the highest score, when the range is 1e-13
        expect: {equals: 1}
    fault_classes:
      - evolution-bin-disagrees-with-edges
      - evolution-tiny-span-collapses
      - evolution-top-edge-below-maximum
    covers:
      score-on-bin-edge: *evolution
      tiny-span: *evolution
    remedy:
      fix: code
      how: >-
        Compute the edges first, with the last set to the maximum, and find each score's bin by
        searching them. Widen the range only when it is 0.

  - id: viterbi-first-step-underflow
    title: "`viterbi` multiplies before it takes the first logarithm"
    harm: >-
      Someone whose start and emission probabilities multiply to less than a double holds can get a
      wrong path, or minus infinity for a possible sequence.
    cause: >-
      The first step takes the logarithm of a product, where the guide's formula and every later
      step add logarithms. The guide advises keeping probabilities above about 1e-100, and within
      that limit the decoder is right.
    severity: low
    witnesses:
      - call:
          op: hmm.viterbi
          args:
            initial: [1, 1e-200]
            transition: [[1, 0], [0, 1]]
            emission: [[1, 0], [1, 1e-200]]
            observations: [1]
        select: path
        label: the path for a symbol that only state 1 can emit
        expect: {equals: [1]}
    fault_classes: [viterbi-first-step-underflow]
    covers:
      beyond-double-range: [hmm.viterbi, handler.viterbi]
    remedy:
      fix: code
      how: Add the two logarithms in the first step, as in the others.

  - id: viterbi-ties-by-rounding
    title: Rounding can decide between paths that tie exactly
    harm: >-
      Someone who relies on the contract's rule for ties, to compare IX with another decoder, can get
      a different path of the same probability.
    cause: >-
      The lowest index wins among equal computed scores, but equal products can give unequal sums of
      rounded logarithms. The path returned is still a best path, and the same on every run.
    severity: low
    claims: [contract-tie-lowest-index]
    fault_classes: [viterbi-tie-broken-by-rounding]
    remedy:
      fix: text
      how: >-
        Say that the rule applies to the scores as computed, from the last step backwards, and that
        any best path may be returned.
      contract: The two sentences on ties are reworded.
