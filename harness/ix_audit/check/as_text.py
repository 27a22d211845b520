"""A checkup for a reader at a terminal. Plain text, so that no label can be taken for markup."""

import textwrap
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from rich.cells import cell_len

from ix_audit.check.checkup import Answer, Checkup
from ix_audit.check.comparisons import View, lines_of
from ix_audit.check.inputs.models import ChainModel, History
from ix_audit.check.inputs.names import numbered
from ix_audit.check.inputs.wording import listed
from ix_audit.check.numbers import decimal_text, short_text
from ix_audit.subjects.transcription import subject_for
from ix_audit.text import SHOWN_ENTRIES, counted, printable
from ix_audit.verdicts import answerer

WIDTH = 100
_WIDEST_COLUMN = 44
_SHOWN_CLASSES = 4
_VERDICTS = {"agrees": "agrees", "diverges": "DIFFERS", "undecided": "undecided"}
_SHOWN_SEQUENCES = 2
_TWINS = {
    "handler.markov": ("chain.stationary_distribution", "chain.is_ergodic"),
    "handler.viterbi": ("hmm.viterbi",),
}


def as_text(checkup: Checkup, file_name: str) -> str:
    view, remarks = View(checkup), checkup.remarks
    opening = [f"{file_name}: {_description(checkup)}", *remarks.notes, *remarks.repairs]
    if "log_likelihoods" in checkup.exact:
        total = decimal_text(checkup.exact["log_likelihood"], 11)
        opening.append(f"The exact log-likelihood of all sequences together is {total}.")
    sections = [
        _wrapped([*opening, *(_structure(view) if checkup.chain else ())]),
        _endings(view),
        _comparison(view),
        _hitting_times(view),
        _wrapped([*checkup.notes, *_omissions(checkup), *_settings(checkup)]),
        _wrapped([_tally(checkup)]),
    ]
    return "\n\n".join("\n".join(lines) for lines in sections if lines) + "\n"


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
    if not model.observations:
        return f"an HMM of {states} and {symbols}, without observations."
    observed = counted(len(model.observations), "observation")
    if len(model.lengths) > 1:
        observed += f" in {len(model.lengths):,} sequences"
    return f"an HMM of {states} and {symbols}, on {observed}."


def _named(names: list[str], noun: str) -> str:
    count = counted(len(names), noun)
    return count if names == numbered(len(names)) else f"{count} ({listed(names)})"


def _structure(view: View) -> Iterator[str]:
    exact = view.exact
    classes, transient = exact["recurrent_classes"], exact["transient_states"]
    it = "It" if isinstance(view.checkup.model, ChainModel) else "Its chain of hidden states"
    if exact["irreducible"]:
        period = "aperiodic" if exact["ergodic"] else f"of period {exact['period']}"
        reversible = "reversible" if exact["reversible"] else "not reversible"
        yield f"{it} is irreducible, {period} and {reversible}."
        return
    sentence = (
        f"{it} is reducible, with {counted(len(classes), 'recurrent class', 'recurrent classes')}."
    )
    if transient:
        sentence += f" It leaves {view.names(transient)} for good."
    yield sentence
    if len(classes) == 1 or len(exact["absorbing_states"]) == len(classes):
        return
    for index, members in enumerate(classes if view.full else classes[:_SHOWN_CLASSES]):
        sentence = f"- class {view.names(members)}"
        if len(members) == 1:
            sentence += ": absorbing"
        elif "stationary" in exact and len(members) <= SHOWN_ENTRIES:
            shares = (short_text(exact["stationary"][index][at]) for at in members)
            sentence += f": stationary at {', '.join(shares)}"
        yield sentence
    if len(classes) > _SHOWN_CLASSES and not view.full:
        yield f"- and {len(classes) - _SHOWN_CLASSES:,} more"


def _endings(view: View) -> list[str]:
    endings, classes = view.exact.get("endings"), view.exact.get("recurrent_classes", [])
    if not endings:
        return []
    chances, times = endings["probabilities"], endings["times"]
    chosen = list(range(len(classes)))
    if len(chosen) > SHOWN_ENTRIES and not view.full:
        chosen = sorted(chosen, key=lambda at: -float(chances[at]))[:SHOWN_ENTRIES]
    rows = [("  ends in", "chance", "mean steps, if it ends there")]
    for at in chosen:
        time = "-" if times[at] is None else short_text(times[at])
        rows.append((f"  {view.names(classes[at])}", short_text(chances[at]), time))
    if len(chosen) < len(classes):
        rows.append((f"  ({len(classes) - len(chosen):,} less likely)", "", ""))
    title = (
        f"From {view.name(endings['start'])} the chain ends after {short_text(endings['time'])} "
        "steps on average (--start names another state):"
    )
    return [*_wrapped([title]), *_aligned(rows)]


