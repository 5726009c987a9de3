"""Discord's rate limits, with the headers by which a client learns them."""

from collections import defaultdict
from dataclasses import dataclass
from time import monotonic, time

GLOBAL_A_SECOND = 50
# Discord does not publish these. Five messages in five seconds is what its users report.
_WRITES = (5, 5.0)
_OTHERS = (5, 1.0)


class Limited(Exception):
    def __init__(self, seconds: float, scope: str) -> None:
        self.seconds, self.scope = seconds, scope


@dataclass
class _Window:
    ends: float = 0
    used: int = 0

    def take(self, most: int, seconds: float, scope: str) -> float:
        now = monotonic()
        if now >= self.ends:
            self.ends, self.used = now + seconds, 0
        if self.used >= most:
            raise Limited(self.ends - now, scope)
        self.used += 1
        return self.ends - now


class RateLimits:
    def __init__(self) -> None:
        self._global = _Window()
        self._windows: defaultdict[tuple[str, str], _Window] = defaultdict(_Window)

    def take(self, method: str, route: str, major_id: str) -> dict[str, str]:
        """Return the answer's headers, or raise Limited."""
        self._global.take(GLOBAL_A_SECOND, 1, "global")
        is_write = method in ("POST", "PATCH") and "/messages" in route
        most, seconds = _WRITES if is_write else _OTHERS
        bucket = f"{method}{route}"
        window = self._windows[bucket, major_id]
        left = window.take(most, seconds, "user")
        return {
            "X-RateLimit-Bucket": bucket,
            "X-RateLimit-Limit": str(most),
            "X-RateLimit-Remaining": str(most - window.used),
            "X-RateLimit-Reset": f"{time() + left:.3f}",
            "X-RateLimit-Reset-After": f"{left + 0.001:.3f}",
        }
