"""Tables of data, and square matrices."""

import math
from typing import Annotated, TypeAlias

import numpy as np

from ix_audit.kit.drawing import Draw, Kind, Sizes, listed, times
from ix_audit.kit.exact import RealMatrix, transposed
from ix_audit.kit.kinds.columns import COLUMNS, as_shares, column, quantity, standardise
from ix_audit.lists import in_rows
from ix_audit.operations import Matrix

ROWS = Sizes(3, 14, 80, 2100)
WIDTHS = Sizes(1, 5, 16, 70)
ORDERS = Sizes(2, 6, 20, 70)
_TABLES = {
    "measurements": 5,
    "whole numbers": 3,
    "mixed columns": 4,
    "standardised": 3,
    "correlated": 2,
    "clusters": 3,
    "shares": 1,
    "indicator columns": 1,
    "a total column": 1,
    "a constant column": 1,
    "duplicate rows": 1,
    "small units": 1.5,
    "large units": 1,
}
_UNITS = {
    "small units": (1e-3, 1e-6, 1e-7, 1e-9),
    "large units": (1e3, 1e6, 1e9),
    "extreme units": (1e-13, 1e-16, 1e-30, 1e13, 1e30),
}


def table(rows: str = "n", columns: str = "d", heights: Sizes = ROWS) -> Kind:
    """Rows of observations. Some tables have more columns than rows."""

    def drawn(draw: Draw) -> Matrix:
        width = draw.size(columns, WIDTHS, draw.sizes.get(rows, 1))
        return data(draw, draw.size(rows, heights, width), width)

    return Kind(drawn, rows, columns)


