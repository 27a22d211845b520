"""Matrices as other libraries hold them: scipy's sparse ones, and pandas' with their labels."""

import reprlib
from collections.abc import Hashable, Sequence
from itertools import pairwise
from typing import Any

from ix_audit.reference.exact.entries import as_list
from ix_audit.reference.exact.problems import ModelError

Labels = list[Hashable] | None
MatrixRows = tuple[Sequence[Any], int | None]
"""The rows, and their width unless only they can tell it."""


def labels_of(values: Any) -> Labels:
    """The row labels of a DataFrame or a Series; its columns' if the rows are only numbered."""
    if not hasattr(values, "iloc"):
        return None
    labels = list(values.index)
    if values.ndim == 2 and len(values.columns) == len(labels):
        columns = list(values.columns)
        if _are_positions(labels) and set(map(_key, columns)).isdisjoint(map(_key, labels)):
            return columns
    return labels


def read_table(matrix: Any, part: str, row_labels: Labels, column_labels: Labels) -> MatrixRows:
    """The rows, put in the order of the labels where the matrix has labels of its own."""
    if hasattr(matrix, "tocsr") and matrix.ndim == 2:
        sparse = matrix.tocsr(copy=True)
        sparse.sum_duplicates()
        columns, entries = sparse.indices.tolist(), as_list(sparse.data, part)
        spans = pairwise(sparse.indptr.tolist())
        rows = [dict(zip(columns[a:b], entries[a:b], strict=True)) for a, b in spans]
        return rows, sparse.shape[1]
    if hasattr(matrix, "iloc") and matrix.ndim == 2:
        matrix = in_order(matrix, row_labels, part)
        if column_labels is None and _are_positions(sorted(matrix.columns, key=_as_number)):
            column_labels = list(range(len(matrix.columns)))
        matrix = matrix.iloc[:, _order(list(matrix.columns), column_labels, part)]
    return as_list(matrix, part), None


def in_order(values: Any, labels: Labels, part: str) -> Any:
    """A Series or a DataFrame with its rows in the order of the labels; anything else as it is."""
    if not hasattr(values, "iloc"):
        return values
    return values.iloc[_order(list(values.index), labels, part)]


def _order(given: list[Hashable], wanted: Labels, part: str) -> list[int]:
    """Where each wanted label stands. Labels that have nothing in common go by position."""
    keys, wanted_keys = list(map(_key, given)), list(map(_key, wanted or []))
    if len(set(given)) == len(given) == len(wanted_keys) and set(given) == set(wanted or []):
        position = {label: index for index, label in enumerate(given)}
        return [position[label] for label in wanted or []]
    if len(set(keys)) == len(keys) and sorted(keys) == sorted(wanted_keys):
        position = {key: index for index, key in enumerate(keys)}
        return [position[key] for key in wanted_keys]
    if keys == wanted_keys or set(keys).isdisjoint(wanted_keys):
        return list(range(len(given)))
    odd = sorted(set(keys).symmetric_difference(wanted_keys))
    cause = f"differ in {reprlib.repr(odd)}" if odd else "repeat"
    message = f"the labels {cause}, so they cannot be matched; `.to_numpy()` goes by position"
    raise ModelError(message, "shape", part)


def _key(label: Hashable) -> str:
    """A CSV file gives the row 1 and the column " 1"; a missing value makes the row 1.0."""
    return str(label).strip().casefold().removesuffix(".0")


def _as_number(label: Hashable) -> tuple[int, str]:
    return len(_key(label)), _key(label)


def _are_positions(labels: list[Hashable]) -> bool:
    return all(_key(label) == str(index) for index, label in enumerate(labels))
