"""Checking the chain that IX fits to a quality history."""

from ix_audit.check.checkup import Checkup
from ix_audit.check.inputs.models import History
from ix_audit.reference import quality_model

OP = "code.model_code_evolution"
USUAL_BINS = 64


def examine_history(checkup: Checkup, history: History) -> None:
    checkup.ask(OP, {"quality_history": history.scores}, {"n_states": history.n_states})
    if min(history.scores) == max(history.scores):
        keys = ("states", "current_state", "steady_state", "mean_time_to_critical")
        checkup.exact |= dict.fromkeys((*keys, "transition_matrix"))
        return
    checkup.stage("Counting the moves between bins")
    model = quality_model(history.scores, history.n_states)
    checkup.exact |= {"states": model.edges, "current_state": model.current_state}
    checkup.solve("steady_state", model.chain.stationary_distribution)
    checkup.solve("mean_time_to_critical", lambda _: model.mean_time_to_critical())
    costly = checkup.why_left_out(history.n_states**2, "entries", USUAL_BINS**2)
    checkup.solve("transition_matrix", lambda _: model.chain.transition, costly)
    if model.current_state and not any(target == 0 for _, target in model.counts):
        checkup.notes.append(
            "The history never falls to the lowest bin, so the time to it comes from IX's "
            "smoothing of 1e-6 alone."
        )
