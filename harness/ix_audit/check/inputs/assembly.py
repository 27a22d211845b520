"""From a draft to a model: one order for the states and one for the symbols."""

import re
from dataclasses import replace
from typing import Any

from ix_audit.check.inputs import limits
from ix_audit.check.inputs.drafts import Grid, ModelDraft
from ix_audit.check.inputs.entries import is_number, whole_number
from ix_audit.check.inputs.models import ChainModel, HmmModel, Remarks, Row, UnknownLayoutError
from ix_audit.check.inputs.names import (
    are_numbers,
    is_automatic,
    key_named,
    numbered,
    positions,
    require_distinct,
)
from ix_audit.check.inputs.sheets import Line
from ix_audit.check.inputs.wording import listed, quoted
from ix_audit.errors import InputError
from ix_audit.lists import flat
from ix_audit.text import counted


def assemble(draft: ModelDraft, remarks: Remarks) -> ChainModel | HmmModel:
    for part in ("initial", "emission"):
        if (draft.emission or draft.observations or draft.lengths) and not getattr(draft, part):
            raise InputError(f"an HMM needs `{part}`; add it, or give its key that name")
    states = _states(draft)
    transition = _aligned(draft.transition, states, states, remarks)
    initial = _aligned(draft.initial, None, states, remarks)[0] if draft.initial else None
    if draft.emission is None or initial is None:
        return ChainModel(states, transition, initial, draft.steps)
    if len(draft.emission.rows) != len(states) == draft.emission.width:
        raise InputError("the emission matrix looks transposed; if so, pass --transpose")
    symbols = _symbols(draft.emission, draft.symbols)
    emission = _aligned(draft.emission, states, symbols, remarks)
    return HmmModel(states, symbols, initial, transition, emission, [], [])


def _states(draft: ModelDraft) -> list[str]:
    grid = draft.transition
    count = len(grid.rows)
    if not grid.sparse and grid.width != count:
        raise UnknownLayoutError(
            f"the transition matrix has {counted(count, 'row')} and "
            f"{counted(grid.width, 'column')}, so it is not square; each state needs both"
        )
    if draft.states is not None:
        require_distinct(draft.states, "`states`")
        return draft.states
    own = [labels for labels in (grid.row_labels, not grid.sparse and grid.column_labels) if labels]
    names = min(own, key=is_automatic) if own else _states_named_elsewhere(draft, count)
    require_distinct(names, grid.title)
    return numbered(count) if set(names) == set(numbered(count)) else names


def _states_named_elsewhere(draft: ModelDraft, count: int) -> list[str]:
    """The order in which the other parts name the states, if the transition matrix does not."""
    initial, emission = draft.initial, draft.emission
    candidates = initial and initial.column_labels, emission and emission.row_labels
    orders = [labels for labels in candidates if labels and len(labels) == count]
    if len(orders) == 2 and orders[0] != orders[1] and not any(map(are_numbers, orders)):
        raise InputError(
            "the transition matrix has no labels, and the other parts do not name the states in "
            "one order; label it, or list the names in order under `states`"
        )
    return orders[0] if orders else numbered(count)


def _symbols(emission: Grid, given: list[str] | None) -> list[str]:
    labels = emission.column_labels
    if given is None and labels and all(re.fullmatch("0|[1-9][0-9]{0,8}", x) for x in labels):
        if emission.sparse and "0" in labels:
            count = max(map(int, labels)) + 1
            limits.require_within(count, limits.MAX_SYMBOLS, "different symbols")
            return numbered(count)
        labels = sorted(labels, key=int)
    symbols = given or labels or numbered(emission.width)
    limits.require_within(len(symbols), limits.MAX_SYMBOLS, "different symbols")
    require_distinct(symbols, "symbols")
    return symbols


def _aligned(
    grid: Grid, states: list[str] | None, columns: list[str], remarks: Remarks
) -> list[Row]:
    """The rows in the order of `states`, with their entries in the order of `columns`."""
    noun = "symbol" if grid.part == "emission" else "state"
    rows = grid.rows
    if not grid.sparse and grid.width != len(columns):
        entries = counted(grid.width, "column") if states else counted(grid.width, "value")
        raise InputError(f"the {grid.title} has {entries} for {counted(len(columns), noun)}")
    if grid.column_labels:
        order = positions(grid.column_labels, columns, f"columns of the {grid.title}", noun)
        if order != list(range(len(order))):
            rows = [dict(sorted((order[at], entry) for at, entry in row.items())) for row in rows]
            if not grid.sparse:
                remarks.notes.append(f"The columns of the {grid.title} were matched by label.")
    if states is None:
        return rows
    if grid.row_labels:
        order = positions(grid.row_labels, states, f"rows of the {grid.title}", "state")
        by_state = dict(zip(order, rows, strict=True))
        for state, name in enumerate(states):
            if state not in by_state:
                raise InputError(f"the {grid.title} has no row for the state {quoted(name)}")
        return [by_state[state] for state in range(len(states))]
    if len(rows) != len(states):
        raise InputError(
            f"the {grid.title} has {counted(len(rows), 'row')} for {counted(len(states), 'state')}"
        )
    return rows


