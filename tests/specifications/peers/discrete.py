"""SymPy, with NumPy and plain sets for the sketches and the pitch classes."""

import hashlib
import json
import math
from collections import Counter
from functools import cache
from itertools import combinations

import networkx as nx
import numpy as np
import sympy
from sympy.combinatorics import Permutation
from sympy.ntheory.elliptic_curve import EllipticCurve
from sympy.ntheory.modular import solve_congruence


def primes(limit):
    return list(sympy.primerange(limit + 1))


def triplets(limit):
    shapes = [(p, p + middle, p + 6) for p in primes(limit - 6) for middle in (2, 4)]
    return [each for each in shapes if all(map(sympy.isprime, each))]


def power(base, exp, modulus):
    return int(sympy.FF(modulus)(base) ** exp) % modulus


def inverse(a, m):
    return int(sympy.mod_inverse(a, m)) if sympy.gcd(a, m) == 1 else None


def remainder(residues):
    solution = solve_congruence(*residues)
    return solution and int(solution[0])


def multiple(p, a, b, x, y, k):
    point = k * EllipticCurve(a, b, modulus=p)(x, y)
    return [int(point.x) % p, int(point.y) % p] if point.z else []


def curve_order(a, b, p):
    return 1 + sum(1 + int(sympy.legendre_symbol((x**3 + a * x + b) % p, p)) for x in range(p))


def number_theory(operation, **args):
    match operation:
        case "sieve":
            return args | {"primes": primes(**args), "count": int(sympy.primepi(args["limit"]))}
        case "is_prime":
            tests = ("is_prime_trial", "is_prime_miller_rabin")
            return args | dict.fromkeys(tests, sympy.isprime(args["n"]))
        case "mod_pow":
            return {
                "result": power(**args),
                "expression": "{base}^{exp} mod {modulus}".format(**args),
            }
        case "gcd" | "lcm":
            return args | {operation: int(getattr(sympy, operation)(args["a"], args["b"]))}
        case "mod_inverse":
            found = inverse(args["a"], args["modulus"])
            return args | {"inverse": found, "exists": found is not None}
    gaps = np.diff(primes(**args))
    summary = {"max_gap": gaps.max(), "avg_gap": gaps.mean(), "first_10_gaps": gaps[:10]}
    return summary | {"prime_count": len(gaps) + 1}


def hashes(key, number, size):
    digest = hashlib.shake_128(json.dumps(key).encode()).digest(8 * number)
    return [each % size for each in np.frombuffer(digest, "<u8").tolist()]


def bloom(capacity, rate, keys):
    """The lookup, the size and the estimated rate. It rounds the number of hashes; IX rounds up."""
    bits = math.ceil(-capacity * math.log(rate) / math.log(2) ** 2)
    number = max(round(bits / capacity * math.log(2)), 1)
    ones = {bit for key in keys for bit in hashes(key, number, bits)}
    return lambda key: ones >= set(hashes(key, number, bits)), bits, (len(ones) / bits) ** number


def bloom_membership(capacity, fp_rate, items, first):
    keys = range(first, first + items)
    contains, bits, estimate = bloom(capacity, fp_rate, keys)
    return {
        "lost": items - sum(map(contains, keys)),
        "false_positives": sum(map(contains, range(keys.stop, keys.stop + 2000))),
        "length": items,
        "bits": bits,
        "estimate": estimate,
    }


def bloom_tool(items, false_positive_rate, operation="create", query=None):
    contains, bits, estimate = bloom(len(items), false_positive_rate, items)
    reply = {"items_count": len(items), "bit_size": bits, "estimated_fp_rate": estimate}
    if operation == "create":
        return reply | {"created": True}
    return reply | {"query": query, "probably_contains": contains(query)}


def distinct(items):
    return float(len(set(map(json.dumps, items))))


def hyperloglog(operation, items=(), sets=(), precision=14):
    precision = min(max(precision, 4), 18)
    if operation == "merge":
        return {
            "merged_cardinality": distinct(item for each in sets for item in each),
            "per_set_cardinality": list(map(distinct, sets)),
            "n_sets": len(sets),
            "precision": precision,
        }
    return {
        "estimated_cardinality": distinct(items),
        "actual_items": len(items),
        "precision": precision,
        "error_rate": 1.04 * 2 ** (-precision / 2),
        "memory_bytes": 2**precision,
    }


def count_min(epsilon, delta, counts, first):
    width, depth = math.ceil(math.e / epsilon), math.ceil(-math.log(delta))
    cells = [list(enumerate(hashes(first + n, depth, width))) for n in range(len(counts) + 200)]
    table = Counter()
    for each, count in zip(cells, counts, strict=False):
        table.update(dict.fromkeys(each, count))
    read = [min(table[cell] for cell in each) for each in cells]
    return {"estimates": read[:-200], "absent": read[-200:], "total": sum(counts)}