def _without_repeats(answers: list[Answer]) -> Iterator[Answer]:
    """Leave out a tool that only repeats the library, or the library where only tools answer."""
    by_op = {(answer.op, answer.sequence): answer for answer in answers}
    hidden: set[tuple[str, int | None]] = set()
    for (op, sequence), tool in by_op.items():
        if op not in _TWINS:
            continue
        twins = [by_op[twin, sequence] for twin in _TWINS[op]]
        reasons = " ".join(twin.judgement.reason for twin in twins if twin.judgement.reason)
        if tool.is_given and not any(twin.is_given for twin in twins):
            hidden.update((twin.op, sequence) for twin in twins)
        elif not tool.is_given or tool.judgement.reason == reasons:
            hidden.add((op, sequence))
    return (answer for answer in answers if (answer.op, answer.sequence) not in hidden)


def _comparison(view: View) -> list[str]:
    answers = list(_without_repeats(view.checkup.answers))
    chosen = [
        answer
        for answer in answers
        if view.full
        or (answer.sequence or 0) < _SHOWN_SEQUENCES
        or (answer.is_given and answer.judgement.verdict != "agrees")
    ]
    rows: list[Sequence[str]] = [("", _answerer(view.checkup), "exact")]
    reasons, below = {}, []
    for answer in chosen:
        first, *rest = lines_of(view.checkup, answer)
        verdict = _VERDICTS[answer.judgement.verdict] if answer.is_given else "not asked"
        rows += [(*first, verdict), *rest]
        if answer.is_given and answer.judgement.reason:
            reasons[len(rows)] = answer.judgement.reason
    table = _aligned(rows)
    for at, reason in reversed(reasons.items()):
        table[at:at] = _wrapped([reason], "  > ")
    if len(chosen) < len(answers):
        below.append("Of later sequences only what does not agree is shown; --full shows all.")
    if reasons and view.states != numbered(len(view.states)):
        numbers = listed([f"{at} is {name}" for at, name in enumerate(view.states)])
        below.append(f"Lines marked > give states by number: {numbers}.")
    return table + _wrapped(below)


def _aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    """A row may have fewer cells than others."""
    columns = zip_longest(*rows, fillvalue="")
    widths = [min(_WIDEST_COLUMN, max(map(cell_len, column))) for column in columns]
    padded = (
        [cell + " " * (widths[at] - cell_len(cell)) for at, cell in enumerate(row)] for row in rows
    )
    return ["  ".join(cells).rstrip() for cells in padded]


def _hitting_times(view: View) -> list[str]:
    times = view.exact.get("hitting_times")
    if not times:
        return []
    names = list(map(view.name, range(len(times))))
    rows = [["", *names]]
    rows += [[f"  {name}", *map(decimal_text, row)] for name, row in zip(names, times, strict=True)]
    title = "Exact mean steps from row to column, with return times on the diagonal:"
    return [title, *_aligned(rows)]


def _omissions(checkup: Checkup) -> Iterator[str]:
    missing: dict[tuple[str, str], list[str]] = defaultdict(list)
    for key, reason in checkup.left_out.items():
        missing["Not computed: exact", reason].append(key.replace("_", " "))
    for answer in checkup.answers:
        if not answer.is_given:
            missing["Not asked:", _why_unanswered(checkup, answer)].append(answer.op)
    for (what, reason), names in missing.items():
        yield f"{what} {', '.join(dict.fromkeys(names))} ({reason})."


def _why_unanswered(checkup: Checkup, answer: Answer) -> str:
    if answer.outcome is None:
        return answer.judgement.reason
    if checkup.subject.name == "transcription":
        return str(answer.outcome.value)
    return f"this subject has no answer; {subject_for(answer.op)}, or --subject transcription"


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
    return printable(answerer(checkup.subject.name))


def _tally(checkup: Checkup) -> str:
    counts = Counter(answer.judgement.verdict for answer in checkup.answers if answer.is_given)
    if not counts:
        return f"{_answerer(checkup)} answered no call; only the exact answers are shown."
    source = f"{_answerer(checkup)} ({checkup.subject.evidence})"
    if checkup.subject.name == "transcription":
        source = "our Python transcription of IX"
    shown = {answer.op for answer in _without_repeats(checkup.answers)}
    tally = f"{counts['agrees']} right, {counts['diverges']} wrong"
    if counts["undecided"]:
        tally += f", {counts['undecided']} undecided"
    sentence = f"{counted(counts.total(), 'call')} to {source}: {tally}."
    if any(answer.is_given and answer.op not in shown for answer in checkup.answers):
        sentence += " IX's MCP tool gave the same answers, which are not shown twice."
    return sentence
