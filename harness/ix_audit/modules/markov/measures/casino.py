"""The dishonest casino of the course machine-learning-ix. Each figure has its exact twin."""

import json
from bisect import bisect_right
from collections.abc import Iterator
from functools import cache
from itertools import accumulate, groupby, islice
from typing import Literal

from ix_audit.audit.asking import Ask
from ix_audit.audit.matchers import select
from ix_audit.audit.measure import measure
from ix_audit.calls import Json
from ix_audit.modules.markov.measures.hmms import trained_likelihood
from ix_audit.modules.markov.shapes import States
from ix_audit.reference import Hmm, Iterate

Decoder = Literal["viterbi", "map_estimate"]
Figure = Literal["found", "runs"]
LOADED = 1
MOST_ITERATIONS = 10
_WORD = 2**64 - 1


def draw_rolls(source: Json, length: int, seed: int) -> tuple[States, States]:
    """The hidden states and the rolls, as the course draws them."""
    draws, row = _xorshift(seed), source["initial"]
    states, rolls = [], []
    for _ in range(length):
        states.append(bisect_right(list(accumulate(row)), next(draws)))
        rolls.append(bisect_right(list(accumulate(source["emission"][states[-1]])), next(draws)))
        row = source["transition"][states[-1]]
    return states, rolls


@measure()
def log_likelihood(ask: Ask, rolls: Json, start: Json, iterations: int) -> float:
    return float(trained_likelihood.function(ask, start, draw_rolls(**rolls)[1], iterations, 0))


@measure()
def exact_log_likelihood(_: Ask, rolls: Json, start: Json, iterations: int) -> float:
    return float(_exactly_trained(rolls, start, iterations).log_likelihood)


@measure()
def trained_entry(ask: Ask, rolls: Json, start: Json, iterations: int, entry: str) -> Json:
    symbols = draw_rolls(**rolls)[1]
    model = ask("hmm.baum_welch", **start, observations=symbols, max_iter=iterations, tol=0)
    return select(model, entry)


@measure()
def exact_trained_entry(_: Ask, rolls: Json, start: Json, iterations: int, entry: str) -> Json:
    parts = _exactly_trained(rolls, start, iterations).floats()
    return select(dict(zip(("initial", "transition", "emission"), parts, strict=True)), entry)


@measure()
def decoding(ask: Ask, rolls: Json, decoder: Decoder, figure: Figure) -> float:
    states, symbols = draw_rolls(**rolls)
    answer = ask(f"hmm.{decoder}", **rolls["source"], observations=symbols)
    return _figure(figure, answer["path"] if decoder == "viterbi" else answer, states)


@measure()
def exact_decoding(_: Ask, rolls: Json, decoder: Decoder, figure: Figure) -> float:
    states, symbols = draw_rolls(**rolls)
    hmm = Hmm(**rolls["source"])
    if decoder == "viterbi":
        return _figure(figure, hmm.viterbi(symbols).path or [], states)
    return _figure(figure, hmm.posterior_array(symbols)[0].argmax(axis=1).tolist(), states)


def _figure(figure: Figure, path: States, states: States) -> float:
    if figure == "found":
        return sum(a == b for a, b in zip(path, states, strict=True)) / len(states)
    return [state for state, _ in groupby(path)].count(LOADED)


def _exactly_trained(rolls: Json, start: Json, iterations: int) -> Iterate:
    most = max(iterations, MOST_ITERATIONS) if iterations else 0
    return _iterates(json.dumps([rolls, start]), most)[iterations]


@cache
def _iterates(training: str, count: int) -> list[Iterate]:
    rolls, start = json.loads(training)
    return list(islice(Hmm(**start).baum_welch_iterates(draw_rolls(**rolls)[1], count), count + 1))


def _xorshift(state: int) -> Iterator[float]:
    while True:
        state ^= (state << 13) & _WORD
        state ^= state >> 7
        state ^= (state << 17) & _WORD
        yield (state >> 11) / 2**53
