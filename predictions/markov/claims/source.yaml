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
  one_path: &one_path
    fact: signature
    given: *viterbi
    select: returns
    label: what viterbi returns
    expect: {equals: "(Vec<usize>, f64)"}

claims:
  - id: contract-bw-in-place
    kind: contract
    says: >-
      `baum_welch` alters the model that it is called on, and its result is the last log-likelihood.
    in_lesson: true
    probes:
      - fact: signature
        given: *training
        select: receiver
        label: receiver of baum_welch
        finds: "`baum_welch` takes `&self`, so the model stays as it was."
        expect: {equals: "&mut self"}
      - fact: signature
        given: *training
        select: returns
        label: what baum_welch returns on success
        finds: "`baum_welch` returns a trained model, and no log-likelihood."
        expect: {equals: f64}

  - id: contract-bw-no-result
    kind: contract
    says: >-
      `baum_welch` does not return a `Result`.
    in_lesson: true
    probes:
      - fact: signature
        given: *training
        select: error
        label: error type of baum_welch
        finds: "`baum_welch` returns `Result<Self, String>`."
        expect: {equals: null}

  - id: contract-viterbi-no-result
    kind: contract
    says: >-
      `viterbi` does not return a `Result`.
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
        given: {<<: *simulate, pattern: ' : u64\b', before: '\{'}
        label: seed parameters of simulate
        expect: {equals: 1}
      - fact: count
        given: {path: *chain_file, pattern: *unseeded, before: '\bmod tests\b'}
        label: unseeded generators in markov.rs
        expect: {equals: 0}
      - fact: count
        given: {path: *hmm_file, pattern: *unseeded, before: '\bmod tests\b'}
        label: unseeded generators in hmm.rs
        expect: {equals: 0}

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

  - id: catalogue-crate
    kind: schema
    says: The HMM is `ix_probabilistic::HMM`.
    in_lesson: true
    probes:
      - fact: resolves
        given: {name: "ix_probabilistic::HMM"}
        label: that crate has the type (it is HiddenMarkovModel, in ix-graph)
        finds: "`ix_probabilistic` has no HMM. The type is `ix_graph::hmm::HiddenMarkovModel`."
        expect: {equals: true}

  - id: code-memory
    kind: comment
    says: At the largest number of bins, the matrix takes about 2 MB.
    probes:
      - fact: constant
        given: {path: *physics_file, item: MAX_MARKOV_STATES}
        label: most bins (433 to 559 make 1.5 to 2.5 MB of doubles)
        expect: {between: [433, 559]}

dropped:
  - id: contract-major-bump
    reason: A rule for future releases. Nothing in one commit can make it true or false.
  - id: contract-free-functions
    reason: >-
      `hmm::viterbi` and `hmm::baum_welch` are shorthand for methods, not paths to check.
  - id: contract-markov-type-name
    reason: >-
      `Markov` is shorthand for `MarkovChain`, not a path to check.
  - id: contract-bw-returns-likelihood
    reason: The same sentence as `contract-bw-in-place`.
  - id: contract-fb-memory
    reason: The audit measures neither time nor memory.
  - id: guide-viterbi-complexity
    reason: The audit measures neither time nor memory.
  - id: catalogue-complexity
    reason: The audit measures neither time nor memory.
  - id: code-cubic
    reason: The audit measures neither time nor memory.
  - id: catalogue-parameters
    reason: The catalogue names the algorithm's settings in general, not the inputs of a tool.
  - id: test-code-never-in-ci
    reason: IX does not say that CI runs this test.
  - id: code-submodule
    reason: The list names the sections of one file. None of its six entries is a Rust module.
