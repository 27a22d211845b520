format: 1
title: README, manual, skill page and use cases
models:
  skills_file: &skills_file crates/ix-agent/src/skills/batch2.rs
  # The four paths have the joint probabilities 0.0378, 0.1296, 0.0032 and 0.0384, in all 0.209.
  small: &small
    initial: [0.6, 0.4]
    transition: [[0.7, 0.3], [0.4, 0.6]]
    emission: [[0.9, 0.1], [0.2, 0.8]]
    observations: [0, 1]
  chain: &chain
    call: {op: chain.stationary_distribution, args: {transition: [[0.7, 0.3], [0.4, 0.6]], max_iter: 1000, tol: 1e-10}}
    expect: {close_to: [4/7, 3/7], within: 1e-6}
  decoding: &decoding
    call: {op: hmm.viterbi, args: *small}
    select: path
    expect: {equals: [0, 1]}
  likelihood: &likelihood
    call: {op: hmm.forward, args: *small}
    label: logarithm of the sequence's probability, 0.209
    expect: {close_to: -1.565421027017, within: 1e-9}
  smoothing: &smoothing
    call: {op: hmm.forward_backward, args: *small}
    expect: {close_to: [[837/1045, 208/1045], [41/209, 168/209]], within: 1e-9}
  training: &training
    call: {op: hmm.baum_welch, args: {<<: *small, max_iter: 1, tol: 1e-6}}
    select: initial
    label: initial distribution after one re-estimation
    expect: {close_to: [837/1045, 208/1045], within: 1e-9}
  decoding_tool: &decoding_tool
    call: {op: handler.viterbi, args: *small}
    select: path
    expect: {equals: [0, 1]}
  decoding_skill: &decoding_skill
    fact: count
    given: {path: *skills_file, pattern: '\bname = "viterbi"'}
    label: skills registered as viterbi, and so served as ix_viterbi
    expect: {equals: 1}
  certain_path: &certain_path
    call:
      op: hmm.viterbi
      args: {initial: [1.0], transition: [[1.0]], emission: [[0.5, 0.5]], observations: [0, 1, 0]}
    select: log_probability
    label: the score of the only possible path
    right: certainty, which is 1, or 0 as a logarithm
    expect: {between: [0, 1]}