def data(draw: Draw, height: int, width: int) -> Matrix:
    structure = draw.structure(_TABLES, {"extreme units": 1.5})
    rows = transposed(_columns(draw, structure, height, width))
    if structure == "shares":
        rows = [as_shares(row) for row in rows]
    elif structure == "duplicate rows":
        rows = [list(row) for row in draw.sampler.choices(rows[: height // 2 + 1], k=height)]
    return _scaled(draw, rows, structure)


def _columns(draw: Draw, structure: str, height: int, width: int) -> Matrix:
    sampler = draw.sampler
    match structure:
        case "mixed columns":
            return [column(draw, height) for _ in range(width)]
        case "whole numbers" | "shares":
            name = "skewed" if structure == "shares" else sampler.choice((structure, "ratings"))
            return [COLUMNS[name](draw, height) for _ in range(width)]
        case "standardised":
            source = sampler.choice(("measurements", "correlated"))
            return list(map(standardise, _columns(draw, source, height, width)))
        case "correlated":
            common = np.array(draw.noisy(np.zeros(height), 1, 3))
            loadings = sampler.choices((-3, -1, 1, 2), k=width)
            return draw.noisy_lists(height, ((loading * common, 0.5, 2) for loading in loadings))
        case "clusters":
            members = np.array(sampler.choices(range(sampler.randint(2, 4)), k=height), int)
            centres = [sampler.sample(range(-20, 21, 5), 4) for _ in range(width)]
            return draw.noisy_lists(height, ((np.take(each, members), 0.5, 2) for each in centres))
        case "indicator columns":
            categories = sampler.choices(range(width), k=height)
            return [[float(each == place) for each in categories] for place in range(width)]
        case "a total column" if width > 1:
            parts = _columns(draw, "whole numbers", height, width - 1)
            return [*parts, list(map(math.fsum, zip(*parts, strict=True)))]
    columns = draw.noisy_lists(height, (quantity(draw) for _ in range(width)))
    if structure == "a constant column" and width > 1:
        columns[sampler.randrange(width)] = COLUMNS["constant"](draw, height)
    return columns


def _scaled(draw: Draw, rows: Matrix, structure: str) -> Matrix:
    factor = draw.sampler.choice(_UNITS.get(structure, (1.0,)))
    if (magnitude := draw.aimed_magnitude()) and (largest := float(np.abs(rows).max(initial=0))):
        if draw.sampler.chance(0.3):
            small = {entry for row in rows for entry in row if draw.sampler.chance(0.3)}
            return [[magnitude if entry in small else entry for entry in row] for row in rows]
        factor = magnitude / largest
    return times(rows, factor)


def rows_like(argument: str, rows: str = "m", columns: str = "d") -> Kind:
    """New observations of the kind in an earlier table: some of its rows, and blends of them."""

    def drawn(draw: Draw) -> Matrix:
        known, sampler = draw.args[argument], draw.sampler
        count = draw.size(rows, Sizes(1, 5, 30, 600), len(known[0]))
        pairs = [sampler.choices(known, k=2) for _ in range(count)]
        blends = zip(pairs, sampler.choices((0, 0.3, 1.2), k=count), strict=True)
        return [[x + share * (y - x) for x, y in transposed(pair)] for pair, share in blends]

    return Kind(drawn, rows, columns)


def square(dimension: str = "n", sizes: Sizes = ORDERS) -> Kind:
    def drawn(draw: Draw) -> Matrix:
        size, sampler = draw.size(dimension, sizes), draw.sampler
        shapes = {"general": 6, "data": 2, "symmetric": 3, "triangular": 1, "permuted": 1}
        shape = draw.structure(shapes)
        if shape == "data":
            return data(draw, size, size)
        if shape == "symmetric":
            return _symmetric(draw, size)
        rows = _general(draw, size)
        if shape == "triangular":
            rows = [[0.0] * place + row[place:] for place, row in enumerate(rows)]
        elif shape == "permuted":
            order = sampler.sample(range(size), size)
            rows = [[(i + 1.0) * (j == at) for j in range(size)] for i, at in enumerate(order)]
        return _in_some_units(draw, rows)

    return Kind(drawn, dimension, dimension)


def symmetric(dimension: str = "n", sizes: Sizes = ORDERS) -> Kind:
    def drawn(draw: Draw) -> Matrix:
        return _symmetric(draw, draw.size(dimension, sizes))

    return Kind(drawn, dimension, dimension, is_symmetric=True)


def _general(draw: Draw, size: int) -> Matrix:
    entries = COLUMNS[draw.sampler.choice(("measurements", "whole numbers"))](draw, size * size)
    return in_rows(entries, size or 1)


def _symmetric(draw: Draw, size: int) -> Matrix:
    ordinary = {"general": 4, "covariance": 4, "equal correlations": 1, "laplacian": 1}
    places, sampler = range(size), draw.sampler
    match draw.structure(ordinary | {"diagonal": 1}, {"hilbert": 0.7}):
        case "covariance":
            columns = _columns(draw, sampler.choice(("correlated", "standardised")), size + 3, size)
            whole = np.array(columns)
            products = ((whole[i] * whole[i:]).tolist() for i in places)
            rows = [[0.0] * i + list(map(math.fsum, each)) for i, each in enumerate(products)]
        case "equal correlations":
            correlation = sampler.choice((-0.1, 0.5, 0.9))
            rows = [[1.0 if i == j else correlation for j in places] for i in places]
        case "laplacian":
            rows = [[-float(abs(i - j) == 1) for j in places] for i in places]
            for place, row in enumerate(rows):
                row[place] = -sum(row)
        case "diagonal":
            rows = [[sampler.randint(-2, 4) * float(i == j) for j in places] for i in places]
        case "hilbert":
            rows = [[1 / (i + j + 1) for j in places] for i in places]
        case _:
            rows = _general(draw, size)
    upper = np.triu(np.reshape(_in_some_units(draw, rows), (size, size)))
    return listed(upper + np.triu(upper, 1).T)


def _in_some_units(draw: Draw, rows: Matrix) -> Matrix:
    units = {"plain": 12, "small units": 1.5, "large units": 1}
    return _scaled(draw, rows, draw.structure(units, {"extreme units": 1}))


Table: TypeAlias = Annotated[RealMatrix, table()]
Square: TypeAlias = Annotated[RealMatrix, square()]
Symmetric: TypeAlias = Annotated[RealMatrix, symmetric()]
