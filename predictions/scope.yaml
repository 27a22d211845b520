# What there is to audit. The tools are those that IX's MCP server lists at the pinned commit.
format: 1

# The order in which the report presents the modules. Any other module comes after these.
modules:
  [markov, graph, memristive, matrices, statistics, learning, clustering, optimisation, games,
   pathfinding, signals, dynamics, geometry, discrete, tools]

# Each of these answers a mathematical question that the call itself poses.
mathematical_tools:
  ix_adversarial_fgsm: a gradient-sign perturbation of an input
  ix_analyze_reference: the pitch and timbre of a sound
  ix_autocorrelation: the autocorrelation of a series
  ix_autograd_run: values and gradients by automatic differentiation
  ix_bandit: a simulation of a multi-armed bandit
  ix_bloom_filter: membership in a Bloom filter
  ix_category: the laws of a monad, and an adjunction
  ix_chaos_lyapunov: the Lyapunov exponent of the logistic map
  ix_dbscan: clusters by density
  ix_distance: the distance between two vectors
  ix_eigen: the eigenvalues and eigenvectors of a symmetric matrix
  ix_evolution: a minimum, by an evolutionary search
  ix_feature_importances: the importance of each feature to a random forest
  ix_fft: a Fourier transform
  ix_fir_filter: a low-pass, high-pass or band-pass filter
  ix_fractal: fractal and space-filling curves
  ix_fuzzy_eval: fuzzy logic with six truth values
  ix_game_nash: the Nash equilibria of a game of two players
  ix_gmm: a mixture of Gaussians
  ix_gradient_boosting: classes, by boosted trees
  ix_grammar_evolve: replicator dynamics among the rules of a grammar
  ix_grammar_search: a derivation in a grammar, by tree search
  ix_grammar_weights: Bayesian weights for the rules of a grammar
  ix_graph: paths, orders and PageRank in a graph
  ix_grothendieck_delta: the difference in intervals between two sets of pitches
  ix_grothendieck_nearby: sets of pitches with similar intervals
  ix_grothendieck_path: a shortest path between two sets of pitches
  ix_hyperloglog: an estimate of the number of distinct items
  ix_kmeans: clusters by k-means
  ix_linear_regression: a least-squares fit
  ix_markov: the stationary distribution of a Markov chain
  ix_mesh_correlate: the graph of correlations among series
  ix_ml_pipeline: a model, trained and evaluated on a table
  ix_ml_predict: the predictions of a saved model
  ix_nn_forward: the layers and losses of a neural network
  ix_number_theory: primes, divisors and modular arithmetic
  ix_optimize: the minimum of a test function
  ix_pca: principal components
  ix_pipeline: the order and the parallel levels of dependent steps
  ix_random_forest: classes, by a random forest
  ix_rotation: rotations in three dimensions
  ix_sedenion: the algebra of octonions and sedenions
  ix_silhouette: the silhouette score of a clustering
  ix_spectral_distance: the perceived distance between two sounds
  ix_spectrogram: the spectrum of a signal over time
  ix_stats: summary statistics
  ix_supervised: classifiers, regression and their metrics
  ix_svd: a singular value decomposition
  ix_topo: the persistent homology of a set of points
  ix_tsne: a map of points in two or three dimensions
  ix_viterbi: the likeliest hidden states of a sequence
  ix_wavelet_denoise: a signal with its noise removed

# The operation handler.NAME judges the tool ix_NAME. These tools are judged by another.
judged_by:
  ix_ml_predict: ml_pipeline.saved_model

other_tools:
  ix_annotations_scan: finds annotations in source files
  ix_assumption_belief_at: reads a log of beliefs
  ix_assumption_claims: lists the claims written in source files
  ix_assumption_drift: compares those claims with a saved copy
  ix_assumption_query: maps the assumptions of a workspace
  ix_ast_query: searches the syntax of source code
  ix_autoresearch_run: runs a loop of edits and trials on a part of IX
  ix_cache: stores and fetches values
  ix_cargo_deps: lists the dependencies among crates
  ix_catalog_list: lists IX's catalogues
  ix_code_analyze: measures the size and complexity of source code
  ix_code_catalog: looks up tools that analyse code
  ix_code_smells: finds poor style in source code
  ix_context_walk: gathers related code from a workspace
  ix_demo: runs demonstrations of other tools
  ix_explain_algorithm: asks the client's language model to choose an algorithm
  ix_federation_discover: lists what related projects can do
  ix_ga_bridge: describes how to turn music data into features
  ix_git_churn: counts changes to files in git
  ix_git_log: counts commits in git
  ix_governance_belief: recommends an action for a belief
  ix_governance_check: checks an action against written rules
  ix_governance_graph: maps the governance documents
  ix_governance_graph_rescan: maps them again if they have changed
  ix_governance_persona: loads a persona
  ix_governance_policy: looks up a policy
  ix_grammar_catalog: looks up published grammars
  ix_nl_to_pipeline: turns a request in words into a pipeline
  ix_optick_search: searches an index file of guitar voicings
  ix_pipeline_compile: asks the client's language model to write a pipeline
  ix_pipeline_list: lists saved pipelines
  ix_pipeline_run: calls other tools in order
  ix_quality_gate_history: reads a log of quality checks
  ix_rfc_catalog: looks up internet standards
  ix_search: describes search algorithms
  ix_sentrux_annotate: runs an outside checker of code
  ix_session_flywheel_export: converts a session's log
  ix_tars_bridge: prepares results for another project
  ix_thinker_hits: summarises a log of translations
  ix_trace_ingest: summarises trace files
  ix_triage_session: asks the client's language model what to do next
  ix_voicings_payload: tells a viewer where its data are
