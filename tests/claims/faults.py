"""Mistakes that a change to IX could plausibly bring in."""

import math
import zlib

from tests.claims.altered import Family, refuse

FAULTS = Family()


def transposed(rows):
    return [list(column) for column in zip(*rows, strict=True)]


def uniform(rows):
    return [[1 / len(row)] * len(row) for row in rows]


def call_noise(args):
    """Stands for state outside the arguments, yet keeps the test repeatable."""
    return zlib.crc32(repr(args).encode())


@FAULTS("chain.new")
def chain_unchecked(real, args):
    return {"n_states": len(args["transition"])}


@FAULTS("hmm.new")
def hmm_unchecked(real, args):
    return {"n_states": len(args["initial"]), "n_observations": len(args["emission"][0])}


@FAULTS("hmm.new")
def emission_read_transposed(real, args):
    return real(emission=transposed(args["emission"]))


@FAULTS("chain.*")
def only_positive_entries_accepted(real, args):
    if not all(entry > 0 for row in args["transition"] for entry in row):
        refuse("an entry is not positive")
    return real()


@FAULTS("chain.state_distribution")
def one_step_too_many(real, args):
    return real(steps=args["steps"] + 1)


@FAULTS("chain.state_distribution")
def start_vector_ignored(real, args):
    return real(initial=uniform([args["initial"]])[0])


@FAULTS("chain.stationary_distribution")
def tolerance_ignored(real, args):
    return real(tol=0)


@FAULTS("chain.stationary_distribution")
def squared_change_held_against_tolerance(real, args):
    return real(tol=math.sqrt(args["tol"]))


@FAULTS("chain.stationary_distribution")
def iteration_starts_in_state_zero(real, args):
    start = [1] + [0] * (len(args["transition"]) - 1)
    return real("chain.state_distribution", initial=start, steps=args["max_iter"])


@FAULTS("chain.stationary_distribution")
def cutoff_gives_nan(real, args):
    converged = real("trace.stationary_distribution")["converged"]
    return real() if converged else [math.nan] * len(args["transition"])


@FAULTS("chain.simulate")
def seed_ignored(real, args):
    return real(seed=call_noise(args))


@FAULTS("chain.simulate")
def start_left_out_of_walk(real, args):
    return real()[1:]


@FAULTS("chain.simulate")
def one_draw_reused_for_every_step(real, args):
    path = [args["start_state"]]
    for _ in range(args["steps"]):
        path.append(real(start_state=path[-1], steps=1)[1])
    return path


@FAULTS("chain.mean_first_passage")
def steps_counted_from_zero(real, args):
    return real() - 1


@FAULTS("chain.mean_first_passage")
def arrivals_divided_by_all_walks(real, args):
    trace = real("trace.mean_first_passage")
    return trace["total_steps"] / args["n_simulations"]


@FAULTS("chain.is_ergodic")
def any_entry_instead_of_all(real, args):
    return any(entry > 0 for row in args["transition"] for entry in row)


@FAULTS("chain.is_ergodic")
def ergodicity_inverted(real, args):
    return not real()


@FAULTS("chain.absorbing_states")
def every_loop_absorbs(real, args):
    return [state for state, row in enumerate(args["transition"]) if row[state] > 0]


@FAULTS("hmm.forward")
def probability_in_place_of_logarithm(real, args):
    return math.exp(real())


@FAULTS("hmm.forward")
def symbols_wrap_around(real, args):
    alphabet = len(args["emission"][0])
    return real(observations=[symbol % alphabet for symbol in args["observations"]])


@FAULTS("hmm.forward")
def symbol_check_off_by_one(real, args):
    if len(args["emission"][0]) - 1 in args["observations"]:
        refuse("a symbol is out of range")
    return real()


@FAULTS("hmm.forward_backward")
def filtering_in_place_of_smoothing(real, args):
    symbols = args["observations"]
    return [real(observations=symbols[: time + 1])[-1] for time in range(len(symbols))]


