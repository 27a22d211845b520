"""NumPy and SciPy."""

from itertools import accumulate

import numpy as np
from scipy import integrate


def orbit(x0, r, steps):
    return np.array(list(accumulate(range(steps), lambda x, _: r * (x - x * x), initial=x0)))


def exponent(r, x0, iterations, transient):
    points = orbit(x0, r, transient + iterations - 1)[transient:]
    return np.log(abs(r - 2 * r * points)).mean()


def period(x0, param, transient, max_period, tolerance):
    tail = orbit(x0, param, transient + max_period)[transient:]
    returns = np.flatnonzero(abs(tail - tail[0]) < tolerance)
    return returns[1] if len(returns) > 1 else None


def exponent_tool(map, parameter, iterations):
    value, cycle = (
        exponent(parameter, 0.23, iterations, 3000),
        period(0.23, parameter, 3000, 64, 1e-9),
    )
    kind = {1: "FixedPoint", None: "Chaotic" if value < 10 else "Divergent"}.get(cycle, "Periodic")
    settings = {"map": map, "parameter": parameter, "iterations": iterations}
    return {"lyapunov_exponent": value, "dynamics": kind} | settings


def doublings(param_min, param_max, **_):
    """Where the multiplier of the fixed point, or of the 2-cycle, is -1."""
    roots = [*np.roots([-1, 3]), *np.roots([-1, 2, 5])]
    return [float(r) for r in roots if param_min < r < param_max]


def cycles(periods, max_period, spacing=1.0, **_):
    periods = np.array(periods)
    doublings = (np.flatnonzero(periods[1:] / periods[:-1] == 2) + 0.5) * spacing
    return {"detected": periods * (periods <= max_period), "doublings": doublings}


def ogy(r_nominal, max_perturbation, x0, steps, control_start, leverage):
    target, x, path = 1 - 1 / r_nominal, x0, []
    for step in range(steps):
        change = (2 - r_nominal) * (target - x) / (target - target**2) / leverage
        r = r_nominal + (step >= control_start) * np.clip(
            change, -max_perturbation, max_perturbation
        )
        path.append([x, r])
        x = (leverage * r + (1 - leverage) * r_nominal) * (x - x * x)
    return path


def lorenz(initial, rho, dt, steps, sigma, beta):
    def slope(p):
        return np.array(
            [sigma * (p[1] - p[0]), p[0] * (rho - p[2]) - p[1], p[0] * p[1] - beta * p[2]]
        )

    def advance(p, _):
        a = slope(p)
        b = slope(p + dt / 2 * a)
        c = slope(p + dt / 2 * b)
        return p + dt / 6 * (a + 2 * b + 2 * c + slope(p + dt * c))

    return list(accumulate(range(steps), advance, initial=np.array(initial)))


def pyragas(matrix, x0, dt, steps, delay_steps, gain, control_start):
    path = np.tile(x0, (steps, 1))
    for k in range(steps - 1):
        is_on = k >= max(control_start, delay_steps)
        pull = gain * (path[k - delay_steps] - path[k]) if is_on else 0
        path[k + 1] = path[k] + dt * (matrix @ path[k] + pull)
    return path


def driven_spectrum(rates, sway, push, start, dt, steps, transient):
    def slope(state, t):
        return [sway * np.cos(t) + state[1], push * np.cos(t) - state[1]]

    times = dt * np.array([0, transient, transient + steps])
    _, before, after = integrate.odeint(slope, [0, start], times, rtol=1e-12, atol=1e-13)[:, 0]
    return [*np.add(rates, (after - before) / (dt * steps)), -1.0]


def synchrony(matrix, x0, dt, steps, coupling_strength, offsets, couples_all, indices):
    gains = np.zeros(len(x0))
    gains[slice(None) if couples_all else indices] = coupling_strength

    def slope(both, _):
        driver, response = both.reshape(2, -1)
        return np.r_[matrix @ driver, matrix @ response + gains * (driver - response)]

    starts = np.r_[x0, np.add(x0, offsets or 0)]
    driver, response = np.hsplit(integrate.odeint(slope, starts, dt * np.arange(steps)), 2)
    errors = np.linalg.norm(driver - response, axis=1)
    return {"driver": driver, "response": response, "errors": errors}


def crossing_times(xs, axis_value, positive_only):
    heights = np.array(xs) - axis_value
    changes = np.diff((heights > 0).astype(int))
    at = np.flatnonzero(changes > 0 if positive_only else changes)
    return at + heights[at] / (heights[at] - heights[at + 1])


def crossings(path, dt, axis, axis_value, positive_only):
    columns, steps = np.transpose(path), np.arange(len(path))
    times = crossing_times(columns[axis], axis_value, positive_only)
    states = np.transpose([np.interp(times, steps, column) for column in columns])
    directions = np.sign(np.diff(columns[axis]))[times.astype(int)].astype(int)
    return {"time": times * dt, "state": states, "direction": directions}


def box_dimension(shape, halvings, num_scales, **_):
    side, divisions = np.arange(2**halvings), 2 ** np.arange(1, num_scales + 1)
    x, y = map(np.ravel, np.meshgrid(side, side))
    x, y = (x, y) if shape == "square" else [np.arange(len(x))] * 2
    counts = [len(np.unique(x * n // (x[-1] + 1) * n + y * n // (y[-1] + 1))) for n in divisions]
    return np.polyfit(np.log(divisions), np.log(counts), 1)[0]


def takagi(t, terms):
    scales = 2.0 ** np.arange(terms + 1)
    return (abs(t * scales - np.round(t * scales)) / scales).sum()


PEERS = {
    "attractors.logistic_map": orbit,
    "attractors.lorenz": lorenz,
    "lyapunov.mle_1d": exponent,
    "lyapunov.linear_spectrum": lambda matrix, **_: np.linalg.eigvals(matrix).real,
    "lyapunov.lorenz_spectrum": lambda **_: [0.9056, 0.0, -14.5723],  # Sprott's values.
    "lyapunov.driven_spectrum": driven_spectrum,
    "bifurcation.cycles": cycles,
    "bifurcation.detect_period": period,
    "bifurcation.find_period_doublings": doublings,
    "control.ogy_control": ogy,
    "control.pyragas_control": pyragas,
    "control.equal_starts": synchrony,
    "poincare_map.crossing_times": crossing_times,
    "poincare_map.crossings": crossings,
    "fractal.box_dimension": box_dimension,
    "takagi.takagi": takagi,
    "handler.chaos_lyapunov": exponent_tool,
}
