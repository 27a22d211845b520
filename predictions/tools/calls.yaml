# One valid call for each tool that may be called. Each tool's handler was read at the pin, and with
# these parameters it touches no file, network or other program. No other tool is ever called.
format: 1
models:
  table: &table [[1, 5], [2, 3], [4, 4.5], [3, 1], [7, 9], [8, 6.5], [9, 8], [6, 7]]
  labels: &labels [0, 0, 1, 0, 1, 1, 0, 1]
  new_rows: &new_rows [[2, 2], [5, 5.5], [8, 8]]
  series: &series [1, 3, 2, 5, 4, 0.5, -1, 2]
  sound: &sound {runs: [[[0, 0.7, 1, 0.7, 0, -0.7, -1, -0.7], 40], [[0, 0.2, 0, -0.2], 60]]}
  chain: &chain [[0.9, 0.1], [0.4, 0.6]]
  chords: &chords {source: [0, 4, 7], target: [0, 3, 6]}

tools:
  ix_adversarial_fgsm: {args: {input: [1, 2], gradient: [0.5, -1], epsilon: 0.1}}
  ix_analyze_reference:
    handler: ix_agent::acoustic_tune::analyze_reference
    args: {signal: *sound, sample_rate: 4000}
  ix_autocorrelation: {args: {signal: *series}}
  ix_autograd_run:
    args: {tool: linear_regression, inputs: {x: [[1], [2]], w: [[0.5]], b: [[0]], y: [[1], [3]]}}
  ix_bandit:
    args: {algorithm: epsilon_greedy, true_means: [1, 2], n_arms: 2, rounds: 40, epsilon: 0.3}
  ix_bloom_filter: {args: {operation: check, items: [a, b], query: a, false_positive_rate: 0.1}}
  ix_category: {args: {operation: monad_laws, monad: option, value: 3, elements: [4, 5]}}
  ix_chaos_lyapunov: {args: {map: logistic, parameter: 3.7, iterations: 50}}
  ix_dbscan: {args: {data: *table, eps: 2.5, min_points: 3}}
  ix_distance: {args: {a: [1, 2], b: [4, 6], metric: euclidean}}
  ix_eigen: {args: {matrix: [[2, 1], [1, 3]]}}
  ix_evolution:
    fixed: [population_size] # A small one never returns, which the module games reports.
    args: {algorithm: genetic, function: sphere, dimensions: 2, generations: 5, population_size: 8,
           mutation_rate: 0.2}
  ix_feature_importances:
    args: {data: *table, labels: *labels, n_trees: 3, max_depth: 3, n_repeats: 2, seed: 5}
  ix_fft: {args: {signal: *series, inverse: false}}
  ix_fir_filter:
    args: {signal: *series, kind: lowpass, order: 4, cutoff: 0.2, low_cutoff: 0.1, high_cutoff: 0.3}
  ix_fractal: {args: {operation: takagi, n_points: 6, terms: 3, order: 2, x: 3, y: 5, z: 9}}
  ix_fuzzy_eval:
    args: {operation: and, distribution: {T: 0.5, P: 0.1, U: 0.1, D: 0.1, F: 0.1, C: 0.1},
           other: {T: 0.1, P: 0.5, U: 0.1, D: 0.1, F: 0.1, C: 0.1}}
  ix_game_nash: {args: {payoff_a: [[2, 0], [0, 1]], payoff_b: [[1, 0], [0, 2]]}}
  ix_gmm: {args: {data: *table, k: 3, max_iter: 3, seed: 5}}
  ix_gradient_boosting:
    args: {x_train: *table, y_train: *labels, x_test: *new_rows, n_estimators: 4, max_depth: 3,
           learning_rate: 0.2}
  ix_grammar_evolve:
    args: {species: [{id: a, proportion: 0.7, fitness: 2}, {id: b, proportion: 0.3, fitness: 1}],
           steps: 5, dt: 0.1, prune_threshold: 0.15}
  ix_grammar_search:
    args: {grammar_ebnf: "S ::= A B | B | x\nA ::= a | A a\nB ::= b | A B | c", max_iterations: 6,
           max_depth: 4, exploration: 1.4, seed: 5}
  ix_grammar_weights:
    args: {rules: [{id: a, alpha: 2, beta: 1}, {id: b, alpha: 1, beta: 3}], temperature: 0.5,
           observation: {rule_id: a, success: true}}
  ix_graph:
    handler: ix_agent::handlers::graph_ops
    args: {operation: dijkstra, n_nodes: 3, edges: [[0, 1, 2], [1, 2, 1]], directed: true, source: 1,
           target: 2, damping: 0.8, iterations: 3}
  ix_grothendieck_delta: {args: *chords}
  ix_grothendieck_nearby: {args: {source: [0, 4, 7], max_l1: 1, limit: 30}}
  ix_grothendieck_path: {args: {source: [0, 4, 7], target: [0, 3, 7], max_steps: 2}}
  ix_hyperloglog: {args: {operation: estimate, items: [a, b, c], sets: [[a], [b, c]], precision: 6}}
  ix_kmeans: {args: {data: *table, k: 4, max_iter: 3, seed: 5}}
  ix_linear_regression: {args: {X: *table, y: *series}}
  ix_markov: {args: {transition_matrix: *chain, steps: 3}}
  ix_mesh_correlate:
    is_held: true
    args: {series: [[1, 2, 3, 5], [2, 1, 4, 4], [3, 1, 1, 0]], threshold: 0.6}
  ix_ml_pipeline:
    # These choose a file to read, or a place to keep the model, so they are never changed.
    fixed: [source.type, source.path, source.has_header, persist, persist_key]
    args:
      source: {type: inline, target_column: 2, data: [[1, 5, 0], [2, 3, 0], [4, 4.5, 1], [3, 1, 0],
               [7, 9, 1], [8, 6.5, 1], [9, 8, 0], [6, 7, 1], [2, 8, 0], [5, 2, 1]]}
      task: classify
      model: auto
      model_params: {k: 3}
      preprocess: {normalize: true, drop_nan: true, pca_components: 2}
      split: {seed: 5, test_ratio: 0.3}
      return_predictions: true
      max_rows: 20
      max_features: 5
  ix_ml_predict:
    args: {persist_key: none, data: *new_rows}
  ix_nn_forward:
    args: {operation: mse_loss, input: [[0.2, 0.7]], target: [[0, 1]], output_size: 3, max_len: 3,
           d_model: 4, seed: 5}
  ix_number_theory:
    args: {operation: gcd, a: 12, b: 18, base: 3, exp: 4, modulus: 7, n: 11, limit: 20}
  ix_optimize: {args: {function: sphere, method: sgd, dimensions: 2, max_iter: 5}}
  ix_pca: {args: {data: *table, n_components: 1}}
  ix_pipeline:
    handler: ix_agent::handlers::pipeline_exec
    args: {operation: info, steps: [{id: a}, {id: b, depends_on: [a]}]}
  ix_random_forest:
    args: {x_train: *table, y_train: *labels, x_test: *new_rows, n_trees: 3, max_depth: 3}
  ix_rotation:
    args: {operation: slerp, axis: [1, 2, 2], angle: 1, axis2: [0, 1, 0], angle2: 2, t: 0.3, roll: 0.1,
           pitch: 0.2, yaw: 0.3, point: [1, 0, 4], quaternion: [0.5, 0.1, 0.5, 0.7]}
  ix_sedenion: {args: {operation: multiply, a: [1, 2, 3, 4], b: [0, 1, 5, 2]}}
  ix_silhouette: {args: {data: *table, labels: *labels}}
  ix_spectral_distance:
    handler: ix_agent::acoustic_tune::spectral_distance
    args: {target: *sound, candidate: {runs: [[[0, 1, 0, -1], 140]]}, sample_rate: 4000}
  ix_spectrogram: {args: {signal: *series, window_size: 4, hop_size: 2, db: false}}
  ix_stats: {args: {data: *series}}
  ix_supervised:
    args: {operation: knn, x_train: *table, y_train: *labels, x_test: *new_rows, k: 3, c: 0.5,
           max_depth: 3, metric_type: mse, model: decision_tree, n_classes: 2, seed: 5,
           y_true: *labels, y_pred: [0, 1, 1, 0, 1, 0, 0, 1], y_scores: *series}
  ix_svd: {args: {matrix: [[1, 2], [3, 4], [0, 1]]}}
  ix_topo:
    args: {operation: persistence, points: [[0, 0], [1, 0], [1, 1], [0, 1]], max_dim: 1,
           max_radius: 1.2, radius: 1.2, n_steps: 3}
  ix_tsne: {args: {data: *table, perplexity: 2, n_iter: 50, target_dim: 2, seed: 5}}
  ix_viterbi:
    args: {initial: [0.6, 0.4], transition: *chain, emission: [[0.7, 0.3], [0.2, 0.8]],
           observations: [0, 1, 1]}
  ix_wavelet_denoise: {args: {signal: *series, levels: 2, threshold: 0.8}}
