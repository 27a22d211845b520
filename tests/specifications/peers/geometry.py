import gudhi
import numpy as np
from scipy.optimize import linear_sum_assignment
from scipy.spatial.distance import pdist
from scipy.spatial.transform import Rotation, Slerp


def rotation(q):
    return Rotation.from_quat(q, scalar_first=True)


def quaternion(turn):
    return turn.as_quat(scalar_first=True)


def about(axis, angle):
    return Rotation.from_rotvec(np.divide(axis, np.linalg.norm(axis)) * angle)


def axis_and_angle(turn):
    angle = turn.magnitude()
    return {"axis": turn.as_rotvec() / angle if angle > 1e-100 else [1.0, 0, 0], "angle": angle}


def blend(first, second, t):
    return quaternion(Slerp([0, 1], Rotation.concatenate([first, second]))(t))


def named(values, names="wxyz"):
    return dict(zip(names, values, strict=True))


def angles(order, q):
    return named(rotation(q).as_euler(order), ("roll", "pitch", "yaw"))


def hamilton(q, other):
    w, x, y, z = q
    return np.dot([[w, -x, -y, -z], [x, w, -z, y], [y, z, w, -x], [z, -y, x, w]], other)


def line_distance(a, b, c, d):
    directions, gap = np.transpose([np.subtract(b, a), np.subtract(d, c)]), np.subtract(c, a)
    directions /= np.linalg.norm(directions, axis=0)
    return np.linalg.norm(directions @ np.linalg.lstsq(directions, gap)[0] - gap)


def rotation_tool(operation, **args):
    turn = about(args["axis"], args["angle"]) if "axis" in args else None
    match operation:
        case "slerp":
            return named(blend(turn, about(args["axis2"], args["angle2"]), args["t"]))
        case "quat_to_euler":
            found = angles("XYZ", args["quaternion"])
            return found | {"gimbal_lock": abs(np.cos(found["pitch"])) < 1e-5}
        case "rotate_point":
            return {"rotated_point": turn.apply(args["point"])}
        case "rotation_matrix":
            return {
                "matrix": turn.as_matrix(),
                "valid": True,
                "quaternion": named(quaternion(turn)),
            }
        case "euler_to_quat":
            turn = Rotation.from_euler("XYZ", [args["roll"], args["pitch"], args["yaw"]])
    return named(quaternion(turn)) | {"norm": 1.0}


def bars(points, max_dim, max_radius=np.inf):
    tree = gudhi.RipsComplex(points=points, max_edge_length=max_radius).create_simplex_tree(
        max_dim + 1
    )
    tree.compute_persistence(homology_coeff_field=2, persistence_dim_max=True)
    return [tree.persistence_intervals_in_dimension(dim).tolist() for dim in range(max_dim + 1)]


def betti(points, max_dim, radius):
    return [sum(b <= radius < d for b, d in each) for each in bars(points, max_dim)]


def topo_tool(operation, points, max_dim=1, max_radius=2.0, radius=None, n_steps=50):
    if operation == "betti_at_radius":
        return {"betti_numbers": betti(points, max_dim, radius), "radius": radius}
    if operation == "betti_curve":
        radii = np.arange(1, n_steps + 1) * pdist(points).max() / n_steps
        curve = [{"radius": r, "betti": betti(points, max_dim, r)} for r in radii]
        return {"curve": curve, "n_steps": n_steps}
    diagrams = [
        {"dimension": dim, "pairs": [named(bar, ("birth", "death")) for bar in each]}
        for dim, each in enumerate(bars(points, max_dim, max_radius))
    ]
    return {"diagrams": diagrams, "max_dim": max_dim, "max_radius": max_radius}


def bottleneck(first, second):
    """GUDHI is asked for 12 decimals, so the others are rounded away."""
    return round(gudhi.bottleneck_distance(first, second, 1e-12), 11)


def wasserstein(first, second, p):
    n, m = len(first), len(second)
    costs = np.zeros((n + m, n + m))
    costs[:n, :m] = np.abs(np.array(first)[:, None] - second).max(axis=2)
    costs[:n, m:], costs[n:, :m] = np.diff(first) / 2, np.diff(second).T / 2
    return (costs[linear_sum_assignment(costs**p)] ** p).sum() ** (1 / p)


PEERS = {
    "axis_angle.to_quaternion": lambda axis, angle: quaternion(about(axis, angle)),
    "axis_angle.from_quaternion": lambda q: axis_and_angle(rotation(q)),
    "axis_angle.from_rotation_matrix": lambda m: axis_and_angle(Rotation.from_matrix(m)),
    "quaternion.mul": hamilton,
    "quaternion.inverse": lambda q: np.multiply(q, [1, -1, -1, -1]) / np.dot(q, q),
    "quaternion.rotate_point": lambda q, point: rotation(q).apply(point),
    "quaternion.to_rotation_matrix": lambda q: rotation(q).as_matrix(),
    "rotation_matrix.to_quaternion": lambda m: quaternion(Rotation.from_matrix(m)),
    "slerp.slerp": lambda q0, q1, t: blend(rotation(q0), rotation(q1), t),
    "dual_quaternion.transform_point": lambda first_q, first_shift, q, shift, point: (
        rotation(q).apply(rotation(first_q).apply(point) + first_shift) + shift
    ),
    "plucker.closest_distance": line_distance,
    "euler.to_quaternion": lambda roll, pitch, yaw, order: quaternion(
        Rotation.from_euler(order, [roll, pitch, yaw])
    ),
    "euler.from_quaternion": angles,
    "euler.round_trip": lambda q: {
        "angles": (turns := rotation(q).as_euler("ZYX")),
        "restored": quaternion(Rotation.from_euler("ZYX", turns)),
    },
    "euler.gimbal_lock_check": lambda pitch: abs(abs(pitch) - np.pi / 2) < 1e-5,
    "handler.rotation": rotation_tool,
    "pointcloud.persistence_from_points": lambda points, max_dim, max_radius: {
        "dimension": list(range(max_dim + 1)),
        "pairs": bars(points, max_dim, max_radius),
    },
    "pointcloud.betti_at_radius": betti,
    "handler.topo": topo_tool,
    "persistence.bottleneck_distance": bottleneck,
    "persistence.wasserstein_distance": wasserstein,
}
# Sending every bar to the diagonal is one matching, and GUDHI's answer now and then costs more.
SHOWN_WRONG = {
    "persistence.bottleneck_distance": lambda args, answer: (
        answer > 1.001 * np.diff(args["first"] + args["second"]).max() / 2
    )
}
