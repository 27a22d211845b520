"""A checkup for a reader at a terminal. Plain text, so that no label can be taken for markup."""

import re
import textwrap
from collections import Counter
from collections.abc import Iterator, Sequence

from rich.cells import cell_len

from ix_audit.modules.markov.check.comparisons import SHOWN_ENTRIES, Comparer
from ix_audit.modules.markov.check.inputs import ChainModel, History, Model
from ix_audit.modules.markov.check.inputs.labels import numbered
from ix_audit.modules.markov.check.inputs.wording import listed, printable, quoted
from ix_audit.modules.markov.check.numbers import decimal_text, short_text
from ix_audit.modules.markov.check.results import Answer, Checkup
from ix_audit.text import counted
from ix_audit.verdicts import answerer

WIDTH = 100
_WIDEST_COLUMN = 44
_SHOWN_CLASSES = 4
_VERDICTS = {"agrees": "agrees", "diverges": "DIFFERS", "undecided": "undecided"}
_BOTH_VECTORS = re.compile(r"is given as \([^()]*\) where the truth is \([^()]*\)")
"""The part of a reason that the table above it already shows."""
_STATE_NUMBER = re.compile(r"\b(?:state|row|entry) ([0-9]+)\b", re.IGNORECASE)
_TWINS = {
    "handler.markov": ("chain.stationary_distribution", "chain.is_ergodic"),
    "handler.viterbi": ("hmm.viterbi",),
}


def as_text(checkup: Checkup, file_name: str, full: bool) -> str:
    view = Comparer(checkup, full)
    opening = [f"{file_name}: {_description(checkup)}", *checkup.remarks.repairs]
    is_chain = isinstance(checkup.model, ChainModel)
    sections = [
        _wrapped([*opening, *(_structure(view) if is_chain else ())]),
        _comparison(view),
        _hitting_times(view),
        _wrapped([*checkup.remarks.notes, *_omissions(checkup), *_settings(checkup)]),
        _wrapped([_tally(checkup)]),
    ]
    return "\n\n".join("\n".join(lines) for lines in sections if lines)


def _wrapped(sentences: Sequence[str], indent: str = "") -> list[str]:
    wrapper = textwrap.TextWrapper(
        WIDTH, indent, indent or "  ", break_long_words=False, break_on_hyphens=False
    )
    return [line for sentence in sentences for line in wrapper.wrap(printable(sentence))]


def _description(checkup: Checkup) -> str:
    model = checkup.model
    if isinstance(model, History):
        low, high = (decimal_text(end(model.scores)) for end in (min, max))
        return (
            f"a quality history of {len(model.scores):,} scores from {low} to {high}, "
            f"in {model.n_states} bins (--n-states)."
        )
    states = _named(model.states, "state")
    if isinstance(model, ChainModel):
        return f"a chain of {states}."
    symbols = _named(model.symbols, "symbol")
    return (
        f"an HMM of {states} and {symbols}, on {counted(len(model.observations), 'observation')}."
    )


def _named(names: list[str], noun: str) -> str:
    return counted(len(names), noun) + f" ({listed(names)})" * (names != numbered(len(names)))


def _structure(view: Comparer) -> Iterator[str]:
    exact = view.exact
    classes, transient = exact["recurrent_classes"], exact["transient_states"]
    if exact["irreducible"]:
        period = "aperiodic" if exact["ergodic"] else f"of period {exact['period']}"
        yield f"It is irreducible, {period} and {'not ' * (not exact['reversible'])}reversible."
        return
    yield (
        f"It is reducible, with {counted(len(classes), 'recurrent class', 'recurrent classes')}"
        + (f"; transient: {listed([view.states[at] for at in transient])}." if transient else ".")
    )
    if len(classes) == 1:
        return
    for index, members in enumerate(classes if view.full else classes[:_SHOWN_CLASSES]):
        sentence = f"- class {listed([view.states[at] for at in members])}"
        if len(members) == 1:
            sentence += ": absorbing"
        elif "stationary" in exact and len(members) <= SHOWN_ENTRIES:
            shares = (short_text(exact["stationary"][index][at]) for at in members)
            sentence += f": stationary at {', '.join(shares)}"
        yield sentence
    if len(classes) > _SHOWN_CLASSES and not view.full:
        yield f"- and {len(classes) - _SHOWN_CLASSES:,} more"


def _shown_answers(answers: list[Answer]) -> Iterator[Answer]:
    """Leave out a tool that only repeats the library, or the library where only tools answer."""
    by_op = {answer.op: answer for answer in answers}
    hidden: set[str] = set()
    for op in _TWINS.keys() & by_op.keys():
        tool, twins = by_op[op], [by_op[twin] for twin in _TWINS[op]]
        reasons = " ".join(twin.judgement.reason for twin in twins if twin.judgement.reason)
        if tool.is_given and not any(twin.is_given for twin in twins):
            hidden.update(_TWINS[op])
        elif not tool.is_given or tool.judgement.reason == reasons:
            hidden.add(op)
    return (answer for answer in answers if answer.op not in hidden)


