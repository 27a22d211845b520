"""The parameters of a specification: drawing, checking, reading and simplifying their values."""

import inspect
import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, islice
from typing import Any, Literal, get_args, get_origin

import msgspec

from ix_audit.calls import Json, rounded
from ix_audit.kit.drawing import Draw, Kind, Sizes
from ix_audit.kit.exact import transposed
from ix_audit.kit.kinds.scalars import one_of
from ix_audit.kit.shapes import (
    LONG,
    NO_DEFAULT,
    Builder,
    Enclosing,
    Reader,
    builder,
    can_be_enclosed,
    is_record,
    unwrapped,
    wire_name,
    wire_struct,
    without_none,
)
from ix_audit.lists import flat
from ix_audit.operations import Arguments
from ix_audit.search.sampler import COUNT, Sampler
from ix_audit.search.simplifying import Proposals, Way, plainer_numbers, shorter_lists, stretches

SHARE_OF_INVALID_CALLS = 0.04
SHARE_OF_OMISSIONS = 0.3
MOST_ENTRIES_TO_SIMPLIFY = 24
LARGEST_COUNT = 100_000


@dataclass(frozen=True)
class Parameter:
    name: str
    annotation: Any
    default: Any
    kind: Kind
    build: Builder

    @property
    def key(self) -> str:
        return wire_name(self.name)

    @property
    def choices(self) -> tuple[Any, ...]:
        """Its values, if its type is a Literal."""
        bare = unwrapped(self.annotation)[0]
        return get_args(bare) if get_origin(bare) is Literal else ()

    def drawn(self, draw: Draw) -> Any:
        """A count, such as that of steps, is a size to the gate even if its kind names none."""
        value = self.kind.draw(draw)
        is_count = type(value) is int and value not in draw.sizes.values() and not self.choices
        if is_count and 0 < value < LARGEST_COUNT and "seed" not in self.name:
            return draw.sampler.imposed_size(f"{COUNT}{self.name}", value, value) or value
        return value


def _parameter(declared: inspect.Parameter) -> Parameter:
    annotation = declared.annotation
    bare, added = unwrapped(without_none(annotation))
    kinds = [each for each in added if isinstance(each, Kind)]
    if not kinds and (bare is bool or get_origin(bare) is Literal):
        kinds = [one_of(*(get_args(bare) or (False, True)))]
    if not kinds:
        raise TypeError(f"the type of `{declared.name}` has no kind, so it cannot be drawn")
    default = NO_DEFAULT if declared.default is declared.empty else declared.default
    return Parameter(declared.name, annotation, default, kinds[-1], builder(annotation))


def _declared(function: Callable[..., Any]) -> list[inspect.Parameter]:
    """Of a body, or the fields of a record."""
    declared = inspect.signature(function, eval_str=True).parameters.values()
    return [each for each in declared if each.name != "answer"]