@FAULTS("hmm.forward_backward")
def posteriors_not_divided_by_likelihood(real, args):
    likelihood = math.exp(real("hmm.forward"))
    return [[entry * likelihood for entry in row] for row in real()]


@FAULTS("hmm.map_estimate")
def best_path_in_place_of_best_states(real, args):
    return real("hmm.viterbi")["path"]


@FAULTS("*.viterbi")
def transitions_ignored(real, args):
    return real(transition=uniform(args["transition"])) if "transition" in args else real()


@FAULTS("*.viterbi")
def emissions_ignored(real, args):
    return real(emission=uniform(args["emission"])) if "emission" in args else real()


@FAULTS("*.viterbi")
def path_not_reversed_after_backtracking(real, args):
    answer = real()
    return answer | {"path": answer["path"][::-1]}


@FAULTS("*.viterbi")
def backtracking_stops_one_step_early(real, args):
    answer = real()
    return answer | {"path": answer["path"][1:]}


@FAULTS("hmm.viterbi")
def score_in_base_two(real, args):
    answer = real()
    return answer | {"log_probability": answer["log_probability"] / math.log(2)}


@FAULTS("hmm.viterbi")
def empty_sequence_refused(real, args):
    return real() if args["observations"] else refuse("no observations")


@FAULTS("hmm.baum_welch")
def training_never_stops_early(real, args):
    return real(tol=0)


@FAULTS("hmm.baum_welch")
def emissions_floored_after_training(real, args):
    model = real()
    rows = [[(entry + 0.01) / (1 + 0.01 * len(row)) for entry in row] for row in model["emission"]]
    return model | {"emission": rows}


@FAULTS("hmm.baum_welch")
def emission_rows_swapped_on_every_other_pass(real, args):
    model = real()
    return model | {"emission": model["emission"][:: 1 if args["max_iter"] % 2 else -1]}


@FAULTS("handler.markov")
def missing_steps_defaulted(real, args):
    return real(steps=args.get("steps", 100))


@FAULTS("handler.markov")
def steps_raised_to_the_minimum(real, args):
    return real(steps=max(args["steps"], 1)) if "steps" in args else real()


@FAULTS("handler.markov")
def nan_read_from_text_and_let_through(real, args):
    rows = args.get("transition_matrix", [])
    has_nan = any(math.isnan(entry) for row in rows for entry in row)
    return real(transition_matrix=uniform(rows)) if has_nan else real()


@FAULTS("handler.viterbi")
def symbols_cast_without_a_check(real, args):
    return real(observations=[max(int(symbol), 0) for symbol in args.get("observations", [])])


@FAULTS("hmm.viterbi")
def ties_go_to_the_highest_state(real, args):
    mirrored = real(
        initial=args["initial"][::-1],
        transition=[row[::-1] for row in args["transition"][::-1]],
        emission=args["emission"][::-1],
    )
    return mirrored | {"path": [len(args["initial"]) - 1 - state for state in mirrored["path"]]}


@FAULTS("code.model_code_evolution")
def fitted_matrix_transposed(real, args):
    model = real()
    return model | {"transition_matrix": transposed(model["transition_matrix"])}


@FAULTS("code.model_code_evolution")
def last_edge_left_out(real, args):
    model = real()
    return model | {"states": model["states"][:-1]}


@FAULTS("hmm.backward")
def backward_leaves_out_the_last_step(real, args):
    return real()[:-1]


@FAULTS("hmm.map_estimate")
def least_likely_states(real, args):
    return [row.index(min(row)) for row in real("hmm.forward_backward")]


@FAULTS("hmm.baum_welch")
def move_counts_not_divided(real, args):
    model, moves = real(), len(args["observations"]) - 1
    return model | {"transition": [[entry * moves for entry in row] for row in model["transition"]]}
