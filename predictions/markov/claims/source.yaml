format: 1
title: Signatures, costs and names
models:
  chain_file: &chain_file crates/ix-graph/src/markov.rs
  hmm_file: &hmm_file crates/ix-graph/src/hmm.rs
  physics_file: &physics_file crates/ix-code/src/physics.rs
  chain_new: &chain_new {path: *chain_file, item: "MarkovChain::new"}
  simulate: &simulate {path: *chain_file, item: "MarkovChain::simulate"}
  passage: &passage {path: *chain_file, item: "MarkovChain::mean_first_passage"}
  hmm_new: &hmm_new {path: *hmm_file, item: "HiddenMarkovModel::new"}
  forward: &forward {path: *hmm_file, item: "HiddenMarkovModel::forward"}
  smoothing: &smoothing {path: *hmm_file, item: "HiddenMarkovModel::forward_backward"}
  viterbi: &viterbi {path: *hmm_file, item: "HiddenMarkovModel::viterbi"}
  map_estimate: &map_estimate {path: *hmm_file, item: "HiddenMarkovModel::map_estimate"}
  training: &training {path: *hmm_file, item: "HiddenMarkovModel::baum_welch"}
  thread_bound: &thread_bound '\b(Rc|Cell|RefCell|OnceCell|UnsafeCell|NonNull|ThreadRng)\b|\* (const|mut)\b'
  mutable_method: &mutable_method '\bpub fn \w+ \( & mut self\b'
  unseeded: &unseeded '\b(thread_rng|from_entropy|from_os_rng)\b|\brand :: (rng|random)\b'
  viterbi_loops: &viterbi_loops
    fact: cost
    given: *viterbi
    select: loop_depth
    label: nested loops in viterbi (time, then states twice)
    expect: {between: [null, 3]}
  one_path: &one_path
    fact: signature
    given: *viterbi
    select: returns
    label: what viterbi returns
    expect: {equals: "(Vec<usize>, f64)"}

