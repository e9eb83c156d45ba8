"""The look that the report's charts share."""

import base64
import io
from collections.abc import Callable
from typing import Any

from matplotlib import style, ticker
from matplotlib.axes import Axes
from matplotlib.figure import Figure

# Okabe and Ito's colours, which stay apart for the colour-blind.
COLOURS = "#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000", "#999933"
GREY = "#8b949e"

WIDE, HALF = 11.0, 5.4  # inches

_STYLE: Any = {
    "svg.fonttype": "none",
    "svg.hashsalt": "gemm-tuner",
    "text.parse_math": False,  # a name may hold a dollar sign
    "font.size": 9.5,
    "font.sans-serif": ["Helvetica", "Arial", "Liberation Sans", "DejaVu Sans"],
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": GREY,
    "axes.grid": True,
    "axes.axisbelow": True,
    "grid.color": "#e9ecef",
    "legend.frameon": False,
}


def picture(
    draw: Callable[[Axes], None], width: float, height: float = 3.6, columns: int = 6
) -> str:
    """As the address of an SVG image, which holds its own data."""
    with style.context(["default", _STYLE]):
        figure = Figure((width, height), layout="constrained")
        draw(axes := figure.add_subplot())
        if axes.get_legend_handles_labels()[1]:
            figure.legend(loc="outside upper left", ncols=columns, columnspacing=1)
        figure.savefig(svg := io.BytesIO(), format="svg", metadata={"Date": None, "Creator": None})
    return f"data:image/svg+xml;base64,{base64.b64encode(svg.getvalue()).decode()}"


def logarithmic(axes: Axes, which: str) -> None:
    """Once the data are drawn. It spans a decade or more, so that it has ticks to read."""
    for letter in which:
        axes.set(**{f"{letter}scale": "log"})
        axis = getattr(axes, f"{letter}axis")
        low, high = axis.get_view_interval()
        if (short := 10 * low / high) > 1:
            axes.set(**{f"{letter}lim": (low / short**0.5, high * short**0.5)})
        steps = (1, 2, 5) if high / low < 1000 else (1,)
        axis.set_major_locator(ticker.LogLocator(subs=steps, numticks=12))
        axis.set_major_formatter(ticker.FuncFormatter(lambda value, _: compact(value)))
        axis.set_minor_locator(ticker.NullLocator())


def compact(value: float) -> str:
    return f"{value:g}" if value < 1000 else str(ticker.EngFormatter(sep="")(value))


def significant(value: float | None) -> str:
    """Three digits or more, and never a zero for what is not one."""
    if value is None:
        return ""
    return f"{value:.3g}" if 0 < value < 1 else f"{value:,.{2 - (value >= 10) - (value >= 100)}f}"
