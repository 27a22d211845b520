"""The 24 transpositions and inversions of sets of pitch classes, which are the notes 0 to 11.

A set is written as a mask: the sum of 2ᵏ over its notes k. Element n of the group adds n to each
note, and element 12 + n takes each note from n.
"""

from collections.abc import Iterable
from functools import cache
from typing import Annotated, NamedTuple

from flint import acb, fmpq
from msgspec import Meta

from ix_audit.kit import Answer, Draw, Kind, RealVector, Specifications, expect_one_of, expect_shape

operations = Specifications("ix_bracelet")
ELEMENT = "let element = |n: usize| ix_bracelet::DihedralElement::from_tn_tni(n as u8, n >= 12);"
SET = "let set = ix_bracelet::PcSet::new($mask as u16);"
SETS = "let sets = $masks.iter().map(|&mask| ix_bracelet::PcSet::new(mask as u16));"
FOR_EACH_SET = SETS + "\nlet answer: Vec<u16> = sets.map(|set| ${}(set).raw()).collect();"
EVERY_SET = [{"masks": list(range(4096))}]
MAJOR, MINOR = (0, 4, 7), (0, 3, 7)
MINOR_ROOTS = (0, 4, 9, 1, 5, 8)
"""Of the minor triads into which P, L, R, S, N and H turn C major."""


def notes_of(mask: int) -> list[int]:
    return [note for note in range(12) if mask >> note & 1]


def mask_of(notes: Iterable[int]) -> int:
    return sum({1 << note % 12 for note in notes})


def _moved(element: int, note: int) -> int:
    return (element + (note if element < 12 else -note)) % 12


def drawn_mask(draw: Draw) -> int:
    sampler = draw.sampler
    chords = (MAJOR, MINOR, (0, 4, 8), (0, 3, 6, 9), (0, 1, 4, 6), (0, 2, 4, 5, 7, 9, 11))
    match draw.structure({"chord": 4, "any": 4, "few notes": 2}, {"none or all": 0.5}):
        case "chord":
            return sampler.choice(images(mask_of(sampler.choice(chords))))
        case "few notes":
            return mask_of(sampler.sample(range(12), sampler.randint(1, 4)))
        case "none or all":
            return sampler.choice((0, 4095))
    return sampler.getrandbits(12)


Mask = Annotated[int, Meta(ge=0, lt=4096), Kind(drawn_mask)]
Masks = Annotated[list[Mask], Kind(lambda draw: [drawn_mask(draw) for _ in range(6)], "n")]
"""IX takes one set at a time, so a longer list would try nothing new."""
Elements = Annotated[
    list[Annotated[int, Meta(ge=0, lt=24)]],
    Kind(lambda draw: draw.sampler.sample(range(24), 6)),
]


class Group(NamedTuple):
    products: list[list[int]]
    inverses: list[int]
    orders: list[int]


@cache
def _product(g: int, h: int) -> int:
    """An element is known by where it sends the notes 0 and 1."""
    ends = [_moved(g, _moved(h, note)) for note in (0, 1)]
    return next(each for each in range(24) if [_moved(each, 0), _moved(each, 1)] == ends)


def _order(g: int, power: int) -> int:
    return 1 + _order(g, _product(g, power)) if power else 1


@operations.of(
    "dihedral::DihedralElement::compose",
    rust=f"""
        use ix_bracelet::Group;
        {ELEMENT}
        let number = |g: $DihedralElement| g.rotation as usize + 12 * g.reflected as usize;
        let all = $elements.iter().map(|&n| element(n));
        let row = |g: $DihedralElement| all.clone().map(|h| number(g.compose(&h))).collect();
        let products: Vec<Vec<usize>> = all.clone().map(row).collect();
        let inverses: Vec<usize> = all.clone().map(|g| number(g.inverse())).collect();
        let orders: Vec<u8> = all.map(|g| g.order()).collect();
    """,
    examples=[{"elements": list(range(24))}],
)
def group(elements: Elements) -> Group:
    return Group(
        [[_product(g, h) for h in elements] for g in elements],
        [next(h for h in range(24) if not _product(g, h)) for g in elements],
        [_order(g, g) for g in elements],
    )


