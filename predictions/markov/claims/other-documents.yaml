format: 1
title: README, manual, skill page, use cases and translations
models:
  skills_file: &skills_file crates/ix-agent/src/skills/batch2.rs
  training_method: &training_method {path: crates/ix-graph/src/hmm.rs, item: "HiddenMarkovModel::baum_welch"}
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
    label: score of the only possible path (certainty is 1, or 0 as a logarithm)
    expect: {between: [0, 1]}
  no_differences: &no_differences {equals: {numbers: 0, samples: 0}}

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

  - id: index-time-series
    kind: guide
    says: The index links to a use case on time series that uses an HMM.
    probes:
      - fact: broken_links
        given: {path: docs/INDEX.md, containing: time-series-analysis}
        label: linked pages that do not exist
        expect: {equals: []}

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
    probes: [*likelihood]

  - id: skill-trained-result
    kind: guide
    says: The value of the training call in the sample is the trained model.
    misleads: A reader who uses it as one and gets a compile error, as IX's own example does. The sample unwraps the constructor but not this.
    probes:
      - fact: signature
        given: *training_method
        select: error
        label: error type of baum_welch
        expect: {equals: null}

  - id: skill-log-space
    kind: guide
    says: Decoding a long sequence does not underflow.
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
    probes: [*smoothing]

  # In both samples the two builders are plainly the reader's own to write.
  - id: gis-helpers
    kind: guide
    says: Given the reader's own two matrices, the map-matching sample decodes a segment for each reading.
    probes:
      - measure: samples.decoded_length
        given: {initial: {runs: [[0.05, 20]]}, n_symbols: 10, observations: [3, 3, 4, 5, 5, 6, 7, 7, 8, 8]}
        label: segments decoded from ten readings
        expect: {equals: 10}

  - id: guitar-helpers
    kind: guide
    says: Given the reader's own two matrices, the fingering sample decodes a position for each note.
    probes:
      - measure: samples.decoded_length
        given: {initial: [0.4, 0.3, 0.15, 0.1, 0.05], n_symbols: 7, observations: [0, 2, 4, 5, 4, 2, 0]}
        label: positions decoded from seven notes
        expect: {equals: 7}

  - id: gis-confidence
    kind: guide
    says: The decoder's score is a confidence in the matched route.
    misleads: &confidence A reader who thresholds or compares it. It is the joint log-probability of path and data, which falls with length even when the path is certain.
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

  - id: guitar-cli-verb
    kind: guide
    says: The command-line tool offers the decoder under the name viterbi_decode.
    misleads: A reader who takes the names in the diagram for what to call. The skill is named viterbi.
    probes:
      - fact: count
        given: {path: *skills_file, pattern: '"viterbi_decode"'}
        label: skills or aliases of that name, where the decoder is registered
        expect: {between: [1, null]}

  - id: gis-french-links
    kind: guide
    says: The French page on spatial analysis links to the guides on Viterbi and on Markov chains.
    probes:
      - fact: broken_links
        given: {path: docs/fr/cas-pratiques/sig-analyse-spatiale.md, containing: viterbi}
        label: linked Viterbi guides that do not exist
        expect: {equals: []}
      - fact: broken_links
        given: {path: docs/fr/cas-pratiques/sig-analyse-spatiale.md, containing: markov}
        label: linked Markov guides that do not exist
        expect: {equals: []}

  - id: french-matches-markov-chains
    kind: guide
    says: The French guide to chains has the numbers and samples of the English one.
    probes:
      - fact: differences
        given: {path: docs/sequence-models/markov-chains.md, translation: docs/fr/modeles-sequentiels/chaines-de-markov.md}
        label: &differences what differs between the two pages
        expect: *no_differences

  - id: french-matches-hidden-markov-models
    kind: guide
    says: The French guide to HMMs has the numbers and samples of the English one.
    probes:
      - fact: differences
        given: {path: docs/sequence-models/hidden-markov-models.md, translation: docs/fr/modeles-sequentiels/modeles-de-markov-caches.md}
        label: *differences
        expect: *no_differences

  - id: french-matches-viterbi-algorithm
    kind: guide
    says: The French guide to Viterbi has the numbers and samples of the English one.
    probes:
      - fact: differences
        given: {path: docs/sequence-models/viterbi-algorithm.md, translation: docs/fr/modeles-sequentiels/algorithme-de-viterbi.md}
        label: *differences
        expect: *no_differences