class Parameters:
    def __init__(
        self,
        body: Callable[..., Any],
        bounds: Mapping[str, Sizes],
        is_json: bool,
        amend: Callable[[Draw], None] | None = None,
    ) -> None:
        """With `is_json` they are a tool's, so that they may be ragged but never NaN."""
        declared = _declared(body)
        self._groups = {p.name: p.annotation for p in declared if is_record(p.annotation)}
        """The records without a kind. Their fields are arguments of the call."""
        self.all = [
            _parameter(field)
            for each in declared
            for field in (_declared(each.annotation) if each.name in self._groups else [each])
        ]
        self.bounds, self._is_json, self._amend = bounds, is_json, amend
        title = f"{body.__name__.title().replace('_', '')}Arguments"
        fields = [(each.name, each.annotation, each.default) for each in self.all]
        # Or a misspelt name would pass for one that is left out.
        is_strict = not is_json and any(each.default is not NO_DEFAULT for each in self.all)
        self.wire = wire_struct(
            title, fields, module=body.__module__, forbid_unknown_fields=is_strict
        )

    def draw(self, sampler: Sampler, is_plain: bool = False) -> Arguments:
        sampler.mark("ordinary")
        draw = Draw(sampler, self.bounds, is_plain=is_plain)
        for each in self.all:
            may_omit = self._is_json and each.default is not NO_DEFAULT and not is_plain
            may_omit &= not each.kind.decides_omission
            is_omitted = may_omit and sampler.chance(SHARE_OF_OMISSIONS)
            if not is_omitted and (value := each.drawn(draw)) is not None:
                draw.args[each.key] = value
        if self._amend and not is_plain:
            self._amend(draw)
        if not is_plain and sampler.chance(SHARE_OF_INVALID_CALLS):
            return self._spoiled(draw.args, sampler)
        return draw.args

    def _spoiled(self, args: Arguments, sampler: Sampler) -> Arguments:
        """Empty, of unequal lengths, ragged, or with a number that is not finite."""
        lists = [each for each in self.all if each.kind.dimensions and args.get(each.key)]
        if not lists:
            return args
        chosen = sampler.choice(lists)
        first, *rest = args[chosen.key]
        options = [self._without(args, chosen.kind.dimensions[0], range(len(rest) + 1))]
        spoiled = [rest]
        if isinstance(first, list) and first and self._is_json:
            spoiled.append([*rest, first[:-1]])
        elif isinstance(first, float) and not self._is_json:
            spoiled.append([math.nan, *rest])
        options += [each for v in spoiled if self.defect_of(each := args | {chosen.key: v})]
        sampler.mark("invalid")
        return sampler.choice(options)

    def defect_of(self, args: Arguments) -> tuple[str, str] | None:
        """The name of what makes any call with these arguments invalid, and a clause."""
        lengths: dict[str, int] = {}
        for each in self.all:
            value = args.get(each.key)
            is_left_out = value is None or value == each.default == []
            level: list[Any] = [] if is_left_out else [value]
            for dimension in each.kind.dimensions:
                found = set(map(len, level))
                if len(found) > 1:
                    return "ragged-rows", f"the rows of `{each.key}` differ in length"
                if found and {lengths.setdefault(dimension, min(found))} != found:
                    return "sizes-differ", f"the size of `{each.key}` does not fit"
                level = flat(level)
            if each.kind.dimensions and not _are_finite(level):
                return "not-finite", f"`{each.key}` holds a number that is not finite"
        return None

    def exact(self, typed: Any, read: Reader, constant_along: Sequence[str] = ()) -> Arguments:
        """By the body's names, from the struct of the wire type.

        A list, row or column that is constant along one of these dimensions is read as constant.
        """
        values = {}
        for each in self.all:
            given = getattr(typed, each.name)
            values[each.name] = value = each.build(given, read)
            if isinstance(read, Enclosing):
                continue  # An enclosure holds the symmetric and the constant readings too.
            if each.kind.is_symmetric and all(len(row) == len(given) for row in given):
                for j, i in combinations(range(len(given)), 2):
                    value[i][j] = value[j][i] if given[i][j] == given[j][i] else value[i][j]
            for axis, dimension in enumerate(each.kind.dimensions):
                if dimension in constant_along:
                    values[each.name] = _with_constants_kept(given, value, axis)
        for name, group in self._groups.items():
            values[name] = group(*map(values.pop, group._fields))
        return values

    def are_worth_enclosing(self, typed: Any) -> bool:
        lists = (getattr(typed, each.name) for each in self.all if can_be_enclosed(each.build))
        return any(count_entries(each) >= LONG for each in lists)

    @property
    def integers(self) -> tuple[str, ...]:
        """Those that are whole numbers, or lists of them."""
        shape = msgspec.inspect.type_info(self.wire)
        assert isinstance(shape, msgspec.inspect.StructType)
        return tuple(field.encode_name for field in shape.fields if _is_integer(field.type))

    def ways_to_simplify(self) -> list[Way]:
        return [self._with_defaults, self._shorter, plainer_numbers, self._plainer_reals]

    def _with_defaults(self, args: Arguments) -> Proposals:
        for each in self.all:
            if self._is_json and each.default is not NO_DEFAULT:
                yield {key: value for key, value in args.items() if key != each.key}

    def _shorter(self, args: Arguments) -> Proposals:
        lengths: dict[str, int] = {}
        for each in self.all:
            value = args.get(each.key)
            for dimension in each.kind.dimensions:
                if isinstance(value, list) and value:
                    lengths.setdefault(dimension, len(value))
                    value = value[0]
        for dimension, length in lengths.items():
            for gone in (range(2, length), range(4, length), *stretches(length)):
                yield self._without(args, dimension, gone)
        yield from shorter_lists(args, [each.key for each in self.all if not each.kind.dimensions])

    def _without(self, args: Arguments, dimension: str, gone: range) -> Arguments:
        return self.along(args, dimension, lambda items: items[: gone.start] + items[gone.stop :])

    def along(self, args: Arguments, dimension: str, change: Callable[[Json], Json]) -> Arguments:
        """With this change made to every list of this dimension."""

        def changed(value: Json, dimensions: tuple[str, ...]) -> Json:
            if dimension not in dimensions or not isinstance(value, list):
                return value
            items = change(value) if dimensions[0] == dimension else value
            return [changed(item, dimensions[1:]) for item in items] if dimensions[1:] else items

        given = (each for each in self.all if each.key in args)
        return args | {each.key: changed(args[each.key], each.kind.dimensions) for each in given}

    def _plainer_reals(self, args: Arguments) -> Proposals:
        for digits in (1, 2, 4):
            yield rounded(args, digits)
            yield from (args | {key: rounded(value, digits)} for key, value in args.items())
        for key, value in args.items():
            for plainer in islice(_with_one_plainer(value), 3 * MOST_ENTRIES_TO_SIMPLIFY):
                yield args | {key: plainer}


def count_entries(value: Json) -> int:
    if not isinstance(value, list):
        return 1
    while value and isinstance(value[0], list) and {list}.issuperset(map(type, value)):
        value = flat(value)
    return len(value)


def _with_constants_kept(given: list[Any], read: list[Any], axis: int) -> list[Any]:
    if axis:
        return [_with_constants_kept(*rows, axis - 1) for rows in zip(given, read, strict=True)]
    if given and isinstance(given[0], list):
        return transposed(_with_constants_kept(transposed(given), transposed(read), 1))
    return read[:1] * len(read) if len(set(given)) == 1 else read


def _with_one_plainer(value: Json) -> Iterator[Json]:
    if isinstance(value, float):
        yield from {0.0, 1.0, rounded(value, 1)} - {value}
    elif isinstance(value, list):
        for place, item in enumerate(value):
            yield from ([*value[:place], v, *value[place + 1 :]] for v in _with_one_plainer(item))


def _are_finite(entries: list[Json]) -> bool:
    if not (entries and isinstance(entries[0], float)):
        return True
    return math.isfinite(sum(entries)) or all(map(math.isfinite, entries))


def _is_integer(shape: msgspec.inspect.Type) -> bool:
    match shape:
        case msgspec.inspect.ListType(item_type=item):
            return isinstance(item, msgspec.inspect.IntType)
        case msgspec.inspect.UnionType(types=options):
            return any(map(_is_integer, options))
    return isinstance(shape, msgspec.inspect.IntType)
