"""The names of keys, columns and rows: what they say, look like, and stand for."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from typing import Any

from ix_audit.check.inputs.entries import whole_number
from ix_audit.check.inputs.wording import listed, quoted
from ix_audit.errors import InputError

SPELLINGS = {
    "transition": "transitions transitionmatrix transitionprobabilities transmat transprobs matrix "
    "trans edges links",
    "initial": "initialdistribution initialprobabilities startprob startprobs startprobabilities "
    "init inits",
    "emission": "emissions emissionmatrix emissionprobabilities emissionprob emissionprobs emis "
    "emit emits",
    "observations": "obs observed sequence sequences",
    "lengths": "",
    "states": "statenames labels",
    "symbols": "symbolnames observationnames alphabet",
    "steps": "",
    "quality_history": "qualityhistory history scores",
    "n_states": "nstates bins",
}
_KEYS = {word: key for key, others in SPELLINGS.items() for word in (key, *others.split())}
MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_CALENDAR_WORD = re.compile(rf"\b({MONTHS}|mon|tue|wed|thu|fri|sat|sun|am|pm)[a-z]*", re.IGNORECASE)


def key_named(name: object) -> str | None:
    """The key meant by `transition_matrix`, `Transition matrix:` or hmmlearn's `transmat_`."""
    return _KEYS.get(re.sub(r"[\W_]", "", str(name).lower()))


def _has_word(words: str, name: str) -> bool:
    """Whether `channel_from`, `fromState` or `From state` has one of the words."""
    parts = re.findall(r"[^\W_]+|#", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower())
    return not set(parts).isdisjoint(words.split())


is_probability = partial(_has_word, "p prob probability")
is_amount = partial(_has_word, "p prob probability n count counts freq frequency weight total sum")
is_version = partial(_has_word, "version release tag")
is_date = partial(_has_word, "date dates datetime timestamp timestamps when")
is_failure = partial(_has_word, "fail failed error timeout crashed broken skipped pending missing")


def end_named(name: str) -> str | None:
    """Which end of a move a column is named for: "from", "to" or neither."""
    is_source = _has_word("from source src origin prev previous t0 var1", name)
    is_target = _has_word("to target dst dest destination next t1 var2", name)
    return None if is_source == is_target else "from" if is_source else "to"


def is_score(name: str) -> bool:
    return re.search("quality|score", name, re.IGNORECASE) is not None


def is_position(name: str) -> bool:
    """Whether a column says where a score stands, or only numbers the lines."""
    words = "time day week month quarter year commit sha hash rev revision build run round"
    is_counted = _has_word(words + " iteration epoch sprint step t index id # unnamed", name)
    return not is_score(name) and (is_counted or is_date(name) or is_version(name))


def is_known(name: str) -> bool:
    """Whether a cell reads like the name of a column."""
    return name == "value" or is_score(name) or is_position(name) or bool(end_named(name))


def numbered(count: int) -> list[str]:
    return list(map(str, range(count)))


def is_counter(labels: Sequence[str]) -> bool:
    """Whether the labels run 0, 1, 2... or 1, 2, 3..."""
    first = whole_number(labels[0]) if labels else None
    return first in (0, 1) and all(
        whole_number(label) == number for number, label in enumerate(labels, first)
    )


def is_automatic(labels: Sequence[str]) -> bool:
    """Whether pandas, R or MATLAB made them up: a counter, V1..., Var1..., X1... or [,1]..."""
    return is_counter([re.sub(r"^(Var|Row|[VX])|^\[,?|,?\]$", "", label) for label in labels])


def are_numbers(labels: Sequence[str]) -> bool:
    return all(whole_number(label) is not None for label in labels)


def is_commit(label: str) -> bool:
    return re.fullmatch("(?=.*[a-df])[0-9a-f]{5,64}(-[0-9a-f]{4,})*", label) is not None


def outline(label: str) -> str:
    """What the dates, commits or run numbers of one column have in common; nothing for words."""
    if re.fullmatch("[0-9a-f]{7,64}", label):
        return "commit"
    masked = re.sub(r"[0-9]{1,3}", "0", _CALENDAR_WORD.sub("a", label))
    return masked if "0" in masked else ""


def direction(values: Sequence[Any]) -> int:
    """1 if the values rise and never fall, -1 for the opposite, and otherwise 0."""
    steps = {1 if a < b else -1 for a, b in pairwise(values) if a != b}
    return steps.pop() if len(steps) == 1 else 0


def require_distinct(labels: Sequence[str], what: str) -> None:
    for label, count in Counter(labels).most_common(1):
        if count > 1:
            raise InputError(f"{what}: the name {quoted(label)} is used {count} times")


def positions(labels: Sequence[str], names: Sequence[str], what: str, noun: str) -> list[int]:
    """Where each label stands among the names. `what` says whose labels they are."""
    require_distinct(labels, what)
    for spelling in (str, loosely):
        index = {spelling(name): position for position, name in enumerate(names)}
        found = [index.get(spelling(label), -1) for label in labels]
        if len(index) == len(names) and -1 not in found and len(set(found)) == len(found):
            return found
    strangers = sorted(set(labels) - set(names), key=labels.index if len(labels) < 99 else None)
    if len(strangers) == len(labels):
        if len(labels) == len(names) and is_automatic(labels):
            return list(range(len(names)))
        index = {label: position for position, label in enumerate(numbered(len(names)))}
        if not are_numbers(names) and index.keys() >= set(labels):
            return [index[label] for label in labels]
    fault = f"{what}: {quoted(strangers[0])} is none of the {noun}s ({listed(names)})"
    raise InputError(f"{fault}; {_likely_cause(labels, names, noun)}")


def loosely(label: str) -> str:
    """A label without its case, a leading "from" or "to", and what R's make.names changes."""
    if (number := whole_number(label)) is not None:
        return str(number)
    bare = re.sub(r"^(?i:from|to)[\s_:.]+|^X(?=[0-9])", "", label.strip())
    return re.sub(r"[\W_]", ".", bare.casefold())


def _likely_cause(labels: Sequence[str], names: Sequence[str], noun: str) -> str:
    if list(names) == numbered(len(names)):
        if not are_numbers(labels):
            return f"list the names in order under `{noun}s`"
        if "0" not in labels and str(len(names)) in labels:
            return "the labels look counted from 1, while the rows count from 0"
    return "correct the spelling"
