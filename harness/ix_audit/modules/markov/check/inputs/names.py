"""The words that say what a key, a column or a row holds."""

import re

SPELLINGS = {
    "transition": "transitions transitionmatrix transitionprobabilities transmat transprobs matrix "
    "trans edges links",
    "initial": "initialdistribution initialprobabilities startprob startprobs startprobabilities",
    "emission": "emissions emissionmatrix emissionprobabilities emissionprob emissionprobs emis",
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


def is_source(name: str) -> bool:
    return _has_word(name, "from source src origin t0 var1")


def is_target(name: str) -> bool:
    return _has_word(name, "to target dst dest destination next t1 var2")


def is_probability(name: str) -> bool:
    return _has_word(name, "p prob probability")


def is_score(name: str) -> bool:
    return re.search("quality|score", name, re.IGNORECASE) is not None


def is_version(name: str) -> bool:
    return _has_word(name, "version release tag")


def is_date(name: str) -> bool:
    return _has_word(name, "date dates datetime timestamp timestamps")


def is_position(name: str) -> bool:
    """Whether a column says where a score stands in time."""
    words = (
        "time day week month quarter year commit sha hash rev revision "
        "build run round iteration epoch sprint step index id # t unnamed"
    )
    return not is_score(name) and (is_date(name) or is_version(name) or _has_word(name, words))


def is_summary(label: str) -> bool:
    pattern = (
        r"(grand |row |column |sub)?(totals?|sums?|average|avg|mean|median|overall)([\s:(].*|\W*)"
        r"|(all|min|max|minimum|maximum|std|stdev|sd|count)\W*"
    )
    return re.fullmatch(pattern, label, re.IGNORECASE) is not None
