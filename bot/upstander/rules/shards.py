"""Which servers a process looks after, by Discord's rule for shards."""

from dataclasses import dataclass
from math import gcd

TIME_SHIFT = 22  # Discord divides servers by the time part of their ids
MOST_SHARDS = 10_000


@dataclass(frozen=True, slots=True)
class Shards:
    count: int
    ids: tuple[int, ...]

    @property
    def share(self) -> float:
        return len(self.ids) / self.count

    def has(self, guild_id: int) -> bool:
        return (guild_id >> TIME_SHIFT) % self.count in self.ids

    def overlaps(self, other: "Shards") -> bool:
        """Whether any server could be in both, whose counts may differ."""
        common = gcd(self.count, other.count)
        return not {each % common for each in self.ids}.isdisjoint(n % common for n in other.ids)

    def __str__(self) -> str:
        if self.share == 1:
            return "all shards"
        noun = "shard" if len(self.ids) == 1 else "shards"
        return f"{noun} {', '.join(map(str, self.ids))} of {self.count}"


ALL_SHARDS = Shards(1, (0,))
NO_SHARDS = Shards(1, ())
