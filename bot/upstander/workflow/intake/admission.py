"""Bound the messages that wait in memory to be scored. The rest are read from history later."""

from collections import defaultdict

from upstander.rules.posts import Post

MOST_WAITING = 10_000
MOST_WAITING_IN_A_SERVER = 500
# Long texts and files are counted apart, so that they never take the room of short messages.
MOST_COSTLY = 5000
MOST_COSTLY_IN_A_SERVER = 200
MOST_COSTLY_OF_AN_AUTHOR = 40


class Admission:
    def __init__(self) -> None:
        self.waiting_ids: defaultdict[int, list[int]] = defaultdict(list)  # by server
        self.total = 0
        self._costly_total = 0
        self._costly: defaultdict[int, list[int]] = defaultdict(list)  # authors, by server

    def admit(self, post: Post, is_costly: bool = False) -> bool:
        """Return False if too many are waiting. Otherwise `release` must follow."""
        if is_costly:
            authors = self._costly[post.guild_id]
            if (
                authors.count(post.author_id) >= MOST_COSTLY_OF_AN_AUTHOR
                or len(authors) >= MOST_COSTLY_IN_A_SERVER
                or self._costly_total >= MOST_COSTLY
            ):
                return False
            authors.append(post.author_id)
            self._costly_total += 1
        elif self.is_full(post.guild_id):
            return False
        self.waiting_ids[post.guild_id].append(post.message_id)
        self.total += 1
        return True

    def release(self, post: Post, is_costly: bool = False) -> None:
        self.waiting_ids[post.guild_id].remove(post.message_id)
        self.total -= 1
        if is_costly:
            self._costly[post.guild_id].remove(post.author_id)
            self._costly_total -= 1

    def is_full(self, guild_id: int) -> bool:
        is_all_full = self.total - self._costly_total >= MOST_WAITING
        return is_all_full or self._short_ones(guild_id) >= MOST_WAITING_IN_A_SERVER

    def is_busy(self, guild_id: int) -> bool:
        return self._short_ones(guild_id) > MOST_WAITING_IN_A_SERVER // 2

    def _short_ones(self, guild_id: int) -> int:
        return len(self.waiting_ids[guild_id]) - len(self._costly[guild_id])
