"""From a Discord message, through the bot and the real service, to the model and back."""

import pytest
import simcord

from drawn_pictures import encode, meme, scenery
from support import HARMLESS, HATE, PATIENCE, query
from upstander import Settings, create_bot
from upstander.demo.server import DemoServer
from upstander_classifier import UpstanderError
from upstander_classifier.message_files import Message


async def cases_and_cards(settings):
    async with simcord.run(create_bot(settings), shard_count=1, settle_timeout=PATIENCE) as env:
        server = DemoServer(env)
        await server.set_up()
        cards = await server.post([Message(HARMLESS, author="one"), Message(HATE, author="two")])
        quotes = [card.description for card in cards]
    return query(settings.state_dir, "SELECT hate, offensive, model_id FROM cases"), quotes


async def test_the_bot_gives_the_same_case_and_card_through_the_service(keyed, tmp_path):
    remote = Settings(
        state_dir=tmp_path / "remote",
        model=tmp_path / "never loaded",
        classifier_url=keyed.url,
        api_key=keyed.key,
    )
    cases, quotes = await cases_and_cards(remote)
    assert len(cases) == len(quotes) == 1
    assert (cases, quotes) == await cases_and_cards(Settings(state_dir=tmp_path / "embedded"))


async def test_pictures_are_read_beside_the_bot_and_scored_by_the_service(keyed, tmp_path):
    settings = Settings(state_dir=tmp_path, classifier_url=keyed.url, api_key=keyed.key)
    pictures = [("a.png", encode(each)) for each in (scenery(), meme(*HATE.split(", ")))]
    async with simcord.run(create_bot(settings), shard_count=1, settle_timeout=PATIENCE) as env:
        server = DemoServer(env)
        await server.set_up()
        await server.member.send(server.channel, attachments=pictures)
    assert query(tmp_path, "SELECT source FROM cases") == [("picture",)]


def test_a_url_that_is_not_one_is_named(tmp_path):
    with pytest.raises(UpstanderError, match="URL must look like"):
        create_bot(Settings(state_dir=tmp_path, classifier_url="localhost 8000"))
