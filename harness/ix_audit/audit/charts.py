"""The data of the report's figures, which the modules supply."""

from contextlib import suppress

from ix_audit.audit.asking import Ask, NoValue
from ix_audit.audit.context import Context
from ix_audit.audit.results import Chart
from ix_audit.operations import OPERATIONS
from ix_audit.verdicts import answerer


def make_charts(context: Context) -> list[Chart]:
    """Those of the modules that this run has called, where the subject can answer for them."""
    ask = Ask(context.prober.interview)
    name = "IX" if answerer(context.subject.name) == "IX" else "subject"
    charts = []
    called = {OPERATIONS[op].module for op, _ in context.prober.interview.exchanges}
    for module in map(OPERATIONS.module, sorted(called)):
        for make in module.load(module.charts) if module.charts else ():
            with suppress(NoValue, LookupError):
                charts.append(make(ask, name))
    return charts
