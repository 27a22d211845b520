format: 1
title: The tools' schemas
models:
  none: &none {equals: []}
# ix_ml_predict needs a saved model, and ix_linear_regression refuses the key that its schema names.
# The module learning covers both.
claims:
  - id: nn-forward-offers-attention
    kind: schema
    says: "`attention` is one of the operations of `ix_nn_forward`."
    probes:
      - {measure: parameters.refusals, given: {tool: ix_nn_forward}, expect: *none}

  - id: schema-calls-accepted
    kind: schema
    says: A mathematical tool accepts the keys, and each of the choices, that its schema lists.
    exceptions: [nn-attention-refused]
    probes:
      - {measure: parameters.refusals, given: {tool: ix_adversarial_fgsm}, expect: *none}
      - {measure: parameters.refusals, given: {tool: ix_analyze_reference}, expect: *none}
      - {measure: parameters.refusals, given: {tool: ix_autocorrelation}, expect: *none}
      - {measure: parameters.refusals, given: {tool: ix_autograd_run}, expect: *none}
      - {measure: parameters.refusals, given: {tool: ix_bandit}, expect: *none}
      - {measure: parameters.refusals, given: {tool: ix_bloom_filter}, expect: *none}
      - {measure: parameters.refusals, given: {tool: ix_category}, expect: *none}
      - {measure: parameters.refusals, given: {tool: ix_chaos_lyapunov}, expect: *none}
      - {measure: parameters.refusals, given: {tool: ix_dbscan}, expect: *none}
      - {measure: parameters.refusals, given: {tool: ix_distance}, expect: *none}
      - {measure: parameters.refusals, given: {tool: ix_eigen}, expect: *none}
      - {measure: parameters.refusals, given: {tool: ix_evolution}, expect: *none}
      - {measure: parameters.refusals, given: {tool: ix_feature_importances}, expect: *none}
      - {measure: parameters.refusals, given: {tool: ix_fft}, expect: *none}
      - {measure: parameters.refusals, given: {tool: ix_fir_filter}, expect: *none}
      - {measure: parameters.refusals, given: {tool: ix_fractal}, expect: *none}
      - {measure: parameters.refusals, given: {tool: ix_fuzzy_eval}, expect: *none}
      - {measure: parameters.refusals, given: {tool: ix_game_nash}, expect: *none}
      - {measure: parameters.refusals, given: {tool: ix_gmm}, expect: *none}
      - {measure: parameters.refusals, given: {tool: ix_gradient_boosting}, expect: *none}
      - {measure: parameters.refusals, given: {tool: ix_grammar_evolve}, expect: *none}
      - {measure: parameters.refusals, given: {tool: ix_grammar_search}, expect: *none}
      - {measure: parameters.refusals, given: {tool: ix_grammar_weights}, expect: *none}
      - {measure: parameters.refusals, given: {tool: ix_graph}, expect: *none}
      - {measure: parameters.refusals, given: {tool: ix_grothendieck_delta}, expect: *none}
      - {measure: parameters.refusals, given: {tool: ix_grothendieck_nearby}, expect: *none}
      - {measure: parameters.refusals, given: {tool: ix_grothendieck_path}, expect: *none}
      - {measure: parameters.refusals, given: {tool: ix_hyperloglog}, expect: *none}
      - {measure: parameters.refusals, given: {tool: ix_kmeans}, expect: *none}
      - {measure: parameters.refusals, given: {tool: ix_markov}, expect: *none}
      - {measure: parameters.refusals, given: {tool: ix_mesh_correlate}, expect: *none}
      - {measure: parameters.refusals, given: {tool: ix_ml_pipeline}, expect: *none}
      - {measure: parameters.refusals, given: {tool: ix_nn_forward, apart_from: [attention]}, expect: *none}
      - {measure: parameters.refusals, given: {tool: ix_number_theory}, expect: *none}
      - {measure: parameters.refusals, given: {tool: ix_optimize}, expect: *none}
      - {measure: parameters.refusals, given: {tool: ix_pca}, expect: *none}
      - {measure: parameters.refusals, given: {tool: ix_pipeline}, expect: *none}
      - {measure: parameters.refusals, given: {tool: ix_random_forest}, expect: *none}
      - {measure: parameters.refusals, given: {tool: ix_rotation}, expect: *none}
      - {measure: parameters.refusals, given: {tool: ix_sedenion}, expect: *none}
      - {measure: parameters.refusals, given: {tool: ix_silhouette}, expect: *none}
      - {measure: parameters.refusals, given: {tool: ix_spectral_distance}, expect: *none}
      - {measure: parameters.refusals, given: {tool: ix_spectrogram}, expect: *none}
      - {measure: parameters.refusals, given: {tool: ix_stats}, expect: *none}
      - {measure: parameters.refusals, given: {tool: ix_supervised}, expect: *none}
      - {measure: parameters.refusals, given: {tool: ix_svd}, expect: *none}
      - {measure: parameters.refusals, given: {tool: ix_topo}, expect: *none}
      - {measure: parameters.refusals, given: {tool: ix_tsne}, expect: *none}
      - {measure: parameters.refusals, given: {tool: ix_viterbi}, expect: *none}
      - {measure: parameters.refusals, given: {tool: ix_wavelet_denoise}, expect: *none}

  # JSON has no NaN for drop_nan to drop, and output_size belongs to a reply that is random.
  # The modules signals and clustering report the parameters that ix_fft and ix_kmeans ignore.
  - id: schema-parameters-have-effect
    kind: schema
    says: Each parameter that a mathematical tool's schema declares can change its reply.
    exceptions:
      [boosting-ignores-max-depth, dense-layer-ignores-seed, redundant-parameters-ignored]
    probes:
      - {measure: parameters.without_effect, given: {tool: ix_adversarial_fgsm}, expect: *none}
      - {measure: parameters.without_effect, given: {tool: ix_analyze_reference}, expect: *none}
      - {measure: parameters.without_effect, given: {tool: ix_autocorrelation}, expect: *none}
      - {measure: parameters.without_effect, given: {tool: ix_autograd_run}, expect: *none}
      - {measure: parameters.without_effect, given: {tool: ix_bandit, apart_from: [n_arms]}, expect: *none}
      - {measure: parameters.without_effect, given: {tool: ix_bloom_filter}, expect: *none}
      - {measure: parameters.without_effect, given: {tool: ix_category, apart_from: [monad]}, expect: *none}
      - {measure: parameters.without_effect, given: {tool: ix_chaos_lyapunov}, expect: *none}
      - {measure: parameters.without_effect, given: {tool: ix_dbscan}, expect: *none}
      - {measure: parameters.without_effect, given: {tool: ix_distance}, expect: *none}
      - {measure: parameters.without_effect, given: {tool: ix_eigen}, expect: *none}
      - {measure: parameters.without_effect, given: {tool: ix_evolution}, expect: *none}
      - {measure: parameters.without_effect, given: {tool: ix_feature_importances}, expect: *none}
      - {measure: parameters.without_effect, given: {tool: ix_fft, apart_from: [inverse]}, expect: *none}
      - {measure: parameters.without_effect, given: {tool: ix_fir_filter}, expect: *none}
      - {measure: parameters.without_effect, given: {tool: ix_fractal}, expect: *none}
      - {measure: parameters.without_effect, given: {tool: ix_fuzzy_eval}, expect: *none}
      - {measure: parameters.without_effect, given: {tool: ix_game_nash}, expect: *none}
      - {measure: parameters.without_effect, given: {tool: ix_gmm}, expect: *none}
      - {measure: parameters.without_effect, given: {tool: ix_gradient_boosting, apart_from: [max_depth]}, expect: *none}
      - {measure: parameters.without_effect, given: {tool: ix_grammar_evolve}, expect: *none}
      - {measure: parameters.without_effect, given: {tool: ix_grammar_search}, expect: *none}
      - {measure: parameters.without_effect, given: {tool: ix_grammar_weights}, expect: *none}
      - {measure: parameters.without_effect, given: {tool: ix_graph}, expect: *none}
      - {measure: parameters.without_effect, given: {tool: ix_grothendieck_delta}, expect: *none}
      - {measure: parameters.without_effect, given: {tool: ix_grothendieck_nearby}, expect: *none}
      - {measure: parameters.without_effect, given: {tool: ix_grothendieck_path}, expect: *none}
      - {measure: parameters.without_effect, given: {tool: ix_hyperloglog}, expect: *none}
      - {measure: parameters.without_effect, given: {tool: ix_kmeans, apart_from: [seed]}, expect: *none}
      - {measure: parameters.without_effect, given: {tool: ix_markov}, expect: *none}
      - {measure: parameters.without_effect, given: {tool: ix_mesh_correlate}, expect: *none}
      - {measure: parameters.without_effect, given: {tool: ix_ml_pipeline, apart_from: [preprocess.drop_nan]}, expect: *none}
      - {measure: parameters.without_effect, given: {tool: ix_nn_forward, apart_from: [seed, output_size]}, expect: *none}
      - {measure: parameters.without_effect, given: {tool: ix_number_theory}, expect: *none}
      - {measure: parameters.without_effect, given: {tool: ix_optimize}, expect: *none}
      - {measure: parameters.without_effect, given: {tool: ix_pca}, expect: *none}
      - {measure: parameters.without_effect, given: {tool: ix_pipeline}, expect: *none}
      - {measure: parameters.without_effect, given: {tool: ix_random_forest}, expect: *none}
      - {measure: parameters.without_effect, given: {tool: ix_rotation}, expect: *none}
      - {measure: parameters.without_effect, given: {tool: ix_sedenion}, expect: *none}
      - {measure: parameters.without_effect, given: {tool: ix_silhouette}, expect: *none}
      - {measure: parameters.without_effect, given: {tool: ix_spectral_distance}, expect: *none}
      - {measure: parameters.without_effect, given: {tool: ix_spectrogram}, expect: *none}
      - {measure: parameters.without_effect, given: {tool: ix_stats}, expect: *none}
      - {measure: parameters.without_effect, given: {tool: ix_supervised}, expect: *none}
      - {measure: parameters.without_effect, given: {tool: ix_svd}, expect: *none}
      - {measure: parameters.without_effect, given: {tool: ix_topo}, expect: *none}
      - {measure: parameters.without_effect, given: {tool: ix_tsne}, expect: *none}
      - {measure: parameters.without_effect, given: {tool: ix_viterbi}, expect: *none}
      - {measure: parameters.without_effect, given: {tool: ix_wavelet_denoise}, expect: *none}
