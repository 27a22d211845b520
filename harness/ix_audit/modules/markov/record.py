"""The module as the engine sees it."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, get_args, get_type_hints

from ix_audit.calls import Json
from ix_audit.modules.markov import rust, scope, shapes
from ix_audit.operations import (
    Arguments,
    Delivery,
    Matrix,
    Module,
    Operation,
    Session,
    Tool,
    Vector,
)
from ix_audit.rust_calls import RustCall

_ROWS = [[0.5, 0.4, 0.1], [0.2, 0.1, 0.7], [0.6, 0.3, 0.1]]
_CHAIN = {"transition": _ROWS}
_HMM: Arguments = {
    "initial": [0.7, 0.3],
    "transition": [[0.8, 0.2], [0.35, 0.65]],
    "emission": [[0.1, 0.3, 0.6], [0.7, 0.2, 0.1]],
}
_OBSERVED = _HMM | {"observations": [2, 1, 0, 0, 2]}
_WALKS = {"from": 0, "to": 2, "n_simulations": 2000, "max_steps": 500, "seed": 7}
_DRAWS = {"seed": 42, "skip": 1, "count": 3}
_COSTS = {"steps": 2000, "max_iter": 2000, "n_simulations": 200}
_OPERATIONS: dict[str, Operation] = {}


def _audit(
    op: str,
    arguments: Any,
    answer: Any,
    sample: Json,
    rule: str,
    call: RustCall | None = None,
    relations: Sequence[str] = (),
    costs: Mapping[str, int] = _COSTS,
    **fields: Any,
) -> None:
    """Its generator and its suite are named after it, as `hmm_forward` is after hmm.forward."""
    function = op.replace(".", "_")
    models = "hmms" if issubclass(arguments, shapes.HmmParameters) else "chains"
    _OPERATIONS[op] = Operation(
        arguments=arguments,
        answer=answer,
        sample=sample,
        rule=f"rules.{rule}",
        validity="rules.validity:of_arguments",
        transcribed=partial(_transcribed, op),
        rust=call or rust.of_method(op, arguments, answer),
        generator=f"generators.arguments:{function}",
        suite=f"suite.{models}:{function}",
        simplifier="generators.simpler:ways_to_simplify",
        relations={name: f"generators.relations:{name.replace('-', '_')}" for name in relations},
        costs=costs,
        **fields,
    )


def _transcribed(op: str, arguments: Any) -> Any:
    return MODULE.load("transcription:answer")(op, arguments)


def _after_change(model: str, arguments: Any, sample: Json) -> None:
    names = get_args(get_type_hints(arguments)["query"])
    records = {name: _OPERATIONS[f"{model}.{name}"] for name in names}
    queries = {name: (each.arguments, each.answer) for name, each in records.items()}
    _OPERATIONS[f"{model}.after_change"] = Operation(
        arguments=arguments,
        answer=shapes.ChangedAndFresh,
        sample=sample,
        rule="rules.changes:rule_after_change",
        validity="rules.changes:of_both_states",
        rust=rust.after_change(model, queries),
        generator=f"generators.changes:{model}",
        generated=150,
    )


def _trace(op: str, arguments: Any, answer: Any) -> None:
    """What IX computes and does not return. Only the transcription answers it."""
    transcribed = partial(_transcribed, op)
    _OPERATIONS[op] = Operation(arguments=arguments, answer=answer, transcribed=transcribed)


_audit(
    "chain.new",
    shapes.ChainArguments,
    shapes.ChainSize,
    _CHAIN,
    "chain_structure:rule_new",
    awkward={
        "a row that sums to 2": {"transition": [[1, 1], [0, 1]]},
        "NaN as an argument": {"transition": [["NaN"]]},
    },
)
_audit(
    "chain.state_distribution",
    shapes.DistributionArguments,
    Vector,
    _CHAIN | {"initial": [0, 1, 0], "steps": 2},
    "chain_structure:rule_state_distribution",
    relations=["labels-do-not-matter", "steps-add-up"],
)
_audit(
    "chain.stationary_distribution",
    shapes.StationaryArguments,
    Vector,
    _CHAIN | {"max_iter": 1000, "tol": 1e-12},
    "stationary:rule_stationary",
    budgets={"max_iter": 1000, "tol": 1e-10},
)
_audit(
    "chain.simulate",
    shapes.SimulateArguments,
    shapes.States,
    _CHAIN | {"start_state": 1, "steps": 5, "seed": 7},
    "walks:rule_simulate",
    relations=["seed-decides"],
)
_audit(
    "chain.mean_first_passage",
    shapes.PassageArguments,
    float,
    _CHAIN | _WALKS,
    "passage:rule_mean_first_passage",
    awkward={"an infinite answer": _WALKS | {"transition": [[1, 0, 0]] * 3}},
    exact_facts="measures.truths:walks_in_time",
    estimates=("",),
    budgets={"n_simulations": 100, "max_steps": 1000},
    relations=["seed-decides"],
)
_audit(
    "chain.is_ergodic",
    shapes.ErgodicArguments,
    bool,
    _CHAIN | {"steps": 100},
    "chain_structure:rule_is_ergodic",
    exact_facts="measures.truths:exponent",
    budgets={"steps": 100},
    relations=["labels-do-not-matter"],
)
_audit(
    "chain.absorbing_states",
    shapes.ChainArguments,
    shapes.States,
    {"transition": [[0.4, 0.6], [0, 1]]},
    "chain_structure:rule_absorbing_states",
    call=rust.ABSORBING,
    relations=["labels-do-not-matter"],
)
_audit("hmm.new", shapes.HmmParameters, shapes.HmmSize, _HMM, "chain_structure:rule_new")
_audit(
    "hmm.forward",
    shapes.ObservedArguments,
    float,
    _OBSERVED,
    "sequences:rule_forward",
    awkward={
        "a symbol out of range": _HMM | {"observations": [3]},
        "an impossible sequence": _OBSERVED | {"emission": [[1, 0, 0]] * 2},
    },
    same="sameness:same_logarithm",
    symptom="generators.symptoms:of_likelihood",
    relations=["likelihood-covers-best-path", "prefix-is-likelier", "labels-do-not-matter"],
)
_audit("hmm.backward", shapes.ObservedArguments, Matrix, _OBSERVED, "backward:rule_backward")
_audit(
    "hmm.forward_backward",
    shapes.ObservedArguments,
    Matrix,
    _OBSERVED,
    "posteriors:rule_forward_backward",
    relations=["labels-do-not-matter"],
)
_audit(
    "hmm.viterbi",
    shapes.ObservedArguments,
    shapes.DecodedPath,
    _OBSERVED,
    "sequences:rule_viterbi",
    awkward={
        "no observations": _HMM | {"observations": []},
        "a long line": _HMM | {"observations": [0, 1, 2] * 15_000},
    },
    same="sameness:same_decoding",
    relations=["likelihood-covers-best-path", "labels-do-not-matter"],
)
_audit(
    "hmm.map_estimate",
    shapes.ObservedArguments,
    shapes.States,
    _OBSERVED,
    "posteriors:rule_map_estimate",
)
_audit(
    "hmm.baum_welch",
    shapes.TrainingArguments,
    shapes.HmmParameters,
    _OBSERVED | {"max_iter": 1, "tol": 1e-9},
    "training:rule_baum_welch",
    budgets={"tol": 1e-10},
    symptom="generators.symptoms:of_training",
    relations=["training-climbs"],
)
_after_change(
    "chain",
    shapes.ChangedChain,
    {"query": "state_distribution", "transition": _ROWS, "state": 1, "steps": 2}
    | {"earlier_transition": _ROWS[::-1], "earlier_state": 1, "earlier_steps": 2},
)
_after_change(
    "hmm",
    shapes.ChangedHmm,
    {f"earlier_{name}": value[::-1] for name, value in _OBSERVED.items()}
    | _OBSERVED
    | {"query": "forward"},
)
_audit(
    "handler.markov",
    shapes.MarkovParameters,
    shapes.MarkovReply,
    {"transition_matrix": _ROWS, "steps": 1000},
    "handlers:rule_markov",
    call=rust.MARKOV_TOOL,
    tool=Tool("ix_markov", integers=("steps",)),
    awkward={"a missing parameter": {}},
    exact_facts="measures.truths:period",
    budgets={"steps": 1000},
)
_audit(
    "handler.viterbi",
    shapes.ObservedArguments,
    shapes.ViterbiReply,
    _OBSERVED,
    "handlers:rule_viterbi",
    call=rust.VITERBI_TOOL,
    tool=Tool("ix_viterbi", integers=("observations",)),
    same="sameness:same_decoding",
)
_audit(
    "code.model_code_evolution",
    shapes.EvolutionArguments,
    shapes.Evolution,
    {"quality_history": [0, 9, 1, 8, 7, 2, 1, 9], "n_states": 2},
    "evolution:rule_evolution",
    call=rust.EVOLUTION,
    estimates=("mean_time_to_critical",),
    budgets={"n_states": 2},
    costs={"n_states": 5},
)
_audit(
    "rng.u64",
    shapes.DrawArguments,
    shapes.States,
    _DRAWS,
    "draws:rule_u64",
    call=rust.DRAW_U64,
    awkward={"the largest seed": _DRAWS | {"seed": 2**64 - 1}},
    relations=["seed-decides", "skipping-is-drawing"],
)
_audit(
    "rng.f64",
    shapes.DrawArguments,
    Vector,
    _DRAWS,
    "draws:rule_f64",
    call=rust.DRAW_F64,
    relations=["seed-decides", "skipping-is-drawing"],
)
_OPERATIONS["server.session"] = Operation(arguments=Session, answer=list[Delivery], is_session=True)
_trace("trace.stationary_distribution", shapes.StationaryArguments, shapes.IterationTrace)
_trace("trace.mean_first_passage", shapes.PassageArguments, shapes.PassageTrace)
_trace("trace.baum_welch", shapes.TrainingArguments, shapes.TrainingTrace)
_trace("trace.model_code_evolution", shapes.EvolutionArguments, shapes.EvolutionTrace)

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
    commands={"mutate": "faults.command:command"},
)