claims:
  - id: readme-tier
    kind: guide
    says: The graph crate is in the beta tier.
    probes:
      - fact: setting
        given: {path: crate-maturity.toml, key: crates.ix-graph}
        label: tier of ix-graph in crate-maturity.toml
        expect: {equals: beta}

  - id: readme-features
    kind: guide
    says: The graph crate provides Markov chains, Viterbi decoding and Baum–Welch training.
    probes: [*chain, *decoding, *training]

  - id: readme-mcp
    kind: guide
    says: An assistant can call the decoder as an MCP tool.
    probes: [*decoding_tool, *decoding_skill]

  - id: manual-tools
    kind: guide
    says: There are MCP tools for Markov chains and for decoding.
    in_lesson: true
    probes:
      - call: {op: handler.markov, args: {transition_matrix: [[0.7, 0.3], [0.4, 0.6]], steps: 100}}
        select: stationary_distribution
        expect: {close_to: [4/7, 3/7], within: 1e-6}
      - *decoding_tool
      - fact: count
        given: {path: *skills_file, pattern: '\bname = "markov"'}
        label: skills registered as markov, and so served as ix_markov
        expect: {equals: 1}
      - *decoding_skill

  - id: manual-sprint
    kind: guide
    says: The sprint showcase chains four tools, which are statistics, regression, Markov and a bandit.
    probes:
      - fact: setting
        given: {path: examples/canonical-showcase/04-sprint-oracle/pipeline.json, key: steps.tool}
        label: tools of the pipeline's steps
        expect: {equals: [ix_stats, ix_linear_regression, ix_markov, ix_bandit]}

  - id: graph-guide-modules
    kind: guide
    says: The graph crate has five modules, with chains in one and decoding, smoothing and training in another.
    probes:
      - *chain
      - *decoding
      - *smoothing
      - *training
      - fact: count
        given: {path: crates/ix-graph/src/lib.rs, pattern: '\bpub mod (graph|markov|hmm|state_space|routing)\b'}
        label: of the five modules, those that are public
        expect: {equals: 5}

  - id: graph-guide-lookup
    kind: guide
    says: Chains are in the markov module, and decoding in the hmm module.
    probes:
      - fact: resolves
        given: {name: "ix_graph::markov::MarkovChain"}
        label: the markov module has the chain type
        expect: {equals: true}
      - &decoder_exists
        fact: resolves
        given: {name: "ix_graph::hmm::HiddenMarkovModel::viterbi"}
        label: the hmm module's type has the decoder
        expect: {equals: true}

  - id: skill-algorithms
    kind: guide
    says: Decoding, likelihood, smoothing, training and the per-step best state are all available.
    probes:
      - *decoding
      - *likelihood
      - *smoothing
      - *training
      - call: {op: hmm.map_estimate, args: *small}
        expect: {equals: [0, 1]}

  # The line describes the algorithm; the page's sample names the method's result a log-likelihood.
  - id: skill-forward-probability
    kind: guide
    says: The forward algorithm finds the total probability of the sequence, returned as a logarithm.
    general: [hmm.forward]
    exceptions: [unlikely-state-underflows, row-slack-compounds]
    probes: [*likelihood]

  - id: skill-log-space
    kind: guide
    says: Decoding a long sequence does not underflow.
    exceptions: [viterbi-first-step-underflow]
    probes:
      - call:
          op: hmm.viterbi
          args: {initial: [1.0], transition: [[1.0]], emission: [[0.001, 0.999]], observations: {runs: [[0, 120]]}}
        select: log_probability
        label: logarithm of a path's probability of 10⁻³⁶⁰
        expect: {close_to: -828.930633477856, within: 1e-7}

  - id: skill-gamma
    kind: guide
    says: Smoothing gives the probability of each state at each time, given all observations.
    general: [hmm.forward_backward]
    exceptions:
      - unlikely-state-underflows
      - excluded-state-overflows
      - impossible-sequence-answered
      - row-slack-compounds
    probes: [*smoothing]

  - id: gis-confidence
    kind: guide
    says: The decoder's score is a confidence in the matched route.
    misleads: &confidence >-
      The score falls with the length of the sequence even when the path is certain, so a reader who
      sets a threshold on it rejects good paths.
    probes: [*certain_path]

  - id: guitar-confidence
    kind: guide
    says: The decoder's score is a confidence in the fingering.
    misleads: *confidence
    probes: [*certain_path]

  # The table writes crate and item in shorthand, hyphen included; the sample imports the full path.
  - id: guitar-type-path
    kind: guide
    says: The graph crate's HMM type decodes, smooths and trains.
    probes: [*decoding, *smoothing, *training, *decoder_exists]

  - id: gis-french-links
    kind: guide
    says: >-
      The links of the French page on spatial analysis lead to the guides on Viterbi and on Markov
      chains.
    probes:
      - fact: broken_links
        given: {path: docs/fr/cas-pratiques/sig-analyse-spatiale.md, containing: viterbi}
        label: linked Viterbi guides that do not exist
        finds: Its link to the guide on Viterbi leads to no file.
        expect: {equals: []}
      - fact: broken_links
        given: {path: docs/fr/cas-pratiques/sig-analyse-spatiale.md, containing: markov}
        label: linked Markov guides that do not exist
        finds: Its link to the guide on Markov chains leads to no file.
        expect: {equals: []}

dropped:
  - id: skill-trained-result
    reason: The sample only binds the result, and never uses it as a model.
  - id: gis-helpers
    reason: The sample leaves its matrices to the reader, so it has no output to check.
  - id: guitar-helpers
    reason: The sample leaves its matrices to the reader, so it has no output to check.
  - id: guitar-cli-verb
    reason: The name is one of five labels in a sketch of the architecture, not a command.
  - id: french-matches-markov-chains
    reason: IX does not say that the French page matches the English one. Claims link to both.
  - id: french-matches-hidden-markov-models
    reason: IX does not say that the French page matches the English one. Claims link to both.
  - id: french-matches-viterbi-algorithm
    reason: IX does not say that the French page matches the English one. Claims link to both.
  - id: index-time-series
    reason: >-
      The index has a dead link to a page on time series. That says nothing about this code, so it
      is only a note (`names-lead-nowhere`).
