import asyncio

import pytest

from drawn_pictures import encode, meme
from support import HATE
from upstander_classifier.images import PictureReader


class SharedReader(PictureReader):
    """One real process for all tests, since it is slow to start. It can be held or made to fail."""

    def reset(self):
        self.gate, self.faults, self.reads = None, [], 0

    async def read(self, data):
        if self.gate:
            await self.gate.wait()
        if self.faults:
            raise self.faults.pop()
        self.reads += 1
        return await super().read(data)

    async def close(self):
        pass


@pytest.fixture(scope="package")
def shared_reader():
    reader = SharedReader()
    yield reader
    asyncio.run(PictureReader.close(reader))


@pytest.fixture(autouse=True)
def reader(shared_reader, monkeypatch):
    shared_reader.reset()
    monkeypatch.setattr("upstander.workflow.intake.pictures.PictureReader", lambda: shared_reader)
    return shared_reader


@pytest.fixture(scope="package")
def hateful():
    return encode(meme(*HATE.split(", ")))


@pytest.fixture
def post(server):
    """Post pictures as attachments, without waiting for the bot."""

    def post(*pictures, content="", by=None, channel=None, **options):
        backend, channel_id = server.env.backend, (channel or server.general).id
        files = backend.store_attachments(channel_id, [("a.png", each) for each in pictures])
        author_id = (by or server.author).id
        return backend.create_message(channel_id, author_id, content, attachments=files, **options)

    return post


@pytest.fixture
def send(server):
    async def send(*pictures, content="", by=None, channel=None):
        files = [("a.png", each) for each in pictures]
        return await (by or server.author).send(
            channel or server.general, content, attachments=files
        )

    return send
