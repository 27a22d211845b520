"""SciPy's minimisers, and plain NumPy."""

import numpy as np
from scipy import optimize


def objective(weights, centres, valley, offset):
    def f(x):
        bends = np.sum((x[1:] - x[:-1] ** 2) ** 2)
        return offset + np.dot(weights, (x - centres) ** 2) + valley * bends

    return f


def central(f, x, step):
    return np.array([f(x + h) - f(x - h) for h in step * np.eye(len(x))]) / (2 * step)


def complex_step(f, x):
    return np.array([f(x + h).imag for h in 1e-30j * np.eye(len(x))]) * 1e30


def numerical_hessian(x, epsilon, **terms):
    return central(lambda at: central(objective(**terms), at, epsilon), np.array(x), epsilon)


def derivative(x, epsilon, weights, centres, valley, offset):
    return central(objective(weights[:1], centres[:1], 0, offset), np.array(x[:1]), epsilon)[0]


def stepper(method, rate, momentum, point, betas=()):
    """A function of the gradient that moves the point in place."""
    first, second = betas or (0.9, 0.999)
    state = {"velocity": 0, "square": 0, "count": 0}

    def step(slope):
        state["count"] += 1
        if method == "adam":
            state["velocity"] = first * state["velocity"] + (1 - first) * slope
            state["square"] = second * state["square"] + (1 - second) * slope**2
            unit = np.sqrt(state["square"] / (1 - second ** state["count"])) + 1e-8
            point[:] -= rate * state["velocity"] / (1 - first ** state["count"]) / unit
        else:
            state["velocity"] = momentum * (method == "momentum") * state["velocity"] + slope
            point[:] -= rate * state["velocity"]
        return point.copy()

    return step


def steps(method, rate, momentum, gradients, betas):
    step = stepper(method, rate, momentum, np.zeros(len(gradients[0])), betas)
    return list(map(step, np.array(gradients)))


def run_of(f, point, iterations, converged):
    return {
        "best_params": point,
        "best_value": f(point),
        "iterations": iterations,
        "converged": converged,
    }


def minimize(start, method, rate, momentum, max_iterations, tolerance, **terms):
    f, path = objective(**terms), [np.array(start)]
    step, converged = stepper(method, rate, momentum, np.array(start)), False
    while len(path) <= max_iterations and not converged and np.abs(path[-1]).max() < 1e30:
        slope = complex_step(f, path[-1])
        path.append(step(slope))
        converged = np.linalg.norm(slope) < tolerance
    return run_of(f, min(path, key=f), len(path) - 1, converged) | {"last": path[-1]}


def swarm(lo, hi, max_iterations, seed, particles, **terms):
    f, start = objective(**terms), np.full(len(terms["weights"]), (lo + hi) / 2)
    point = optimize.minimize(f, start, bounds=[(lo, hi)] * len(start)).x
    return run_of(f, point, max_iterations, False) | {"least": f(point)}


def annealing(start, cooling, alpha, initial_temp, min_temp, max_iterations, seed, **terms):
    f, k = objective(**terms), np.arange(max_iterations)
    shares = {
        "exponential": alpha**k,
        "linear": 1 / (1 + alpha * k),
        "logarithmic": 1 / np.log(np.where(k, 1 + k, np.e)),
    }
    warm = int(np.cumprod(initial_temp * shares[cooling] >= min_temp).sum())
    point = optimize.minimize(f, start, method="L-BFGS-B").x
    return run_of(f, point, warm, warm < max_iterations) | {"least": f(point)}


def equilibrium(temperature, stride, seed):
    generator, held, tried = np.random.default_rng(seed), 0.0, []
    for step, luck in zip(
        generator.normal(0, stride, 20_000), generator.exponential(size=20_000), strict=True
    ):
        tried.append((held + step) ** 2)
        held += step * (tried[-1] - held**2 < luck)
    return np.mean(tried)


def benchmark(function, dimensions, method, max_iter):
    f = {
        "sphere": lambda x: x @ x,
        "rosenbrock": optimize.rosen,
        "rastrigin": lambda x: np.sum(x * x + 10 - 10 * np.cos(2 * np.pi * x)),
    }[function]
    found = optimize.minimize(f, np.full(dimensions, 5.0), options={"maxiter": max_iter})
    return run_of(f, found.x, found.nit, found.success) | {"method": method, "function": function}


def backward(shapes, entries, program, divisor, seed):
    def last(values):
        ends = np.cumsum([int(np.prod(shape)) for shape in shapes])
        tensors = list(map(np.reshape, np.split(values, ends[:-1]), shapes))
        for step, first, second in program:
            a, b = tensors[first], tensors[second]
            tensors.append(np.asarray(STEPS[step](a, divisor if step == "div_scalar" else b)))
        return tensors[-1]

    result = last(np.array(entries))
    gradient = complex_step(lambda values: seed * last(values).sum(), np.array(entries))
    return {"values": result.ravel(), "gradient": gradient, "sizes": [result.shape, *shapes]}


STEPS = {
    "add": np.add,
    "sub": np.subtract,
    "mul": np.multiply,
    "matmul": np.matmul,
    "div_scalar": np.divide,
    "sum": lambda a, _: a.sum(),
    "mean": lambda a, _: a.mean(),
    "variance": lambda a, _: np.mean((a - a.mean()) ** 2),
}


def differentiable_tool(tool, x, target, upstream, mode):
    gaps = np.subtract(x, np.mean(x) if tool == "variance" else target)
    output, slopes = (
        (np.mean(x), np.ones(len(x))) if tool == "mean" else (np.mean(gaps**2), 2 * gaps)
    )
    return {"output": output, "gradient": upstream * slopes / len(x), "nodes": 0}


def autograd_run(tool, inputs):
    x = np.array(inputs["x"])
    if tool == "stats_variance":
        forward, gradients = {"variance": x.var()}, {"x": 2 * (x - x.mean()) / x.size}
    else:
        w, b = np.array(inputs["w"]), np.array(inputs["b"])
        y_hat = x @ w + b.item()
        gaps = y_hat - np.reshape(inputs["y"], y_hat.shape)
        slopes, forward = 2 * gaps / len(x), {"y_hat": y_hat, "loss": np.mean(gaps**2)}
        gradients = {
            "x": np.outer(slopes, w),
            "w": x.T @ slopes,
            "b": np.full(b.shape, slopes.sum()),
        }
    return {"tool": tool, "forward": forward, "gradients": gradients}


PEERS = {
    "gradient.steps": steps,
    "gradient.minimize": minimize,
    "pso.swarm": swarm,
    "annealing.annealing": annealing,
    "annealing.equilibrium": equilibrium,
    "calculus.numerical_gradient": lambda x, epsilon, **terms: central(
        objective(**terms), np.array(x), epsilon
    ),
    "calculus.numerical_hessian": numerical_hessian,
    "calculus.derivative": derivative,
    "autograd.backward": backward,
    "autograd.tool": differentiable_tool,
    "handler.optimize": benchmark,
    "handler.autograd_run": autograd_run,
}
UNJUDGED = {
    "autograd.tool": {"nodes": "How a tape is laid out is IX's own choice."},
}
