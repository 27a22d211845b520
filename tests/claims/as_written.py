"""For claims whose text is at fault: subjects of which the text would be true."""

import math

from tests.claims.altered import Family

AS_WRITTEN = Family()


@AS_WRITTEN("chain.state_distribution", "guide-chain-five-days")
def prints_the_five_days_of_the_guide(real, args):
    return [0.4861, 0.2714, 0.2425]


@AS_WRITTEN("hmm.viterbi", "guide-viterbi-logprob")
def prints_the_score_of_the_guide(real, args):
    return real() | {"log_probability": -5.2832}


@AS_WRITTEN("hmm.viterbi", "guide-viterbi-labels")
def numbers_the_states_the_other_way(real, args):
    answer = real()
    return answer | {"path": [len(args["initial"]) - 1 - state for state in answer["path"]]}


@AS_WRITTEN("hmm.viterbi", "gis-confidence")
@AS_WRITTEN("hmm.viterbi", "guitar-confidence")
def scores_the_path_given_the_observations(real, args):
    answer = real()
    posterior = math.exp(answer["log_probability"] - real("hmm.forward"))
    return answer | {"log_probability": min(posterior, 1)}


@AS_WRITTEN("handler.markov", "sprint-initial-state")
def starts_from_the_initial_state(real, args):
    distribution = real(
        "chain.state_distribution",
        transition=args["transition_matrix"],
        initial=args["initial_state"],
    )
    return real() | {"stationary_distribution": distribution}
