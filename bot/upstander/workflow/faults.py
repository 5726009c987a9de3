"""Faults that pass by themselves, after which the upkeep tries the work again."""

from upstander.store.faults import ShardsLost, StoreUnavailable
from upstander.workflow.platform import Unavailable
from upstander_classifier.scoring.scorer import ScorerUnavailable

TEMPORARY_FAULTS = (ScorerUnavailable, Unavailable, StoreUnavailable)
ALREADY_LOGGED = StoreUnavailable
BACK_TO_STANDBY = (ShardsLost, StoreUnavailable)
