import stat

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support import HARMLESS, HATE, query
from upstander.store import Store
from upstander.store.cipher import Cipher
from upstander.store.faults import StoreUnavailable
from upstander_classifier import UpstanderError

KEY = "k" * 32


async def open_and_close(folder, key=None):
    await (await Store.open(folder, key)).close()


@pytest.mark.sqlite
async def test_no_text_or_name_reaches_the_disk_in_the_clear(server):
    await server.flag(by=server.join("distinctive_name"))
    await server.author.send(server.general, HARMLESS)
    on_disk = b"".join(path.read_bytes() for path in server.state_dir.iterdir())
    assert not any(word in on_disk for word in (b"immigrants", b"distinctive_name", b"eight"))
    assert (await server.store.cases.get(1)).finding.text == HATE


@pytest.mark.sqlite
async def test_the_state_is_private_to_its_owner(server):
    modes = {path.name: stat.S_IMODE(path.stat().st_mode) for path in server.state_dir.iterdir()}
    assert {"upstander.key", "upstander.db"} <= modes.keys() and set(modes.values()) == {0o600}


async def test_a_key_from_the_environment_leaves_no_file(tmp_path):
    await open_and_close(tmp_path, KEY)
    assert not (tmp_path / "upstander.key").exists()
    with pytest.raises(UpstanderError, match="UPSTANDER_KEY is not the key"):
        await open_and_close(tmp_path, "x" * 32)


async def test_a_lost_key_is_not_replaced_and_may_move_to_the_environment(tmp_path):
    await open_and_close(tmp_path)
    key = (tmp_path / "upstander.key").read_text()
    (tmp_path / "upstander.key").unlink()
    with pytest.raises(UpstanderError, match="is missing"):
        await open_and_close(tmp_path)
    await open_and_close(tmp_path, key)
    assert not (tmp_path / "upstander.key").exists()


async def test_a_newer_or_damaged_database_is_refused_untouched(tmp_path):
    await open_and_close(tmp_path)
    query(tmp_path, "PRAGMA user_version = 99")
    path = tmp_path / "upstander.db"
    for content, message in (
        (path.read_bytes(), "newer Upstander"),
        (b"junk" * 99, "not a database"),
    ):
        path.write_bytes(content)
        with pytest.raises(UpstanderError, match=message):
            await open_and_close(tmp_path)
        assert path.read_bytes() == content


async def test_an_event_that_outlives_the_store_is_told_that_it_is_unavailable(store, stock):
    case = await stock.case("words")
    for _ in range(2):  # SQLite prepares a statement at its second run
        await store.cases.get(case.id)
    await store.close()
    with pytest.raises(StoreUnavailable):
        await store.cases.get(case.id)
    with pytest.raises(StoreUnavailable):
        await stock.add("more words")


@given(st.text(st.characters() | st.just("\ud800")))
def test_any_text_survives_encryption(text):
    cipher = Cipher(KEY)
    first, second = cipher.seal({"text": text}), cipher.seal({"text": text})
    assert first != second and cipher.unseal(first) == {"text": text}


def test_fingerprints_depend_on_the_key_and_the_server():
    prints = [Cipher(key).fingerprint(guild, HATE) for key in (KEY, "x" * 32) for guild in (1, 2)]
    assert len(set(prints)) == 4