def _comparison(view: Comparer) -> list[str]:
    groups = [(answer, view.lines(answer)) for answer in _shown_answers(view.checkup.answers)]
    heading = ("", _answerer(view.checkup), "exact")
    widths = _widths([heading, *(line for _, lines in groups for line in lines)])
    table, reasons = [_row(heading, widths)], []
    for answer, (first, *rest) in groups:
        verdict = _VERDICTS[answer.judgement.verdict] if answer.is_given else "not asked"
        table += [_row((*first, verdict), [*widths, 0]), *(_row(line, widths) for line in rest)]
        if answer.is_given and answer.judgement.reason:
            reasons.append(_BOTH_VECTORS.sub("is wrong", answer.judgement.reason))
            table += _wrapped(reasons[-1:], "  > ")
    return table + _wrapped(_numbering(view.checkup.model, reasons))


def _numbering(model: Model, reasons: list[str]) -> list[str]:
    """The judge knows no names, so say which states its numbers stand for."""
    names = [] if isinstance(model, History) else model.states
    if names == numbered(len(names)):
        return []
    mentioned = {int(number) for reason in reasons for number in _STATE_NUMBER.findall(reason)}
    keys = [f"state {at} is {quoted(names[at])}" for at in sorted(mentioned) if at < len(names)]
    return [f"The lines marked > count from 0: {', '.join(keys)}."] if keys else []


def _widths(rows: Sequence[Sequence[str]]) -> list[int]:
    return [min(_WIDEST_COLUMN, max(map(cell_len, column))) for column in zip(*rows, strict=True)]


def _row(cells: Sequence[str], widths: Sequence[int]) -> str:
    padded = (
        cell + " " * (width - cell_len(cell)) for cell, width in zip(cells, widths, strict=True)
    )
    return "  ".join(padded).rstrip()


def _hitting_times(view: Comparer) -> list[str]:
    times = view.exact.get("hitting_times")
    if not times or (len(times) > SHOWN_ENTRIES and not view.full):
        return []
    names = list(map(view.name, range(len(times))))
    rows = [["", *names]]
    rows += [[f"  {name}", *map(decimal_text, row)] for name, row in zip(names, times, strict=True)]
    widths = _widths(rows)
    title = "Exact mean steps from row to column, with return times on the diagonal:"
    return [title, *(_row(row, widths) for row in rows)]


def _omissions(checkup: Checkup) -> Iterator[str]:
    by_reason: dict[str, list[str]] = {}
    for key, reason in checkup.left_out.items():
        by_reason.setdefault(reason, []).append(key.replace("_", " "))
    for reason, keys in by_reason.items():
        yield f"Not computed: exact {', '.join(keys)} ({reason})."
    by_reason = {}
    for answer in checkup.answers:
        if not answer.is_given:
            reason = answer.outcome.value if answer.outcome else answer.judgement.reason
            by_reason.setdefault(reason, []).append(answer.op)
    for reason, ops in by_reason.items():
        yield f"Not asked: {', '.join(dict.fromkeys(ops))} ({reason})."
    if len(checkup.exact.get("hitting_times", ())) > SHOWN_ENTRIES:
        yield "The hitting times of all pairs are shown by --full and --json."


def _settings(checkup: Checkup) -> Iterator[str]:
    calls = []
    for answer in checkup.answers:
        chosen = [
            f"{key}={value}" for key, value in answer.settings.items() if key not in ("from", "to")
        ]
        if chosen and answer.is_given:
            calls.append(f"{answer.op}({', '.join(chosen)})")
    if calls:
        yield f"{_answerer(checkup)}'s arguments: {', '.join(dict.fromkeys(calls))}."


def _answerer(checkup: Checkup) -> str:
    return printable(answerer(checkup.subject))


def _tally(checkup: Checkup) -> str:
    counts = Counter(answer.judgement.verdict for answer in checkup.answers if answer.is_given)
    if not counts:
        return f"{_answerer(checkup)} answered no call; only the exact answers are shown."
    source = "IX's transcription" if checkup.subject == "transcription" else _answerer(checkup)
    shown = {answer.op for answer in _shown_answers(checkup.answers)}
    repeats = any(answer.is_given and answer.op not in shown for answer in checkup.answers)
    undecided = f", {counts['undecided']} undecided" * bool(counts["undecided"])
    return (
        f"{counted(counts.total(), 'call')} to {source} ({checkup.evidence}): "
        f"{counts['agrees']} right, {counts['diverges']} wrong{undecided}."
        + " The MCP tool answers likewise."
        * repeats
    )