@operations.of(
    "orbit::orbit",
    rust=f"""
        {SET}
        let sets = $orbit(set);
        let answer: Vec<u16> = sets.iter().map(|set| set.raw()).collect();
    """,
)
def images(mask: Mask) -> list[int]:
    """Under each element in turn."""
    mirrored = mask_of(-note for note in notes_of(mask))
    return [(each << n | each >> 12 - n) & 4095 for each in (mask, mirrored) for n in range(12)]


class Symmetries(NamedTuple):
    orbit_sizes: list[int]
    rotations: list[int]
    reflections: list[int]


@operations.of(
    "orbit::orbit_unique",
    rust=f"""
        use ix_bracelet::Action;
        {ELEMENT}
        {SETS}
        let fixing = |set, n| (n..n + 12).filter(|&n| element(n).apply(set) == set).count();
        let rotations: Vec<usize> = sets.clone().map(|set| fixing(set, 0)).collect();
        let reflections: Vec<usize> = sets.clone().map(|set| fixing(set, 12)).collect();
        let orbit_sizes: Vec<usize> = sets.map(|set| $orbit_unique(set).len()).collect();
    """,
    examples=EVERY_SET,
)
def symmetries(masks: Masks) -> Symmetries:
    """For each set, its number of images, and of the rotations and reflections that fix it."""
    orbits = list(map(images, masks))
    return Symmetries(
        [len(set(each)) for each in orbits],
        [each[:12].count(each[0]) for each in orbits],
        [each[12:].count(each[0]) for each in orbits],
    )


def prime_forms(orbit: list[int]) -> tuple[int, int, int]:
    """The first in dictionary order, as IX states it; Forte's, the most compact; and Rahn's."""
    by_notes = sorted(orbit, key=notes_of)
    return by_notes[0], min(by_notes, key=int.bit_length), min(orbit)


def _expect_prime_forms(masks: list[int], given: list[int], elements: int) -> None:
    expect_shape("the answer", given, len(masks))
    by_rule = [[prime_forms(images(mask)[:elements])[rule] for mask in masks] for rule in range(3)]
    expect_one_of("the prime forms", given, *by_rule)


@operations.of("prime_form::bracelet_prime_form", rust=FOR_EACH_SET.format, examples=EVERY_SET)
def bracelet(masks: Masks, answer: Answer[list[int]]) -> None:
    _expect_prime_forms(masks, answer.get(), 24)


@operations.of("prime_form::necklace_prime_form", rust=FOR_EACH_SET.format, examples=EVERY_SET)
def necklace(masks: Masks, answer: Answer[list[int]]) -> None:
    _expect_prime_forms(masks, answer.get(), 12)


@operations.of(
    "fourier::dft_magnitudes", rust=f"{SET}\nlet answer = $dft_magnitudes(set);", scale=12
)
def note_spectrum(mask: Mask) -> RealVector:
    notes = notes_of(mask)
    return [abs(sum((acb(fmpq(k * n, 6)).exp_pi_i() for n in notes), acb(0))) for k in range(7)]


@operations.of(
    "neo_riemannian::p",
    rust=f"""
        use ix_bracelet::neo_riemannian::{{h, l, n, r, s}};
        {SET}
        let parallel = $p(set);
        let moved = [parallel, l(set), r(set), s(set), n(set), h(set)];
        let answer: Vec<u16> = moved.iter().flatten().map(|set| set.raw()).collect();
    """,
    examples=lambda: [{"mask": mask} for mask in images(mask_of(MAJOR))],
)
def moves(mask: Mask) -> list[int]:
    """What P, L, R, S, N and H make of a major or minor triad. They commute with the group."""
    triads = images(mask_of(MAJOR))
    if mask not in triads:
        return []
    return [images(mask_of(root + n for n in MINOR))[triads.index(mask)] for root in MINOR_ROOTS]