claims:
  - id: contract-free-functions
    kind: contract
    says: Viterbi decoding and Baum–Welch training are public in the hmm module.
    probes:
      - fact: resolves
        given: {name: "ix_graph::hmm::HiddenMarkovModel::viterbi"}
        label: viterbi is a public method of the module's type
        expect: {equals: true}
      - fact: resolves
        given: {name: "ix_graph::hmm::HiddenMarkovModel::baum_welch"}
        label: baum_welch is a public method of the module's type
        expect: {equals: true}

  - id: contract-bw-in-place
    kind: contract
    says: Training changes the model that it is called on.
    in_lesson: true
    probes:
      - fact: signature
        given: *training
        select: receiver
        label: receiver of baum_welch
        expect: {equals: "&mut self"}

  - id: contract-bw-returns-likelihood
    kind: contract
    says: Training returns the last log-likelihood.
    in_lesson: true
    probes:
      - fact: signature
        given: *training
        select: returns
        label: what baum_welch returns on success
        expect: {equals: f64}

  - id: contract-bw-no-result
    kind: contract
    says: Training does not return a Result.
    in_lesson: true
    probes:
      - call:
          op: hmm.baum_welch
          args: {initial: [1.0], transition: [[1.0]], emission: [[1.0]], observations: [], max_iter: 1, tol: 1e-6}
        label: training a valid model on no observations
        expect: {outcome: [ok, panic]}
      - fact: signature
        given: *training
        select: error
        label: error type of baum_welch
        expect: {equals: null}

  - id: contract-viterbi-no-result
    kind: contract
    says: Decoding does not return a Result.
    probes:
      - fact: signature
        given: *viterbi
        select: error
        label: error type of viterbi
        expect: {equals: null}

  - id: contract-send-sync
    kind: contract
    says: Chains and HMMs are plain data that threads can move and share.
    probes:
      - fact: count
        given: {path: *chain_file, item: MarkovChain, pattern: *thread_bound}
        label: types in MarkovChain that are bound to one thread
        expect: {equals: 0}
      - fact: count
        given: {path: *hmm_file, item: HiddenMarkovModel, pattern: *thread_bound}
        label: types in HiddenMarkovModel that are bound to one thread
        expect: {equals: 0}

  # with_names consumes the chain, as builders do; that leaves a shared chain as safe as promised.
  - id: contract-shared-methods-only
    kind: contract
    says: No method changes a chain or an HMM through a reference.
    probes:
      - fact: count
        given: {path: *chain_file, pattern: *mutable_method}
        label: public methods in markov.rs that take &mut self
        expect: {equals: 0}
      - fact: count
        given: {path: *hmm_file, pattern: *mutable_method}
        label: public methods in hmm.rs that take &mut self
        expect: {equals: 0}

  - id: contract-string-errors
    kind: contract
    says: Both constructors report failure as a String.
    probes:
      - fact: signature
        given: *chain_new
        select: error
        label: error type of the chain's constructor
        expect: {equals: String}
      - fact: signature
        given: *hmm_new
        select: error
        label: error type of the HMM's constructor
        expect: {equals: String}

  - id: contract-explicit-seeds
    kind: contract
    says: The random methods take a seed, and none draws from an unseeded generator.
    probes:
      - fact: count
        given: {<<: *simulate, pattern: '\bseed : u64\b', before: '\{'}
        label: seed parameters of simulate
        expect: {equals: 1}
      - fact: count
        given: {<<: *passage, pattern: '\bseed : u64\b', before: '\{'}
        label: seed parameters of mean_first_passage
        expect: {equals: 1}
      - fact: count
        given: {path: *chain_file, pattern: *unseeded, before: '\bmod tests\b'}
        label: unseeded generators in markov.rs
        expect: {equals: 0}
      - fact: count
        given: {path: *hmm_file, pattern: *unseeded, before: '\bmod tests\b'}
        label: unseeded generators in hmm.rs
        expect: {equals: 0}

  # The contract shortens the type's name on this one line, and spells it out everywhere else.
  - id: contract-markov-type-name
    kind: contract
    says: The stationary distribution is a method of the chain type.
    probes:
      - fact: resolves
        given: {name: "ix_graph::markov::MarkovChain::stationary_distribution"}
        label: stationary_distribution is a public method of MarkovChain
        expect: {equals: true}

  - id: contract-fb-memory
    kind: contract
    says: The forward and backward passes keep tables of length by states, and nothing larger.
    probes:
      - fact: cost
        given: {path: *hmm_file, item: "HiddenMarkovModel::forward_scaled"}
        select: array_axes
        label: axes of the largest array in the forward pass
        expect: &two_axes {between: [null, 2]}
      - fact: cost
        given: {path: *hmm_file, item: "HiddenMarkovModel::backward_scaled"}
        select: array_axes
        label: axes of the largest array in the backward pass
        expect: *two_axes
      - fact: cost
        given: *smoothing
        select: array_axes
        label: axes of the largest array in forward_backward
        expect: *two_axes

  - id: guide-chain-signatures
    kind: guide
    says: The chain's seven methods have the types that the guide's table gives.
    probes:
      - {fact: signature, given: *chain_new, select: parameters, label: parameters of new, expect: {equals: [Array2<f64>]}}
      - {fact: signature, given: *chain_new, select: error, label: error type of new, expect: {equals: String}}
      - fact: signature
        given: {path: *chain_file, item: "MarkovChain::with_names"}
        select: parameters
        label: parameters of with_names
        expect: {equals: [Vec<String>]}
      - fact: signature
        given: {path: *chain_file, item: "MarkovChain::state_distribution"}
        select: parameters
        label: parameters of state_distribution
        expect: {equals: [Array1<f64>, usize]}
      - fact: signature
        given: {path: *chain_file, item: "MarkovChain::stationary_distribution"}
        select: parameters
        label: parameters of stationary_distribution
        expect: {equals: [usize, f64]}
      - {fact: signature, given: *simulate, select: parameters, label: parameters of simulate, expect: {equals: [usize, usize, u64]}}
      - {fact: signature, given: *simulate, select: returns, label: what simulate returns, expect: {equals: Vec<usize>}}
      - fact: signature
        given: *passage
        select: parameters
        label: parameters of mean_first_passage
        expect: {equals: [usize, usize, usize, usize, u64]}
      - fact: signature
        given: {path: *chain_file, item: "MarkovChain::is_ergodic"}
        select: parameters
        label: parameters of is_ergodic
        expect: {equals: [usize]}

  - id: guide-chain-memory
    kind: guide
    says: The matrix is stored dense, so ten thousand states take 800 MB.
    probes:
      - fact: fields
        given: {path: *chain_file, item: MarkovChain}
        select: transition
        label: type of the matrix (10⁸ doubles are 800 MB)
        expect: {equals: Array2<f64>}

  - id: guide-hmm-signatures
    kind: guide
    says: The HMM's constructor and five methods have the types that the guide's tables give.
    probes:
      - fact: signature
        given: *hmm_new
        select: parameters
        label: parameters of new
        expect: {equals: [Array1<f64>, Array2<f64>, Array2<f64>]}
      - {fact: signature, given: *forward, select: parameters, label: parameters of forward, expect: &symbols {equals: ["[usize]"]}}
      - {fact: signature, given: *forward, select: returns, label: what forward returns, expect: {equals: f64}}
      - {fact: signature, given: *smoothing, select: parameters, label: parameters of forward_backward, expect: *symbols}
      - {fact: signature, given: *smoothing, select: returns, label: what forward_backward returns, expect: {equals: Array2<f64>}}
      - &viterbi_input {fact: signature, given: *viterbi, select: parameters, label: parameters of viterbi, expect: *symbols}
      - *one_path
      - {fact: signature, given: *map_estimate, select: parameters, label: parameters of map_estimate, expect: *symbols}
      - {fact: signature, given: *map_estimate, select: returns, label: what map_estimate returns, expect: {equals: Vec<usize>}}
      - {fact: signature, given: *training, select: parameters, label: parameters of baum_welch, expect: {equals: ["[usize]", usize, f64]}}
      - {fact: signature, given: *training, select: returns, label: what baum_welch returns on success, expect: {equals: Self}}
      - {fact: signature, given: *training, select: error, label: error type of baum_welch, expect: {equals: String}}

  - id: guide-viterbi-types
    kind: guide
    says: Decoding takes the symbols alone, and gives a path with its log-probability.
    probes: [*viterbi_input, *one_path]

  - id: guide-viterbi-no-nbest
    kind: guide
    says: Decoding gives one path, and there is no decoder of the N best.
    probes:
      - *one_path
      - fact: count
        given: {path: *hmm_file, pattern: '\bpub fn \w*(n_?best|k_?best|top_?[kn])'}
        label: public functions in hmm.rs named as an N-best decoder
        expect: {equals: 0}

  - id: guide-viterbi-complexity
    kind: guide
    says: Decoding takes time in length times states squared, and space in length times states.
    probes:
      - *viterbi_loops
      - fact: cost
        given: *viterbi
        select: array_axes
        label: axes of the largest array in viterbi
        expect: *two_axes

  - id: catalogue-crate
    kind: schema
    says: The algorithm catalogue places the HMM in the ix-probabilistic crate.
    in_lesson: true
    probes:
      - fact: resolves
        given: {name: "ix_probabilistic::HMM"}
        label: that crate has the type (it is HiddenMarkovModel, in ix-graph)
        expect: {equals: true}

  - id: catalogue-complexity
    kind: schema
    says: Decoding takes time in length times states squared.
    probes: [*viterbi_loops]

  # The catalogue names the knobs of each algorithm in general; it does not list a tool's inputs.
  - id: catalogue-parameters
    kind: schema
    says: The states, the transitions and the emissions all shape what is decoded.
    probes:
      - measure: answers.count_distinct
        given:
          op: handler.viterbi
          args: {initial: [0.5, 0.5], emission: [[0.6, 0.4], [0.3, 0.7]], observations: [0, 1]}
          variants: [{transition: [[0.9, 0.1], [0.1, 0.9]]}, {transition: [[0.1, 0.9], [0.9, 0.1]]}]
        label: different replies for two transition matrices
        expect: {equals: 2}
      - measure: answers.count_distinct
        given:
          op: handler.viterbi
          args: {initial: [0.5, 0.5], transition: [[0.9, 0.1], [0.1, 0.9]], observations: [0, 1]}
          variants: [{emission: [[0.6, 0.4], [0.3, 0.7]]}, {emission: [[0.1, 0.9], [0.5, 0.5]]}]
        label: different replies for two emission matrices
        expect: {equals: 2}

  - id: code-submodule
    kind: comment
    says: The physics module has a submodule markov_evolution.
    probes:
      - fact: resolves
        given: {name: "ix_code::physics::markov_evolution"}
        label: the submodule that the comment links to exists
        expect: {equals: true}

  - id: code-memory
    kind: comment
    says: At the largest number of bins, the matrix takes about 2 MB.
    probes:
      - fact: constant
        given: {path: *physics_file, item: MAX_MARKOV_STATES}
        label: most bins (433 to 559 make 1.5 to 2.5 MB of doubles)
        expect: {between: [433, 559]}

  # The work is quadratic. The comment argues that it is affordable, so a loose bound is true.
  - id: code-cubic
    kind: comment
    says: Building the matrix takes at most cubic time in the number of bins.
    probes:
      - fact: cost
        given: {path: *physics_file, item: model_code_evolution}
        select: loop_depth
        label: nested loops in model_code_evolution
        expect: {between: [null, 3]}

  - id: test-code-never-in-ci
    kind: test
    says: The test of code evolution runs with the rest of the suite.
    misleads: A maintainer who takes a green CI run to mean that this function still compiles and passes.
    probes:
      - fact: feature_users
        given: {crate: ix-code, feature: physics}
        label: manifests and workflows that turn on the physics feature, which the test needs
        expect: {between: [1, null]}

dropped:
  - id: contract-major-bump
    reason: A rule for future releases. Nothing in one commit can make it true or false.