def with_observations(
    model: HmmModel, written: list[Any] | str, lengths: Any, remarks: Remarks
) -> HmmModel:
    sequences = _sequences(written, model.symbols)
    found = _lengths(list(map(len, sequences)), lengths)
    observed = _observed(flat(sequences), model.symbols, remarks)
    return replace(model, observations=observed, lengths=found)


def sequences_in(lines: list[Line], symbols: list[str], choice: str | None) -> list[list[str]]:
    """The lines of a file that holds nothing else. `choice` is that of --sequences."""
    lines = lines[1:] if lines and [*map(key_named, lines[0][1])] == ["observations"] else lines
    rows = [
        _tokens(cells[0], symbols) if len(cells) == 1 else list(filter(None, cells))
        for _, cells in lines
    ]
    if rows and not any(each in symbols or whole_number(each) is not None for each in rows[0]):
        raise InputError(
            f"line {lines[0][0]} holds none of the symbols ({listed(symbols)}); if it is a header, "
            f"pass --column with one of {listed(lines[0][1])}"
        )
    if choice is None and len(rows) > 1 and max(map(len, rows)) > 1:
        raise InputError(
            "several lines hold several symbols; pass --sequences by-line if each is a sequence, "
            "--sequences joined if they make one, or --column if one column holds the symbols"
        )
    return rows if choice == "by-line" else [flat(rows)]


def _sequences(written: list[Any] | str, symbols: list[str]) -> list[list[Any]]:
    if isinstance(written, str):
        return [_tokens(written, symbols)]
    known = set(symbols)
    if all(isinstance(each, str) and each not in known for each in written):  # As in "HTT".
        texts = [_tokens(each, symbols) for each in written]
        if all(known.issuperset(text) for text in texts) and not are_numbers(written):
            return texts
    return written if written and isinstance(written[0], list) else [written]


def _lengths(found: list[int], given: Any) -> list[int]:
    given = given if isinstance(given, list | None) else [given]
    limits.require_within(sum(found), limits.MAX_SEQUENCE, "observations")
    limits.require_within(len(given or found), limits.MAX_SEQUENCES, "sequences")
    if not found or not all(found):
        raise InputError("`observations` is empty, or holds an empty sequence")
    if given is None:
        return found
    lengths = [whole_number(length) or 0 for length in given]
    if min(lengths, default=0) < 1 or sum(lengths) != sum(found):
        raise InputError(
            f"`lengths` ({listed(given)}) must be whole numbers from 1 up that sum to the "
            f"{sum(found):,} observations"
        )
    if len(found) > 1 and lengths != found:
        raise InputError(f"`lengths` differs from those of the sequences ({listed(found)})")
    return lengths


def _observed(tokens: list[Any], symbols: list[str], remarks: Remarks) -> list[int]:
    """The observations as column numbers. Those out of range are left for the diagnosis."""
    distinct = list(dict.fromkeys(tokens))
    index: dict[object, int] = {name: position for position, name in enumerate(symbols)}
    if are_numbers(symbols):
        index = {whole_number(name): at for at, name in enumerate(symbols)} | index
    meaning = {token: index.get(str(token), index.get(whole_number(token))) for token in distinct}
    is_numbered = symbols == numbered(len(symbols))
    if is_numbered or (set(meaning.values()) == {None} and not are_numbers(symbols)):
        meaning = {token: whole_number(token) for token in distinct}
        if 0 not in meaning.values():
            remarks.notes.append("Symbols are read as counted from 0, though 0 is never observed.")
    for token in distinct:
        if meaning[token] is None:
            remedy = "list the names in order under `symbols`" if is_numbered else "correct it"
            raise InputError(
                f"observations: symbol {quoted(token)} at position {tokens.index(token)} (0-based) "
                f"is none of the symbols ({listed(symbols)}); {remedy}"
            )
    known = {token: number for token, number in meaning.items() if number is not None}
    return list(map(known.__getitem__, tokens))


def _tokens(text: str, symbols: list[str]) -> list[str]:
    """The symbols in "walk, shop", "0 1 1" or "HTTH"."""
    if text in symbols or (is_number(text) and "." in text):
        return [text]
    if all(len(symbol) == 1 for symbol in symbols):
        return list(text.translate({ord(c): None for c in " \t\n,;" if c not in symbols}))
    if "," in text:
        return [token.strip() for token in text.split(",")]
    return text.split()
