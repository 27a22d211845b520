"""The module as the engine sees it."""

from functools import partial

from ix_audit.modules.markov import rust, scope, shapes
from ix_audit.operations import Delivery, Matrix, Module, Operation, Session, Tool, Vector

_ROWS = [[0.5, 0.4, 0.1], [0.2, 0.1, 0.7], [0.6, 0.3, 0.1]]
_CHAIN = {"transition": _ROWS}
_HMM = {
    "initial": [0.7, 0.3],
    "transition": [[0.8, 0.2], [0.35, 0.65]],
    "emission": [[0.1, 0.3, 0.6], [0.7, 0.2, 0.1]],
}
_OBSERVED = _HMM | {"observations": [2, 1, 0, 0, 2]}
_WALKS = {"from": 0, "to": 2, "n_simulations": 2000, "max_steps": 500, "seed": 7}
_DRAWS = {"seed": 42, "skip": 1, "count": 3}

_audited = partial(
    Operation,
    validity="rules.validity:of_arguments",
    simplifier="generators.simpler:ways_to_simplify",
    costs={"steps": 2000, "max_iter": 2000, "n_simulations": 200},
)


def _relations(*names: str) -> dict[str, str]:
    return {name: f"generators.relations:{name.replace('-', '_')}" for name in names}