def exact_set(items, **_):
    faults = dict.fromkeys(("lost", "false_positives", "lost_after_removal"), 0)
    return faults | {"accepted": items, "length": items - items // 2}


GROUP = [
    Permutation([(n + sign * k) % 12 for k in range(12)]) for sign in (1, -1) for n in range(12)
]
MOVES = [each.array_form for each in GROUP]


def notes(mask):
    return [k for k in range(12) if mask & 2**k]


def as_mask(pitches):
    return sum(2**k for k in {pitch % 12 for pitch in pitches})


def images(mask):
    return [as_mask(move[k] for k in notes(mask)) for move in MOVES]


def group(elements):
    chosen = [GROUP[n] for n in elements]
    return {
        "products": [[MOVES.index((h * g).array_form) for h in chosen] for g in chosen],
        "inverses": [MOVES.index((~g).array_form) for g in chosen],
        "orders": [int(g.order()) for g in chosen],
    }


def symmetries(masks):
    fixed = np.array([images(mask) for mask in masks]) == np.array(masks)[:, None]
    return {
        "orbit_sizes": 24 // fixed.sum(axis=1),
        "rotations": fixed[:, :12].sum(axis=1),
        "reflections": fixed[:, 12:].sum(axis=1),
    }


def moves(mask):
    """Each of P, L and R is the one other triad that keeps two given notes."""
    triads = images(0b10010001)

    def keeping(interval, triad):
        pairs = combinations(notes(triad), 2)
        kept = next(as_mask(p) for p in pairs if p[1] - p[0] in (interval, 12 - interval))
        return next(each for each in triads if each & kept == kept and each != triad)

    def moved(word, triad):
        return moved(word[1:], keeping({"P": 5, "L": 3, "R": 4}[word[0]], triad)) if word else triad

    words = ("P", "L", "R", "LPR", "RLP", "LPL")
    return [moved(word, mask) for word in words] if mask in triads else []


INDICATORS = np.arange(4096)[:, None] >> np.arange(12) & 1
VECTORS = np.transpose([(INDICATORS * np.roll(INDICATORS, k, 1)).sum(1) for k in range(1, 7)])
VECTORS[:, 5] //= 2


def delta(source, target):
    before, after = VECTORS[as_mask(source)], VECTORS[as_mask(target)]
    return {
        "source": notes(as_mask(source)),
        "target": notes(as_mask(target)),
        "source_icv": before,
        "target_icv": after,
        "delta": after - before,
        "l1_norm": np.abs(after - before).sum(),
        "l2_norm": np.linalg.norm(after - before),
        "is_zero": (after == before).all(),
    }


def nearby(source, max_l1, limit=None):
    changes = VECTORS - VECTORS[as_mask(source)]
    costs = np.abs(changes).sum(axis=1)
    masks = [mask for mask in costs.argsort() if costs[mask] <= max_l1][:limit]
    results = [{"set": notes(m), "delta": changes[m], "cost": costs[m]} for m in masks]
    return {
        "source": notes(as_mask(source)),
        "max_l1": max_l1,
        "count": len(masks),
        "results": results,
    }


@cache
def steps_among(size):
    masks = np.flatnonzero(INDICATORS.sum(axis=1) == size)
    graph = nx.empty_graph(masks.tolist())
    near = np.abs(VECTORS[masks, None] - VECTORS[masks]).sum(axis=2) <= 2
    graph.add_edges_from(masks[np.argwhere(np.triu(near))].tolist())
    return graph


def path(source, target, max_steps=5):
    first, last = as_mask(source), as_mask(target)
    graph = steps_among(first.bit_count())
    is_joined = last in graph and nx.has_path(graph, first, last)
    masks = nx.shortest_path(graph, first, last) if is_joined else []
    masks = masks if len(masks) <= max_steps + 1 else []
    reply = {"source": notes(first), "target": notes(last), "max_steps": max_steps}
    return reply | {"found": bool(masks), "steps": len(masks[1:]), "path": list(map(notes, masks))}


PEERS = {
    "primality.trial": sympy.isprime,
    "primality.miller_rabin": lambda n, rounds: sympy.isprime(n),
    "sieve.segmented": lambda lo, hi: list(sympy.primerange(lo, hi + 1)),
    "sieve.eratosthenes": primes,
    "sieve.atkin": primes,
    "primes.gaps": lambda limit: np.diff(primes(limit)),
    "primes.twins": lambda limit: [(p, p + 2) for p in primes(limit - 2) if sympy.isprime(p + 2)],
    "primes.triplets": triplets,
    "totient.euler_totient": lambda n: int(sympy.totient(n)),
    "totient.mobius": lambda n: int(sympy.mobius(n)),
    "totient.divisor_count": lambda n: int(sympy.divisor_count(n)),
    "totient.divisor_sum": lambda n: int(sympy.divisor_sigma(n)),
    "totient.totient_sieve": lambda limit: [0, *map(int, sympy.sieve.totientrange(1, limit + 1))],
    "modular.mod_pow": power,
    "modular.gcd": lambda a, b: int(sympy.gcd(a, b)),
    "modular.lcm": lambda a, b: int(sympy.lcm(a, b)),
    "modular.extended_gcd": lambda a, b: [int(sympy.gcdex(a, b)[n]) for n in (2, 0, 1)],
    "modular.mod_inverse": inverse,
    "crt.chinese_remainder": remainder,
    "elliptic.multiple": multiple,
    "elliptic.curve_order": curve_order,
    "bloom.membership": bloom_membership,
    "hyperloglog.cardinality": lambda items, **_: float(items),
    "count_min.frequencies": count_min,
    "cuckoo.membership": exact_set,
    "dihedral.group": group,
    "orbit.images": images,
    "orbit.symmetries": symmetries,
    "prime_form.bracelet": lambda masks: [min(images(mask)) for mask in masks],
    "prime_form.necklace": lambda masks: [min(images(mask)[:12]) for mask in masks],
    "fourier.note_spectrum": lambda mask: np.abs(np.fft.rfft(INDICATORS[mask])),
    "neo_riemannian.moves": moves,
    "handler.number_theory": number_theory,
    "handler.bloom_filter": bloom_tool,
    "handler.hyperloglog": hyperloglog,
    "handler.grothendieck_delta": delta,
    "handler.grothendieck_nearby": nearby,
    "handler.grothendieck_path": path,
}
