"""What verdicts and a histogram of scores say about other thresholds. No text is involved."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from upstander.rules.assessment import spot_check_floor
from upstander.rules.findings import Origin
from upstander.rules.thresholds import EffectiveThresholds

LEAST_VERDICTS = 30
LEAST_SPOT_CHECKS = 10
DELETE_PRECISION = 0.95
BINS = 1000

# A 95% interval. Its lower end is wrong 2.5% of the time for one threshold, which leaves room
# for the luck that comes from trying many.
_Z = 1.96

Histogram = Mapping[int, int]  # messages in each bin


def bin_of(score: float) -> int:
    """Thousandths, but coarser among the low scores, where most chat is and no threshold."""
    exact = int(score * BINS + 1e-6)
    return exact if exact >= BINS // 10 else exact // 10 * 10


def count_from(histogram: Histogram, threshold: float) -> int:
    lowest = max(1, bin_of(threshold))
    return sum(count for at, count in histogram.items() if at >= lowest)


@dataclass(frozen=True, slots=True)
class Share:
    """Confirmed cases among judged ones, with Wilson's interval."""

    confirmed: int
    judged: int

    @property
    def value(self) -> float:
        return self.confirmed / self.judged if self.judged else 0.0

    @property
    def low(self) -> float:
        return max(0.0, self._bound(-1))

    @property
    def high(self) -> float:
        return min(1.0, self._bound(1))

    def _bound(self, side: int) -> float:
        spread = _Z * math.sqrt(self.confirmed * (1 - self.value) + _Z**2 / 4)
        return (self.confirmed + _Z**2 / 2 + side * spread) / (self.judged + _Z**2)


@dataclass(frozen=True, slots=True)
class JudgedCard:
    """One judged card."""

    score: float
    is_hate: bool
    threshold: float  # in force when it was raised
    origin: Origin = Origin.FLAG


def kept(cards: Sequence[JudgedCard], threshold: float, is_hate: bool) -> int:
    """How many of the flagged cards with this verdict a threshold would raise."""
    return sum(
        card.origin is Origin.FLAG and card.is_hate == is_hate and card.score >= threshold
        for card in cards
    )


def precision_of(cards: Sequence[JudgedCard]) -> Share:
    confirmed = kept(cards, 0, is_hate=True)
    return Share(confirmed, confirmed + kept(cards, 0, is_hate=False))


@dataclass(frozen=True, slots=True)
class Estimate:
    threshold: float
    precision: float
    low: float
    high: float
    verdicts: int
    unjudged: float = 0.0  # the share of its cards that lie below every verdict, taken as false


@dataclass(frozen=True, slots=True)
class Advice:
    verdicts: int
    curve: tuple[Estimate, ...]  # lowest threshold first
    current: Estimate | None
    flag: Estimate | None
    is_sure: bool  # False: no threshold is sure to reach the goal, and `flag` comes closest
    is_in_reach: bool  # False: even `flag` falls short on the verdicts so far
    confirmed: int  # cards that today's threshold keeps
    lost: int  # those of them that `flag` would not
    delete: Estimate | None
    spot_checks: Share
    just_below: int  # messages in the band that spot checks are drawn from
    reported_misses: int


