"""What IX would have done with a model that is refused."""

from ix_audit.calls import Call, Json, from_wire, to_wire
from ix_audit.check.arguments import GUIDE_ITERATIONS, GUIDE_TOLERANCE, parameters, too_large_for_ix
from ix_audit.check.checkup import USUAL_OPERATIONS
from ix_audit.check.inputs.models import ChainModel, History, Model
from ix_audit.check.inputs.wording import listed, shown
from ix_audit.subjects.base import Subject
from ix_audit.verdicts import answerer

_QUICK_STATES = 200
"""Past this a refusal does not wait for IX's answer, only for whether it takes the matrix."""


def reaction_to(model: Model, subject: Subject) -> str:
    """A sentence on the subject's answer, or nothing if it has none."""
    for call in _calls(model):
        outcome = subject.ask(call)
        if outcome.kind != "unsupported":
            break
    else:
        return ""
    if outcome.kind == "ok":
        reaction = f"accepted it{_answer(from_wire(outcome.value))}"
    elif outcome.kind == "error":
        reaction = "refused it too"
    else:
        reaction = "given no reply" if outcome.unanswered else "panicked"
    return f"{shown(answerer(subject.name))} would have {reaction} ({call.op}; {subject.evidence})."


def _calls(model: Model) -> list[Call]:
    """The library's call, then the tool's, whose JSON cannot hold NaN."""
    if isinstance(model, History):
        scores = {"quality_history": to_wire(model.scores), "n_states": model.n_states}
        return [Call("code.model_code_evolution", scores)]
    if too_large_for_ix(model):
        return []
    count, given = len(model.states), to_wire(parameters(model))
    if isinstance(model, ChainModel):
        if count > _QUICK_STATES:
            return [Call("chain.new", given)]
        library = given | {"max_iter": GUIDE_ITERATIONS, "tol": GUIDE_TOLERANCE}
        tool = {"transition_matrix": given["transition"], "steps": GUIDE_ITERATIONS}
        return [Call("chain.stationary_distribution", library), Call("handler.markov", tool)]
    if not model.observations:
        return [Call("hmm.new", given)]
    if len(model.observations) * count**2 > USUAL_OPERATIONS:
        return []
    given["observations"] = model.observations
    return [Call("hmm.viterbi", given), Call("handler.viterbi", given)]


def _answer(value: Json) -> str:
    shares = value if isinstance(value, list) else value.get("stationary_distribution")
    if shares is not None:
        numbers = listed(["null" if share is None else f"{share:.6g}" for share in shares])
        return f" without a word and given the stationary distribution {numbers}"
    if "path" in value:
        return f" without a word and given the path {listed(value['path'])}"
    if "current_state" in value:
        time = value["mean_time_to_critical"]
        return f" without a word and given a mean time to critical of {time:.6g}"
    return ""
