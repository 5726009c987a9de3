"""What is flagged, and what a finding from each source may lead to."""

from dataclasses import replace

import pytest

from sample_records import FINDING, POST
from upstander.rules.assessment import assess, earns_strike, is_deleted_at_once, is_flagged
from upstander.rules.findings import Concern, Origin
from upstander.rules.posts import Part
from upstander.rules.sources import Source
from upstander.rules.thresholds import EffectiveThresholds
from upstander_classifier import Score

THRESHOLDS = EffectiveThresholds(flag=0.5, delete=0.8, offensive=0.7, floor=0.1, model_id="model")


def scored(hate, offensive):
    score = Score(hate, offensive, hate >= THRESHOLDS.flag, "text")
    return assess(Part(Source.CONTENT, "text"), score, THRESHOLDS, blocked=None)


def test_an_unflagged_text_has_no_origin_until_it_is_given_one():
    harmless = scored(0.49, 0.69)
    assert not is_flagged(harmless) and not hasattr(harmless, "origin")
    check = harmless.as_finding(Origin.SPOT_CHECK)
    assert (check.origin, check.hate, check.threshold) == (Origin.SPOT_CHECK, 0.49, 0.5)


def test_a_report_keeps_the_reason_for_which_its_text_was_flagged():
    report = scored(0.1, 0.7).as_finding(Origin.REPORT)
    assert (report.concern, report.threshold) == (Concern.OFFENSIVE, 0.7)


@pytest.mark.parametrize(
    ("source", "strikes", "is_deleted"),
    [
        (Source.CONTENT, True, True),
        (Source.FILE, True, True),
        (Source.FORWARD, False, False),
        (Source.PREVIEW, False, False),
        (Source.SPREAD, True, False),
        (Source.TITLE, True, False),
        (Source.NAME, True, False),
    ],
)
def test_what_each_source_may_bring(source, strikes, is_deleted):
    finding = replace(FINDING, source=source)
    assert earns_strike(POST, finding) == strikes
    assert is_deleted_at_once(finding, THRESHOLDS) == is_deleted