def advise(
    samples: Sequence[JudgedCard],
    histogram: Histogram,
    thresholds: EffectiveThresholds,
    goal: float,
) -> Advice:
    """Recommend the lowest threshold whose precision is, with confidence, at least `goal`."""
    flags = [sample for sample in samples if sample.origin is Origin.FLAG]
    # Checks made under another threshold were drawn from another band.
    checks = [
        s for s in samples if s.origin is Origin.SPOT_CHECK and s.threshold == thresholds.flag
    ]
    spot_checks = Share(sum(check.is_hate for check in checks), len(checks))
    band_start = spot_check_floor(thresholds)
    above = count_from(histogram, thresholds.flag)
    just_below = count_from(histogram, band_start) - above
    curve = _curve(flags, thresholds) if len(flags) >= LEAST_VERDICTS else []
    current = next((each for each in curve if each.threshold == thresholds.flag), None)
    delete = next((each for each in curve if each.low >= DELETE_PRECISION), None)
    in_force_once = {sample.threshold for sample in flags}
    anchors = [each for each in curve if each.threshold in in_force_once]
    if current and spot_checks.judged >= LEAST_SPOT_CHECKS and above and just_below:
        share_below = just_below / (above + just_below)
        anchors.append(_with_band(current, spot_checks, band_start, share_below))
        curve.append(anchors[-1])
    curve.sort(key=lambda each: each.threshold)
    options = [*curve, *filter(None, (_stretch(a, histogram, thresholds, goal) for a in anchors))]
    sure = min((e for e in options if e.low >= goal), key=lambda e: e.threshold, default=None)
    best = sure or max(curve, key=lambda each: each.low, default=None)
    confirmed = kept(flags, thresholds.flag, is_hate=True)
    return Advice(
        verdicts=len(flags),
        curve=tuple(curve),
        current=current,
        flag=best,
        is_sure=sure is not None,
        is_in_reach=best is not None and best.precision >= goal,
        confirmed=confirmed,
        lost=max(0, confirmed - kept(flags, best.threshold, is_hate=True)) if best else 0,
        delete=delete,
        spot_checks=spot_checks,
        just_below=just_below,
        reported_misses=sum(
            s.origin is Origin.REPORT and s.is_hate and s.score < thresholds.flag for s in samples
        ),
    )


def _curve(flags: Sequence[JudgedCard], thresholds: EffectiveThresholds) -> list[Estimate]:
    scores = np.array([sample.score for sample in flags])
    raised_at = np.array([sample.threshold for sample in flags])
    is_hate = np.array([sample.is_hate for sample in flags])
    candidates = {bin_of(sample.score) / BINS for sample in flags} | {thresholds.flag, *raised_at}
    curve = []
    for threshold in sorted(candidates):
        # Cards raised under a higher threshold leave out low scores, so would inflate precision.
        fair = (scores >= threshold) & (raised_at <= threshold)
        share = Share(int(is_hate[fair].sum()), int(fair.sum()))
        if share.judged and threshold >= thresholds.floor:
            curve.append(
                Estimate(float(threshold), share.value, share.low, share.high, share.judged)
            )
    return curve


def _stretch(
    anchor: Estimate, histogram: Histogram, thresholds: EffectiveThresholds, goal: float
) -> Estimate | None:
    """The lowest threshold that meets the goal even if every card that it adds is a false alarm."""
    judged = cards = count_from(histogram, anchor.threshold)
    if judged < LEAST_VERDICTS:
        return None
    found = None
    for at in sorted((at for at in histogram if 0 < at < bin_of(anchor.threshold)), reverse=True):
        cards += histogram[at]
        share = judged / cards
        if at / BINS < thresholds.floor or anchor.low * share < goal:
            break
        if histogram[at]:
            worst = (anchor.precision * share, anchor.low * share)
            found = Estimate(at / BINS, *worst, anchor.high, anchor.verdicts, 1 - share)
    return found


def _with_band(current: Estimate, checks: Share, threshold: float, weight: float) -> Estimate:
    """Spot checks are a small sample of their band, so the histogram says what they weigh."""

    def mix(above: float, below: float) -> float:
        return (1 - weight) * above + weight * below

    return Estimate(
        threshold,
        mix(current.precision, checks.value),
        mix(current.low, checks.low),
        mix(current.high, checks.high),
        current.verdicts + checks.judged,
    )


@dataclass(frozen=True, slots=True)
class Preview:
    """What `value` would have done in place of `current`."""

    current: float
    value: float
    days: int
    scores: Histogram
    judged: Sequence[JudgedCard]

    def cards_a_day(self, threshold: float) -> float:
        return count_from(self.scores, threshold) / self.days

    @property
    def gained(self) -> int:
        """The confirmed reports and spot checks that only `value` would have flagged."""
        missed = (card for card in self.judged if card.is_hate and card.origin is not Origin.FLAG)
        return sum(self.value <= card.score < self.current for card in missed)
