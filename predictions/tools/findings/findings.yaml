format: 1
models:
  none: &none {equals: []}
  refusal: &refusal {outcome: error}
  rows: &rows {x_train: [[1], [2]], x_test: [[1]]}

findings:
  - id: schema-edges-panic
    part_of: panic-silences-server
    title: Thirteen tools panic on input that their schemas allow
    harm: >-
      An empty list, two lists of unequal lengths or a 0 gets no reply. For all but
      `ix_autograd_run`, the server's other registered tools fall silent too.
    reach: >-
      The examples here are of the five tools that no other module covers. The other modules' pages
      show the rest, each with a narrower fix.
    rating: {reached_by: tool-user, effect: outage, input: invalid}
    workaround: >-
      Send no empty lists, and check that lists which belong together are equally long.
      (`ix_sedenion` also needs a length that is a power of two.)
    leads: [server-panic-silences]
    witnesses:
      - call: {op: schema.adversarial_fgsm, args: {input: [1, 2], gradient: [1, 2, 3], epsilon: 0.1}}
        expect: *refusal
      - {call: {op: schema.random_forest, args: {<<: *rows, y_train: []}}, expect: *refusal}
      - {call: {op: schema.gradient_boosting, args: {<<: *rows, y_train: []}}, expect: *refusal}
      - call: {op: schema.nn_forward, args: {operation: mse_loss, input: [[1, 2]], target: [[1, 2, 3]]}}
        expect: *refusal
      - call: {op: schema.sedenion, args: {operation: multiply, a: [1, 2, 3], b: [1, 2, 3]}}
        expect: *refusal
    controls:
      - {call: {op: schema.random_forest, args: {<<: *rows, y_train: [0, 1]}}, expect: {outcome: ok}}
    covers:
      allowed-input-panics:
        [schema.adversarial_fgsm, schema.autograd_run, schema.bandit, schema.bloom_filter,
         schema.game_nash, schema.gradient_boosting, schema.ml_pipeline, schema.nn_forward,
         schema.number_theory, schema.random_forest, schema.sedenion, schema.supervised,
         schema.viterbi]
    remedy:
      fix: code
      how: >-
        Catch a panic where a tool's handler is called, both in `RegistryLookupHandler::run` and in
        `ToolRegistry::call`, and return it as an error.
      otherwise: Check sizes and ranges in each handler. Only that makes the Rust tests pass.
      tried: >-
        We caught the panic in those two places, and the audit no longer found the fault on the
        server.

  - id: fractal-order-ends-server
    title: "`ix_fractal` ends the server when it is asked for a curve of high order"
    harm: >-
      The server asks for tens of gigabytes. On a machine that cannot give them, it aborts and must
      be restarted.
    cause: >-
      A Peano curve of order n has 9ⁿ points, and neither the schema nor the
      handler limits the order. The count also wraps around in 32 bits.
    rating: {reached_by: tool-user, effect: outage, input: unusual}
    workaround: Keep the order of a Peano curve at 6 or less, and that of a Hilbert curve at 10 or less.
    witnesses:
      - {call: {op: schema.fractal, args: {operation: peano, order: 64}}, expect: *refusal}
    controls:
      - {call: {op: schema.fractal, args: {operation: peano, order: 1}}, expect: {outcome: ok}}
    covers: {allowed-input-kills: [schema.fractal]}
    remedy:
      fix: code
      how: In the handler, refuse an order whose curve would have more than a few million points.
      tried: >-
        The audit then no longer found the fault.

  - id: boosting-ignores-max-depth
    part_of: tool-parameter-ignored
    title: "`ix_gradient_boosting` ignores `max_depth`"
    harm: A client that asks for deeper trees gets trees of one split, and is not told.
    rating: {reached_by: tool-user, effect: wrong-answer, input: ordinary}
    workaround: Expect trees of one split only. For deeper trees, use `ix_random_forest`.
    tools: [ix_gradient_boosting]
    witnesses:
      - measure: parameters.without_effect
        given: {tool: ix_gradient_boosting, only: [max_depth]}
        finds: The reply is the same for a `max_depth` of 1, 3, 4 and 9.
        expect: *none
    controls:
      - {measure: parameters.refusals, given: {tool: ix_gradient_boosting}, expect: *none}
    remedy:
      fix: code
      how: Take `max_depth` out of the schema, since the classifier has no such setting.
      tried: >-
        The audit then no longer found the fault.

  - id: nn-attention-refused
    title: "`ix_nn_forward` refuses the operation `attention`, which it offers"
    harm: A client that follows the tool's description and schema gets the error for an unknown operation.
    cause: The schema lists five operations, and the handler has code for four.
    rating: {reached_by: tool-user, effect: failure, input: ordinary, promised: true}
    workaround: There is none through this tool. Rust callers have `ix_nn::attention`.
    claims: [nn-forward-offers-attention]
    tools: [ix_nn_forward]
    witnesses:
      - measure: parameters.refusals
        given: {tool: ix_nn_forward}
        finds: The call with `attention` is refused as an unknown operation.
        expect: *none
    controls:
      - call: {op: schema.nn_forward, args: {operation: mse_loss, input: [[1, 2]], target: [[1, 4]]}}
        select: mse_loss
        expect: {close_to: 2, within: 1e-12}
    remedy:
      fix: code
      how: Take `attention` out of the schema and the description.
      otherwise: Give the handler that operation.
      tried: >-
        We took it out of the schema, and the audit no longer found the fault.

  - id: dense-layer-ignores-seed
    part_of: tool-parameter-ignored
    title: "`ix_nn_forward` ignores `seed`"
    harm: A dense layer gets new random weights on each call, so its output cannot be repeated.
    rating: {reached_by: tool-user, effect: unrepeatable}
    workaround: Do not rely on the output of `dense_forward` being the same twice.
    tools: [ix_nn_forward]
    witnesses:
      - measure: parameters.without_effect
        given: {tool: ix_nn_forward, only: [seed]}
        finds: No operation gives a reply that the seed decides.
        expect: *none
    remedy: {fix: code, how: "Take `seed` out of the schema, or draw the layer's weights from it."}

  - id: redundant-parameters-ignored
    part_of: tool-parameter-ignored
    title: "`ix_bandit` ignores `n_arms`, and `ix_category` ignores `monad`"
    harm: >-
      The number of arms is that of the means, whatever is passed. The monad laws are always checked
      for `Option`, also when `result` is asked for.
    rating: {reached_by: tool-user, effect: slight}
    leads: [bandits-n-arms-ignored]
    tools: [ix_bandit, ix_category]
    witnesses:
      - measure: parameters.without_effect
        given: {tool: ix_bandit, only: [n_arms]}
        finds: The reply is the same for 1, 2, 3 and 6 arms.
        expect: *none
      - measure: parameters.without_effect
        given: {tool: ix_category, only: [monad]}
        finds: The reply is the same for `option` and `result`.
        expect: *none
    remedy: {fix: code, how: Take both out of their schemas.}
