"""Charts as PNG, in Discord's dark colours. Drawing is slow, so `draw` runs it in a thread."""

import asyncio
import io
import threading
from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from upstander.rules.cases import Status
from upstander.rules.findings import Origin
from upstander.rules.tuning import Advice, Preview
from upstander.workflow.admin.statistics import ServerStats

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

Data = TypeVar("Data")

_BACKGROUND, _TEXT, _GRID = "#2b2d31", "#dbdee1", "#3f4147"
_BLUE, _RED, _GREEN, _ORANGE, _GREY = "#7983f5", "#f0616d", "#43c59e", "#f0b232", "#949ba4"
_STYLE = {
    "figure.facecolor": _BACKGROUND,
    "axes.facecolor": _BACKGROUND,
    "axes.edgecolor": _GRID,
    "axes.grid": True,
    "axes.grid.axis": "y",
    "axes.axisbelow": True,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.spines.left": False,
    "axes.titlelocation": "left",
    "axes.titlesize": 13,
    "axes.titleweight": "bold",
    "grid.color": _GRID,
    "font.size": 12,
    "legend.frameon": False,
    "legend.handlelength": 1.2,
    "legend.columnspacing": 1.2,
    "ytick.left": False,
    **dict.fromkeys(["text.color", "axes.labelcolor", "xtick.color", "ytick.color"], _TEXT),
}
_one_at_a_time = threading.Lock()  # matplotlib's settings are global


async def draw(chart: Callable[["Figure", Data], None], data: Data) -> bytes:
    def to_png() -> bytes:
        from matplotlib import style
        from matplotlib.figure import Figure

        with _one_at_a_time, style.context(_STYLE):
            figure, png = Figure(figsize=(6.4, 4.2), dpi=150, layout="constrained"), io.BytesIO()
            chart(figure, data)
            figure.savefig(png, format="png")
        return png.getvalue()

    return await asyncio.to_thread(to_png)


def preview_chart(figure: "Figure", data: tuple[Preview, float]) -> None:
    preview, floor = data
    volume, verdicts = figure.subplots(2, sharex=True, height_ratios=[3, 2])
    start = max(floor, 0.001, min(preview.current, preview.value) - 0.15)
    steps = [start + (1 - start) * step / 200 for step in range(201)]
    rates = [preview.cards_a_day(step) for step in steps]
    volume.plot(steps, rates, color=_BLUE, linewidth=2)
    volume.fill_between(steps, rates, color=_BLUE, alpha=0.2)
    volume.set(title="Cards a day", ylim=(0, None), xlim=(start, 1))
    flags = [card for card in preview.judged if card.origin is Origin.FLAG]
    verdicts.hist(
        [[card.score for card in flags if card.is_hate == is_hate] for is_hate in (True, False)],
        bins=25,
        range=(start, 1),
        stacked=True,
        rwidth=0.85,
        color=[_RED, _GREEN],
        label=["Confirmed", "Dismissed"],
    )
    verdicts.set(title="Verdicts", xlabel="Hate score")
    _whole_numbers(verdicts)
    _mark(verdicts, preview.current, _GREY)
    _mark(verdicts, preview.value, _ORANGE)
    _mark(volume, preview.current, _GREY, f"Now {preview.current:g}")
    _mark(volume, preview.value, _ORANGE, f"Preview {preview.value:g}")
    _legend(volume)
    _legend(verdicts)


def advice_chart(figure: "Figure", data: tuple[Advice, float, float]) -> None:
    advice, current, goal = data
    axes = figure.subplots()
    curve = [estimate for estimate in advice.curve if estimate.verdicts >= 5]
    thresholds = [estimate.threshold for estimate in curve]
    low, high = [100 * each.low for each in curve], [100 * each.high for each in curve]
    axes.fill_between(thresholds, low, high, color=_BLUE, alpha=0.25, linewidth=0)
    axes.plot(thresholds, [100 * each.precision for each in curve], color=_BLUE, linewidth=2)
    axes.axhline(100 * goal, color=_GREEN, linewidth=1.5, label=f"Goal {goal:.0%}")
    _mark(axes, current, _GREY, f"Now {current:g}")
    if advice.flag:
        name = "Suggested" if advice.is_sure else "Closest"
        _mark(axes, advice.flag.threshold, _ORANGE, f"{name} {advice.flag.threshold:g}")
    axes.set(title="Share of cards confirmed, and its likely range", xlabel="Threshold")
    axes.set_ylim(0, 102)
    axes.yaxis.set_major_formatter("{x:.0f}%")
    figure.legend(loc="outside lower center", ncols=3)


def stats_chart(figure: "Figure", stats: ServerStats) -> None:
    axes, days = figure.subplots(), list(stats.by_day)
    bottom = [0] * len(days)
    colours = {
        Status.CONFIRMED: _RED,
        Status.DISMISSED: _GREEN,
        Status.PARDONED: _GREY,
        Status.OPEN: _ORANGE,
    }
    for status, colour in colours.items():
        counts = [
            sum(count for (_, each), count in stats.by_day[day].items() if each is status)
            for day in days
        ]
        if any(counts):
            axes.bar(range(len(days)), counts, bottom=bottom, color=colour, label=status.title())
            bottom = [below + count for below, count in zip(bottom, counts, strict=True)]
    ticks = range(len(days) - 1, -1, -max(1, len(days) // 5))
    axes.set_xticks(ticks, [f"{days[at].day} {days[at]:%b}" for at in ticks])
    axes.set(title="Cards a day (UTC)", xlim=(-0.7, len(days) - 0.3))
    axes.set_ylim(0, 1.05 * max(bottom))
    _whole_numbers(axes)
    figure.legend(loc="outside lower center", ncols=4)


def _mark(axes: "Axes", at: float, colour: str, label: str | None = None) -> None:
    axes.axvline(at, color=colour, linestyle="--", linewidth=1.5, label=label)


def _legend(axes: "Axes") -> None:
    axes.legend(loc="lower right", bbox_to_anchor=(1, 0.97), ncols=2, borderaxespad=0)


def _whole_numbers(axes: "Axes") -> None:
    axes.locator_params(axis="y", integer=True, nbins=4)
