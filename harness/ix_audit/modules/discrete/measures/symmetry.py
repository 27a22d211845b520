"""The lessons' exhaustive checks of the group and of all 4,096 sets."""

from collections import Counter
from itertools import cycle, product

from ix_audit.audit.asking import Ask
from ix_audit.audit.measure import measure
from ix_audit.modules.discrete.symmetries import MAJOR, images, mask_of, notes_of, prime_forms

ELEMENTS, MASKS, TRIADS = list(range(24)), list(range(4096)), images(mask_of(MAJOR))


@measure()
def group_checks(ask: Ask, rule: str) -> dict[str, int]:
    """How often each law fails for IX's product, or for one of the lesson's two faulty rules."""
    group = ask("dihedral.group", elements=ELEMENTS)
    table = [list(row) for row in group["products"]]
    if rule == "one wrong entry":
        table[13][14] = 5
    elif rule == "sign of the second factor":
        for g, h in product(ELEMENTS, repeat=2):
            table[g][h] = (g + (h if h < 12 else -h)) % 12 + 12 * (g // 12 ^ h // 12)
    acted = {triad: ask("orbit.images", mask=triad) for triad in TRIADS}
    moved, triples = acted[TRIADS[0]], product(ELEMENTS, repeat=3)
    laws = [
        (table[g][inverse], table[inverse][g], table[0][g], table[g][0]) == (0, 0, g, g)
        for g, inverse in enumerate(group["inverses"])
    ]
    return {
        "associativity": sum(table[table[g][h]][f] != table[g][table[h][f]] for g, h, f in triples),
        "group_law": laws.count(False) + ({*ELEMENTS} != {gh for row in table for gh in row}),
        "action": sum(moved[table[g][h]] != acted[moved[h]][g] for g in ELEMENTS for h in ELEMENTS),
    }


@measure()
def classes(ask: Ask, op: str) -> list[int]:
    """The number of distinct prime forms with each number of notes."""
    sizes = Counter(mask.bit_count() for mask in set(ask(op, masks=MASKS)))
    return [sizes[size] for size in range(13)]


@measure()
def stabilisers(ask: Ask) -> dict[str, int | list[int]]:
    """The distinct products of a set's orbit and stabiliser, and the totals of fixed sets."""
    found = ask("orbit.symmetries", masks=MASKS)
    rows = zip(found["orbit_sizes"], found["rotations"], found["reflections"], strict=True)
    products = {size * (rotations + reflections) for size, rotations, reflections in rows}
    return {
        "products": sorted(products),
        "fixed": [sum(found["rotations"]), sum(found["reflections"])],
    }


@measure()
def spellings(ask: Ask) -> dict[str, int | list[int]]:
    """How many prime forms differ from Forte's and from Rahn's, and that of the class 4-10."""
    forms = ask("prime_form.bracelet", masks=MASKS)
    published = {form: prime_forms(images(form)) for form in set(forms)}
    return {
        "differences": [sum(k != each[rule] for k, each in published.items()) for rule in (1, 2)],
        "class_4_10": notes_of(forms[mask_of((0, 2, 3, 5))]),
    }


@measure()
def triad_cycles(ask: Ask) -> dict[str, int | list[int]]:
    """How many of the six moves undo themselves, and the cycles of PL, PR and RL from C major."""
    moves = {triad: ask("neo_riemannian.moves", mask=triad) for triad in TRIADS}

    def length(word: str) -> int:
        visited, letters = [TRIADS[0]], cycle(word)
        while (triad := moves[visited[-1]]["PLR".index(next(letters))]) not in visited:
            visited.append(triad)
        return len(visited)

    undone = [all(moves[moves[each][move]][move] == each for each in TRIADS) for move in range(6)]
    return {"involutions": sum(undone), "cycles": list(map(length, ("PL", "PR", "RL")))}
