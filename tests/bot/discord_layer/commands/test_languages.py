from support import FOREIGN, HARMLESS


async def test_check_says_when_a_language_is_not_understood(server):
    assert "looks like Russian" in await server.command("check", text=FOREIGN)
    assert "Not understood" not in await server.command("check", text=HARMLESS)
