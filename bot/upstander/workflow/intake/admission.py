"""Bound the messages that wait in memory to be scored. The rest are read from history later."""

from collections import defaultdict

from upstander.rules.posts import Post

MOST_WAITING = 10_000
MOST_WAITING_IN_A_SERVER = 500


class Admission:
    def __init__(self) -> None:
        self.waiting_ids: defaultdict[int, list[int]] = defaultdict(list)  # by server
        self.total = 0

    def admit(self, post: Post) -> bool:
        """Return False if too many are waiting. Otherwise `release` must follow."""
        if self.is_full(post.guild_id):
            return False
        self.waiting_ids[post.guild_id].append(post.message_id)
        self.total += 1
        return True

    def release(self, post: Post) -> None:
        self.waiting_ids[post.guild_id].remove(post.message_id)
        self.total -= 1

    def is_full(self, guild_id: int) -> bool:
        waiting = len(self.waiting_ids[guild_id])
        return waiting >= MOST_WAITING_IN_A_SERVER or self.total >= MOST_WAITING

    def is_busy(self, guild_id: int) -> bool:
        return len(self.waiting_ids[guild_id]) > MOST_WAITING_IN_A_SERVER // 2
