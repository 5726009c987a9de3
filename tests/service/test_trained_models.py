"""A model from `upstander train`, behind the real service, raises a card in the bot."""

import pytest
import simcord

from support import HARMLESS, HATE, PATIENCE, query
from training_support import QUICKLY, tiny_data, trained, write_encoder
from upstander import Settings, create_bot
from upstander.demo.server import DemoServer
from upstander_classifier import Classifier
from upstander_classifier.message_files import Message


@pytest.fixture(params=["lstm", "bertweet"])
def model(request, tmp_path):
    settings = [*QUICKLY]
    if request.param == "bertweet":
        settings.append(f"encoder={write_encoder('bertweet', tmp_path / 'encoder')}")
    return Classifier.load(
        trained(request.param, tiny_data(tmp_path), tmp_path / "model", *settings)
    )


async def test_the_bot_flags_through_the_service(model, start_service, tmp_path):
    settings = Settings(state_dir=tmp_path / "state", classifier_url=start_service(model).url)
    async with simcord.run(create_bot(settings), shard_count=1, settle_timeout=PATIENCE) as env:
        server = DemoServer(env)
        await server.set_up()
        # Names are scored too, so they are made of the words that the model knows as harmless.
        [card] = await server.post(
            [
                Message(HARMLESS, author="anyone up for a raid"),
                Message(HATE, author="up for a raid at eight"),
            ]
        )
    assert "server" in card.description
    [case] = query(settings.state_dir, "SELECT hate, offensive, model_id FROM cases")
    assert case == (pytest.approx(model.score([HATE])[0].hate, abs=1e-5), None, model.manifest.id)
