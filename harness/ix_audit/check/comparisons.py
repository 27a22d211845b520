"""Each of IX's answers beside the exact one, in words and with the user's names."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from ix_audit.calls import from_wire
from ix_audit.catalog.values import runs_of
from ix_audit.check.checkup import Answer, Checkup
from ix_audit.check.inputs.models import History, HmmModel
from ix_audit.check.inputs.wording import listed, shown
from ix_audit.check.numbers import decimal_text, short_text
from ix_audit.lists import flat
from ix_audit.text import SHOWN_ENTRIES, counted

Line = tuple[str, str, str]
"""What is asked, IX's answer, and the exact one."""

SHOWN_RUNS = 4
UNKNOWN, NONE_EXISTS = "-", "none exists"


@dataclass(frozen=True)
class View:
    checkup: Checkup
    sequence: int | None = None

    @property
    def full(self) -> bool:
        return self.checkup.options.full

    @property
    def exact(self) -> dict[str, Any]:
        if self.sequence is None:
            return self.checkup.exact
        return self.checkup.exact_by_sequence[self.sequence]

    @property
    def states(self) -> list[str]:
        model = self.checkup.model
        return [] if isinstance(model, History) else model.states

    def name(self, state: int) -> str:
        return shown(self.states[state] if 0 <= state < len(self.states) else state)

    def names(self, states: list[int]) -> str:
        return listed(list(map(self.name, states))) or "none"

    def missing(self, key: str) -> str:
        return NONE_EXISTS if key in self.exact else UNKNOWN

    def single(self, title: str, given: Any, key: str, text: Callable[[Any], str]) -> Line:
        true = self.exact.get(key)
        return (
            title,
            UNKNOWN if given is None else text(from_wire(given) if type(given) is str else given),
            self.missing(key) if true is None else text(true),
        )

    def vector(
        self,
        title: str,
        given: Sequence[Any] | None,
        true: Sequence[Any] | None,
        label: Callable[[int], str],
        missing: str = UNKNOWN,
    ) -> list[Line]:
        """A line for each entry; of many, for the first few and the one that is furthest off."""
        count = len(true or given or ())
        chosen = list(range(count))
        if given and len(given) != count:
            given = None
        if count > SHOWN_ENTRIES and not self.full:
            chosen = sorted({0, 1, 2, _worst(given, true) if given and true else count - 1})
        lines = [(title, "", "")]
        for at in chosen:
            ours = decimal_text(from_wire(given[at])) if given else UNKNOWN
            lines.append((f"  {label(at)}", ours, short_text(true[at]) if true else missing))
        if len(chosen) < count:
            lines.append((f"  ({count - len(chosen):,} more)", "", ""))
        return lines

    def path(self, states: Sequence[int]) -> str:
        length = len(states) if self.full else 1024  # Folding a million states takes a while.
        while len(runs := runs_of(list(states[:length]))) <= SHOWN_RUNS and length < len(states):
            length *= 32
        first = runs if self.full else runs[:SHOWN_RUNS]
        text = " ".join(f"{self.name(state)}{_times(count)}" for state, count in first)
        return text if first == runs else f"{text} ..."


def lines_of(checkup: Checkup, answer: Answer) -> list[Line]:
    """The first line names the question, and is where the verdict belongs."""
    value = answer.outcome.value if answer.outcome and answer.outcome.kind == "ok" else None
    lines = _lines(View(checkup, answer.sequence), answer.op, value, answer.settings)
    return lines if answer.sequence is None else _titled(f"sequence {answer.sequence + 1:,}", lines)


def _titled(prefix: str, lines: list[Line]) -> list[Line]:
    (title, given, true), *rest = lines
    return [(f"{prefix}: {title}", given, true), *rest]


def _lines(view: View, op: str, value: Any, settings: dict[str, Any]) -> list[Line]:
    match op:
        case "chain.state_distribution":
            title = f"distribution after {counted(settings['steps'], 'step')}"
            return view.vector(title, value, view.exact.get("distribution"), view.name)
        case "chain.stationary_distribution":
            return _stationary(view, value)
        case "chain.is_ergodic":
            return [view.single("ergodic", value, "ergodic", _yes_or_no)]
        case "chain.absorbing_states":
            return [view.single("absorbing states", value, "absorbing_states", view.names)]
        case "chain.mean_first_passage":
            return [_passage(view, value, settings["from"], settings["to"])]
        case "handler.markov":
            shares = _stationary(view, value and value["stationary_distribution"])
            ergodic = view.single("  ergodic", value and value["is_ergodic"], "ergodic", _yes_or_no)
            return _titled("ix_markov tool", [*shares, ergodic])
        case "hmm.new":
            return [("the HMM is valid", UNKNOWN if value is None else "yes", "yes")]
        case "hmm.forward":
            return [view.single("log-likelihood", value, "log_likelihood", _logarithm)]
        case "hmm.viterbi":
            return _viterbi(view, value)
        case "handler.viterbi":
            return _titled("ix_viterbi tool", _viterbi(view, value))
        case "hmm.forward_backward":
            return _posteriors(view, value)
        case "hmm.map_estimate":
            lines = _paths(view, "likeliest state at each step", value, "posterior_path")
            if view.exact.get("posterior_path_is_possible") is False:
                lines.append(("  (together not a possible path)", "", ""))
            return lines
        case "hmm.baum_welch":
            return _trained(view, value, settings["max_iter"])
    return _evolution(view, value or {})