_OPERATIONS = {
    "chain.new": _audited(
        arguments=shapes.ChainArguments,
        answer=shapes.ChainSize,
        sample=_CHAIN,
        rule="rules.chain_structure:rule_new",
        transcribed="transcription:chain_new",
        rust=rust.CHAIN_NEW,
        generator="generators.arguments:chain_new",
        awkward={
            "a row that sums to 2": {"transition": [[1, 1], [0, 1]]},
            "NaN as an argument": {"transition": [["NaN"]]},
        },
    ),
    "chain.state_distribution": _audited(
        arguments=shapes.DistributionArguments,
        answer=Vector,
        sample=_CHAIN | {"initial": [0, 1, 0], "steps": 2},
        rule="rules.chain_structure:rule_state_distribution",
        transcribed="transcription:state_distribution",
        rust=rust.STATE_DISTRIBUTION,
        generator="generators.arguments:state_distribution",
        relations=_relations("labels-do-not-matter", "steps-add-up"),
    ),
    "chain.stationary_distribution": _audited(
        arguments=shapes.StationaryArguments,
        answer=Vector,
        sample=_CHAIN | {"max_iter": 1000, "tol": 1e-12},
        rule="rules.stationary:rule_stationary",
        transcribed="transcription:stationary_distribution",
        rust=rust.STATIONARY,
        generator="generators.arguments:stationary",
        budgets={"max_iter": 1000, "tol": 1e-10},
    ),
    "chain.simulate": _audited(
        arguments=shapes.SimulateArguments,
        answer=shapes.States,
        sample=_CHAIN | {"start_state": 1, "steps": 5, "seed": 7},
        rule="rules.walks:rule_simulate",
        transcribed="transcription:simulate",
        rust=rust.SIMULATE,
        generator="generators.arguments:walk",
        relations=_relations("seed-decides"),
    ),
    "chain.mean_first_passage": _audited(
        arguments=shapes.PassageArguments,
        answer=float,
        sample=_CHAIN | _WALKS,
        rule="rules.passage:rule_mean_first_passage",
        transcribed="transcription:mean_first_passage",
        rust=rust.PASSAGE,
        generator="generators.arguments:passage",
        awkward={"an infinite answer": _WALKS | {"transition": [[1, 0, 0]] * 3}},
        exact_facts="measures.truths:walks_in_time",
        estimates=("",),
        budgets={"n_simulations": 100, "max_steps": 1000},
        relations=_relations("seed-decides"),
    ),
    "chain.is_ergodic": _audited(
        arguments=shapes.ErgodicArguments,
        answer=bool,
        sample=_CHAIN | {"steps": 100},
        rule="rules.chain_structure:rule_is_ergodic",
        transcribed="transcription:is_ergodic",
        rust=rust.IS_ERGODIC,
        generator="generators.arguments:ergodic",
        exact_facts="measures.truths:exponent",
        budgets={"steps": 100},
        relations=_relations("labels-do-not-matter"),
    ),
    "chain.absorbing_states": _audited(
        arguments=shapes.ChainArguments,
        answer=shapes.States,
        sample={"transition": [[0.4, 0.6], [0, 1]]},
        rule="rules.chain_structure:rule_absorbing_states",
        transcribed="transcription:absorbing_states",
        rust=rust.ABSORBING,
        generator="generators.arguments:chain",
        relations=_relations("labels-do-not-matter"),
    ),
    "hmm.new": _audited(
        arguments=shapes.HmmParameters,
        answer=shapes.HmmSize,
        sample=_HMM,
        rule="rules.sequences:rule_new",
        transcribed="transcription:hmm_new",
        rust=rust.HMM_NEW,
        generator="generators.arguments:hmm_new",
    ),
    "hmm.forward": _audited(
        arguments=shapes.ObservedArguments,
        answer=float,
        sample=_OBSERVED,
        rule="rules.sequences:rule_forward",
        transcribed="transcription:forward",
        rust=rust.FORWARD,
        generator="generators.arguments:observed",
        awkward={
            "a symbol out of range": _HMM | {"observations": [3]},
            "an impossible sequence": _OBSERVED | {"emission": [[1, 0, 0]] * 2},
        },
        same="agreement:same_logarithm",
        symptom="generators.symptoms:of_likelihood",
        relations=_relations(
            "likelihood-covers-best-path", "prefix-is-likelier", "labels-do-not-matter"
        ),
    ),
    "hmm.backward": _audited(
        arguments=shapes.ObservedArguments,
        answer=Matrix,
        sample=_OBSERVED,
        rule="rules.backward:rule_backward",
        transcribed="transcription:backward",
        rust=rust.BACKWARD,
        generator="generators.arguments:observed",
    ),
    "hmm.forward_backward": _audited(
        arguments=shapes.ObservedArguments,
        answer=Matrix,
        sample=_OBSERVED,
        rule="rules.posteriors:rule_forward_backward",
        transcribed="transcription:forward_backward",
        rust=rust.FORWARD_BACKWARD,
        generator="generators.arguments:observed",
        relations=_relations("labels-do-not-matter"),
    ),
    "hmm.viterbi": _audited(
        arguments=shapes.ObservedArguments,
        answer=shapes.DecodedPath,
        sample=_OBSERVED,
        rule="rules.sequences:rule_viterbi",
        transcribed="transcription:viterbi",
        rust=rust.VITERBI,
        generator="generators.arguments:observed",
        awkward={
            "no observations": _HMM | {"observations": []},
            "a long line": _HMM | {"observations": [0, 1, 2] * 15_000},
        },
        same="agreement:same_decoding",
        relations=_relations("likelihood-covers-best-path", "labels-do-not-matter"),
    ),
    "hmm.map_estimate": _audited(
        arguments=shapes.ObservedArguments,
        answer=shapes.States,
        sample=_OBSERVED,
        rule="rules.posteriors:rule_map_estimate",
        transcribed="transcription:map_estimate",
        rust=rust.MAP_ESTIMATE,
        generator="generators.arguments:observed",
    ),
    "hmm.baum_welch": _audited(
        arguments=shapes.TrainingArguments,
        answer=shapes.HmmParameters,
        sample=_OBSERVED | {"max_iter": 1, "tol": 1e-9},
        rule="rules.training:rule_baum_welch",
        transcribed="transcription:baum_welch",
        rust=rust.BAUM_WELCH,
        generator="generators.arguments:training",
        budgets={"tol": 1e-10},
        symptom="generators.symptoms:of_training",
        relations=_relations("training-climbs"),
    ),
    "handler.markov": _audited(
        arguments=shapes.MarkovParameters,
        answer=shapes.MarkovReply,
        sample={"transition_matrix": _ROWS, "steps": 1000},
        rule="rules.handlers:rule_markov",
        transcribed="transcription:markov_tool",
        rust=rust.MARKOV_TOOL,
        generator="generators.arguments:markov_tool",
        tool=Tool("ix_markov", integers=("steps",)),
        awkward={"a missing parameter": {}},
        exact_facts="measures.truths:period",
        budgets={"steps": 1000},
    ),
    "handler.viterbi": _audited(
        arguments=shapes.ObservedArguments,
        answer=shapes.ViterbiReply,
        sample=_OBSERVED,
        rule="rules.handlers:rule_viterbi",
        transcribed="transcription:viterbi_tool",
        rust=rust.VITERBI_TOOL,
        generator="generators.arguments:viterbi_tool",
        tool=Tool("ix_viterbi", integers=("observations",)),
        same="agreement:same_decoding",
    ),
    "code.model_code_evolution": _audited(
        arguments=shapes.EvolutionArguments,
        answer=shapes.Evolution,
        sample={"quality_history": [0, 9, 1, 8, 7, 2, 1, 9], "n_states": 2},
        rule="rules.evolution:rule_evolution",
        transcribed="transcription:code_evolution",
        rust=rust.EVOLUTION,
        generator="generators.arguments:evolution",
        estimates=("mean_time_to_critical",),
        budgets={"n_states": 2},
    ),
    "rng.u64": _audited(
        arguments=shapes.DrawArguments,
        answer=shapes.States,
        sample=_DRAWS,
        rule="rules.draws:rule_u64",
        transcribed="transcription:draw_u64",
        rust=rust.DRAW_U64,
        generator="generators.arguments:draws",
        awkward={"the largest seed": _DRAWS | {"seed": 2**64 - 1}},
        relations=_relations("seed-decides", "skipping-is-drawing"),
    ),
    "rng.f64": _audited(
        arguments=shapes.DrawArguments,
        answer=Vector,
        sample=_DRAWS,
        rule="rules.draws:rule_f64",
        transcribed="transcription:draw_f64",
        rust=rust.DRAW_F64,
        generator="generators.arguments:draws",
        relations=_relations("seed-decides", "skipping-is-drawing"),
    ),
    "server.session": Operation(arguments=Session, answer=list[Delivery], is_session=True),
    # What IX computes and does not return. Only the transcription answers these.
    "trace.stationary_distribution": Operation(
        arguments=shapes.StationaryArguments,
        answer=shapes.IterationTrace,
        transcribed="transcription:trace_stationary_distribution",
    ),
    "trace.mean_first_passage": Operation(
        arguments=shapes.PassageArguments,
        answer=shapes.PassageTrace,
        transcribed="transcription:trace_mean_first_passage",
    ),
    "trace.baum_welch": Operation(
        arguments=shapes.TrainingArguments,
        answer=shapes.TrainingTrace,
        transcribed="transcription:trace_baum_welch",
    ),
    "trace.model_code_evolution": Operation(
        arguments=shapes.EvolutionArguments,
        answer=shapes.EvolutionTrace,
        transcribed="transcription:trace_code_evolution",
    ),
}

MODULE = Module(
    name="markov",
    title="Markov chains and hidden Markov models",
    operations=_OPERATIONS,
    sources=scope.SOURCES,
    audited=scope.AUDITED,
    not_audited=scope.NOT_AUDITED,
    lesson=scope.LESSON,
    pages=scope.PAGES,
    causes="rules.causes:CAUSES",
    repairs="repairs:REPAIRS",
    repaired="repairs:repaired",
    charts="charts:CHARTS",
    commands={"check": "check.command:command", "mutate": "faults.command:command"},
)
