"""The reports' figures, each as an SVG image in a data URI."""

import base64
import io
import warnings
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import cycle

try:
    import matplotlib
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure
except ImportError:
    raise ImportError(
        'Reports need matplotlib. In a checkout, run: pip install ".[report]"'
    ) from None

BLUE, ORANGE, GREY = "#1f6fb2", "#d1620a", "#c4c9cf"
STYLE = {
    # Names come from the user's data: `$` is no formula, and the browser has fonts for any script.
    "text.parse_math": False,
    "svg.fonttype": "none",
    "svg.hashsalt": "report",
    "font.size": 9,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "legend.frameon": False,
}


@contextmanager
def _drawing(width: float, height: float, output: io.BytesIO) -> Iterator[Axes]:
    with matplotlib.rc_context(STYLE), warnings.catch_warnings():  # type: ignore[arg-type]
        warnings.filterwarnings("ignore", "Glyph .* missing from")
        figure = Figure(figsize=(width, height))
        yield figure.subplots()
        figure.savefig(output, format="svg", bbox_inches="tight", metadata={"Date": None})


def _data_uri(svg: io.BytesIO) -> str:
    return "data:image/svg+xml;base64," + base64.b64encode(svg.getvalue()).decode()


def reliability(curves: Mapping[str, Sequence[Mapping[str, float]]]) -> str:
    """curves: For each kind of prediction, the bins of `calibration`."""
    with _drawing(4.4, 4, svg := io.BytesIO()) as axes:
        axes.plot([0, 1], [0, 1], color=GREY, linestyle="--", label="Perfectly calibrated")
        for (name, bins), colour in zip(curves.items(), (BLUE, ORANGE), strict=False):
            if bins:
                x, y, n = ([b[key] for b in bins] for key in ("confidence", "accuracy", "count"))
                axes.plot(x, y, color=colour, label=name)
                axes.scatter(x, y, [8 + 200 * count / sum(n) for count in n], color=colour)
        axes.set(xlabel="Stated probability", ylabel="Share that is right")
        axes.legend(loc="upper left")
    return _data_uri(svg)


def f1_against_recall(points: Mapping[str, tuple[float, float]], unconstrained: float) -> str:
    """points: Each method's schema recall and slot F1."""
    with _drawing(5.4, 3.8, svg := io.BytesIO()) as axes:
        axes.axhline(100 * unconstrained, color=GREY, linestyle="--", label="Unconstrained")
        for (name, (recall, f1)), marker in zip(points.items(), cycle("osD^vPX*<>")):
            axes.scatter(100 * recall, 100 * f1, 45, marker=marker, label=name, alpha=0.85)
        axes.set(xlabel="Schema recall", ylabel="Slot F1")
        axes.legend(loc="center left", bbox_to_anchor=(1, 0.5))
    return _data_uri(svg)


def gains(by_domain: Mapping[str, float], label: str) -> str:
    names = sorted(by_domain, key=by_domain.__getitem__)
    points = [100 * by_domain[name] for name in names]
    with _drawing(5.4, 0.8 + 0.22 * len(names), svg := io.BytesIO()) as axes:
        bars = axes.barh(names, points, color=[BLUE if p >= 0 else ORANGE for p in points])
        axes.bar_label(bars, fmt="%+.1f", padding=3)
        axes.axvline(0, color="black", linewidth=0.8)
        axes.set(xlabel=label)
        axes.margins(x=0.15, y=0.01)
    return _data_uri(svg)


def lattice(
    words: Sequence[str], free: Sequence[str], pruned: Sequence[str], permitted: Collection[str]
) -> str:
    """Draw the best paths through the whole lattice and the pruned one, as the paper's Figure 2.

    free, pruned (Sequence[str]): Each word's BIO tag on the two paths.
    """
    on_paths = sorted({tag[2:] for tag in (*free, *pruned) if tag != "O"})
    slots = on_paths + sorted(set(permitted) - set(on_paths))[: max(0, 5 - len(on_paths))]
    tags = ["O", *(f"{prefix}-{slot}" for slot in slots for prefix in "BI")]
    with _drawing(1 + 0.75 * len(words), 0.6 + 0.3 * len(tags), svg := io.BytesIO()) as axes:
        x = range(len(words))
        for row, tag in enumerate(tags):
            is_open = tag == "O" or tag[2:] in permitted
            marker, colour = ("o", GREY) if is_open else ("x", "#666")
            axes.scatter(x, [row] * len(x), 30, marker=marker, color=colour, linewidths=1)
        for path, name, colour, style in (
            (pruned, "Best path on the pruned lattice", BLUE, "o-"),
            (free, "Best path with nothing pruned", ORANGE, "--"),
        ):
            axes.plot(x, [tags.index(tag) for tag in path], style, color=colour, label=name)
        axes.set_xticks(x, words)
        axes.set_yticks(range(len(tags)), tags)
        axes.invert_yaxis()
        axes.spines[:].set_visible(False)
        axes.tick_params(length=0)
        axes.legend(loc="lower left", bbox_to_anchor=(0, 1), ncols=2)
    return _data_uri(svg)
