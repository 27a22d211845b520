"""The steps of the lesson on gradients that compare several calls."""

from ix_audit.audit.asking import Ask
from ix_audit.audit.measure import measure
from ix_audit.calls import Json


@measure()
def difference_errors(ask: Ask, power: int) -> Json:
    """Of differences of the tape's x^power at 1, for the steps 1e-1 to 1e-12."""

    def tape(x: float) -> Json:
        program = [["mul", earlier, 0] for earlier in range(power - 1)]
        return ask(
            "autograd.backward", shapes=[[1]], entries=[x], program=program, divisor=1, seed=1
        )

    def f(x: float) -> Json:
        return tape(x)["values"][0]

    slope, steps = tape(1)["gradient"][0], [float(f"1e-{digits}") for digits in range(1, 13)]
    central = {h: abs((f(1 + h) - f(1 - h)) / (2 * h) - slope) for h in steps}
    forward = {h: abs((f(1 + h) - f(1)) / h - slope) for h in steps}
    return {
        "slope": slope,
        "central over h squared": [central[h] / h**2 for h in steps[:3]],
        "central for long steps": [central[h] for h in steps[:6]],
        "central for the shortest step": central[steps[-1]],
        "least central": min(central.values()),
        "best central step": min(steps, key=central.__getitem__),
        "forward over h": [forward[h] / h for h in steps[:3]],
        "best forward step": min(steps, key=forward.__getitem__),
        "least forward less least central": min(forward.values()) - min(central.values()),
    }


@measure()
def change_for_flat_targets(ask: Ask, inputs: Json) -> float:
    """The largest change of the gradient of w when a column of targets is written as a list."""
    column, flat = (
        ask("handler.autograd_run", tool="linear_regression", inputs=inputs | {"y": y})
        for y in (inputs["y"], [target for (target,) in inputs["y"]])
    )
    pairs = zip(column["gradients"]["w"], flat["gradients"]["w"], strict=True)
    return float(max(abs(a - b) for (a,), (b,) in pairs))