def _times(count: int) -> str:
    return f"×{count:,}" if count > 1 else ""


def _worst(given: Sequence[Any], true: Sequence[Any]) -> int:
    gaps = [
        abs(ours - float(theirs)) if isinstance(ours, float | int) else math.inf
        for ours, theirs in zip(given, true, strict=True)
    ]
    return gaps.index(max(gaps))


def _yes_or_no(value: bool) -> str:
    return "yes" if value else "no"


def _logarithm(value: float | str) -> str:
    return value if isinstance(value, str) else decimal_text(value, 11)


def _stationary(view: View, value: Any) -> list[Line]:
    if len(view.exact["recurrent_classes"]) > 1:
        true = view.exact.get("limit_from_uniform")
        return view.vector("stationary, from an even start", value, true, view.name)
    (true,) = view.exact.get("stationary", [None])
    return view.vector("stationary distribution", value, true, view.name)


def _passage(view: View, value: Any, source: int, target: int) -> Line:
    means = {(each["from"], each["to"]): each["mean"] for each in view.exact["passages"]}
    title = f"mean steps, {view.name(source)} to {view.name(target)}"
    given = UNKNOWN if value is None else decimal_text(from_wire(value))
    return title, given, short_text(means[source, target])


def _paths(view: View, title: str, given: Any, key: str) -> list[Line]:
    lines = [view.single(title, given, key, view.path)]
    true = view.exact.get(key)
    if given and true and given != true and len(given) == len(true):
        apart = [at for at, pair in enumerate(zip(given, true, strict=True)) if pair[0] != pair[1]]
        where = f"  position {apart[0]:,} (first of {len(apart):,} unlike)"
        lines.append((where, view.name(given[apart[0]]), view.name(true[apart[0]])))
    return lines


def _viterbi(view: View, value: Any) -> list[Line]:
    title = "likeliest path" + (" (one of several)" if view.exact.get("viterbi_is_tied") else "")
    score = value and ("null" if value["log_probability"] is None else value["log_probability"])
    return [
        *_paths(view, title, value and value["path"], "viterbi_path"),
        view.single("  its log-probability", score, "viterbi_log_probability", _logarithm),
    ]


def _flat(rows: Sequence[Sequence[Any]] | None) -> list[Any] | None:
    return None if rows is None else flat(rows)


def _posteriors(view: View, value: Any) -> list[Line]:
    model = view.checkup.model
    assert isinstance(model, HmmModel)
    observations = model.sequences[view.sequence or 0]

    def label(at: int) -> str:
        time, state = divmod(at, len(model.states))
        symbol = model.symbols[observations[min(time, len(observations) - 1)]]
        return f"{view.name(state)} at position {time:,} ({shown(symbol)})"

    true = _flat(view.exact.get("posteriors"))
    return view.vector("posteriors", _flat(value), true, label, view.missing("posteriors"))


def _trained(view: View, value: Any, rounds: int) -> list[Line]:
    model, true = view.checkup.model, view.exact.get("baum_welch")
    assert isinstance(model, HmmModel)
    count, width = len(model.states), len(model.symbols)
    labels: dict[str, Callable[[int], str]] = {
        "initial": lambda at: f"start in {view.name(at)}",
        "transition": lambda at: f"{view.name(at // count)} to {view.name(at % count)}",
        "emission": lambda at: f"{view.name(at // width)} emits {shown(model.symbols[at % width])}",
    }
    lines = [(f"after {counted(rounds, 're-estimation')}", "", "")]
    for part, label in labels.items():
        ours, theirs = (side and side[part] for side in (value, true))
        if part != "initial":
            ours, theirs = _flat(ours), _flat(theirs)
        lines += view.vector("", ours, theirs, label, view.missing("baum_welch"))[1:]
    return lines


def _evolution(view: View, given: dict[str, Any]) -> list[Line]:
    edges = view.exact["states"]

    def label(at: int) -> str:
        span = f", {decimal_text(edges[at])} to {decimal_text(edges[at + 1])}" if edges else ""
        return f"share of bin {at}{span}"

    shares, time = "steady_state", "mean_time_to_critical"
    true, missing = view.exact.get(shares), view.missing(shares)
    return [
        *view.vector("fitted chain", given.get(shares), true, label, missing),
        view.single("  current bin", given.get("current_state"), "current_state", str),
        view.single("  mean steps to bin 0 (critical)", given.get(time), time, short_text),
    ]
