"""For claims whose text is at fault: subjects, or arguments, of which the text would be true."""

from tests.claims.altered import Family

AS_WRITTEN = Family()

# Claims of pure mathematics make no call, so only other arguments can change their verdict.
OTHER_GIVEN = {
    "guide-chain-nonergodic-nonunique": {"transition": [[1, 0], [0, 1]]},
    "guide-chain-exact-system": {"stop_at": [0]},
    "lesson-passage-system": {"stop_at": [0]},
}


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


@AS_WRITTEN("hmm.viterbi", "guide-viterbi-map-sample-panics")
def skips_unknown_symbols(real, args):
    alphabet = len(args["emission"][0])
    return real(observations=[symbol for symbol in args["observations"] if symbol < alphabet])
