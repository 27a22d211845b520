"""The words that say what a key, a column or a row holds."""

import re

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


def key_named(name: object) -> str | None:
    """The key meant by `transition_matrix`, `Transition matrix:` or hmmlearn's `transmat_`."""
    return _KEYS.get(re.sub(r"[\W_]", "", str(name).lower()))


def _has_word(name: str, words: str) -> bool:
    """Whether `channel_from`, `fromState` or `From state` has one of the words."""
    parts = re.findall(r"[^\W_]+|#", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower())
    return not set(parts).isdisjoint(words.split())


def end_named(name: str) -> str | None:
    """Which end of a move a column is named for: "from", "to" or neither."""
    is_source = _has_word(name, "from source src origin prev previous t0 var1")
    is_target = _has_word(name, "to target dst dest destination next t1 var2")
    return None if is_source == is_target else "from" if is_source else "to"


def is_probability(name: str) -> bool:
    return _has_word(name, "p prob probability")


def is_amount(name: str) -> bool:
    return is_probability(name) or _has_word(name, "n count counts freq frequency weight total sum")


def is_score(name: str) -> bool:
    return re.search("quality|score", name, re.IGNORECASE) is not None


def is_version(name: str) -> bool:
    return _has_word(name, "version release tag")


def is_date(name: str) -> bool:
    return _has_word(name, "date dates datetime timestamp timestamps when")


def is_index(name: str) -> bool:
    """Whether a column may only number the lines, in whatever order they stand."""
    return _has_word(name, "index id # unnamed")


def is_position(name: str) -> bool:
    """Whether a column says where a score stands."""
    words = "time day week month quarter year commit sha hash rev revision build run round"
    is_counted = _has_word(name, words + " iteration epoch sprint step t") or is_index(name)
    return not is_score(name) and (is_counted or is_date(name) or is_version(name))


def is_known(name: str) -> bool:
    """Whether a cell reads like the name of a column."""
    return name == "value" or is_score(name) or is_position(name) or bool(end_named(name))


def is_failure(cell: str) -> bool:
    return _has_word(cell, "fail failed error timeout crashed broken skipped pending missing")
