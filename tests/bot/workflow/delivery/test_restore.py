"""A restored backup must not set the database against Discord."""

import pytest

from support import HATE, OTHER_HATE
from upstander.rules.actions import MOST_NOTICES
from upstander.store.sqlite import backups

pytestmark = pytest.mark.sqlite


@pytest.fixture
def back_up(server, tmp_path, monkeypatch):
    """Make a backup, and return a function that restores it while the bot restarts."""

    def make():
        backups.back_up(server.state_dir, tmp_path / "backup.db")

        async def restore():
            close = server.store.close

            async def close_and_restore():
                await close()
                backups.restore(tmp_path / "backup.db", server.state_dir, None)

            monkeypatch.setattr(server.store, "close", close_and_restore)
            await server.restart()
            await server.wait_for_retry()

        return restore

    return make


async def test_a_ban_that_was_pending_in_the_backup_needs_a_new_click(server, back_up):
    card = await server.flag()
    server.env.inject_error("PUT", "/guilds/*/bans/*", status=503)
    await server.ban(card)
    restore = back_up()
    await server.wait_for_retry()
    await server.click(card, "Undo")
    await restore()
    assert not server.guild.get_ban(server.author) and "needs a new click" in server.shown()
    assert await server.strikes() == 0
    await server.ban(card)
    assert server.guild.get_ban(server.author)


async def test_later_cards_are_retired_or_adopted_and_no_number_is_reused(server, back_up):
    known = await server.flag()
    restore = back_up()
    await server.click(known, "Not hate")
    lost = await server.flag(OTHER_HATE, by=server.guest)
    await server.click(lost, "Timeout")
    await restore()
    [retired] = [each for each in server.review.history() if each.id == lost.id]
    assert "lost when a backup" in retired.content and not (retired.embeds or retired.components)
    assert "Not hate" in server.enabled_buttons() and HATE in server.shown()
    await server.click(await server.spree(1, by=server.helper), "Timeout")
    assert "Case 3" in server.shown()
    answer = await server.guest.user.click(server.inbox(server.guest)[0], label="Appeal")
    assert "told the moderators" in answer.response.content
    assert server.guest.mention in server.review.history()[-1].content


async def test_those_who_waited_for_their_ban_in_the_backup_are_freed(server, back_up):
    raiders = await server.flood(MOST_NOTICES + 1)
    await server.click(await server.ask(server.cards[0], "Ban"), "Tell each")
    [last] = [each for each in raiders if not server.guild.get_ban(each)]
    await back_up()()
    assert not server.guild.get_ban(last) and await server.timeout_left(last) is None
    assert server.inbox(last) == [] and "needs a new click" in server.shown()
