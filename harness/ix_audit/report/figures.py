"""Charts as SVG."""

import io
from typing import Any

import matplotlib
import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import NullLocator, ScalarFormatter

from ix_audit.audit.results import Chart

_LARGEST_DRAWN = 1e100  # An axis that spans the doubles overflows.
_SUBJECT_COLOURS = ["#d55e00", "#0072b2", "#009e73"]
_STYLE: Any = {
    "svg.hashsalt": "ix-audit",  # The same ids in every run.
    "svg.fonttype": "none",
    "font.size": 9,
    "legend.fontsize": 8,
    "legend.columnspacing": 1,
    "axes.spines.top": False,
    "axes.spines.right": False,
}


def draw(chart: Chart) -> bytes:
    with matplotlib.rc_context():
        matplotlib.rcdefaults()
        matplotlib.rcParams.update(_STYLE)
        figure = Figure(figsize=(4.4, 3.2))
        axes = figure.add_axes((0.16, 0.23, 0.81, 0.66))
        colours = iter(_SUBJECT_COLOURS)
        for curve in chart.curves:
            y = np.array(curve.y, dtype=float)
            y[np.abs(y) > _LARGEST_DRAWN] = np.nan
            if curve.exact:
                axes.plot(curve.x, y, "--", color="#444444", linewidth=1, label=curve.label)
            else:
                axes.plot(curve.x, y, "o-", color=next(colours), markersize=3, label=curve.label)
        axes.set(xlabel=chart.x_label, ylabel=chart.y_label, xscale=chart.x_scale)
        axes.xaxis.set_major_formatter(ScalarFormatter())
        axes.xaxis.set_minor_locator(NullLocator())
        axes.set_title(chart.title, fontsize=10, y=1.02)
        lines = {str(line.get_label()): line for line in axes.get_lines()}
        axes.margins(y=0.12)
        figure.legend(lines.values(), lines, loc="lower center", ncols=len(lines), frameon=False)
        picture = io.BytesIO()
        figure.savefig(picture, format="svg", metadata={"Date": None, "Creator": None})
    return picture.getvalue()
