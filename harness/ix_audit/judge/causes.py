"""The conditions of the input under which a divergence can arise. The names are stable."""

from ix_audit.operations import modules

UNEXPLAINED = "unexplained"
MALFORMED_PARAMETER = "malformed-parameter"
INTEGRAL_FLOAT = "integral-float"


def all_causes() -> dict[str, str]:
    causes = {
        UNEXPLAINED: "No known condition of the input accounts for the error.",
        MALFORMED_PARAMETER: "A tool's parameter is missing or of the wrong type.",
        INTEGRAL_FLOAT: "A tool's integer parameter is written with a decimal point, as in 5.0.",
    }
    for module in modules():
        if module.causes:
            causes |= module.load(module.causes)
    return causes
