import discord
import pytest


@pytest.fixture
def use_locale(monkeypatch):
    """SimCord gives every interaction the locale en-US."""
    read = discord.Interaction._from_data

    def use(locale):
        monkeypatch.setattr(
            discord.Interaction,
            "_from_data",
            lambda interaction, data: read(interaction, data | {"locale": locale}),
        )

    return use


async def sanction(server):
    await server.choose(await server.flag(), "Warning")
    return server.inbox()[0]


async def test_a_notice_is_in_the_servers_language_and_the_card_in_english(server):
    server.env.backend.edit_guild(server.guild.id, {"preferred_locale": "de"})
    await server.env.settle()
    notice = await sanction(server)
    assert "Fall 1: Die Moderation hat dich für eine Nachricht" in notice.content
    assert "Case 1" in server.shown()


async def test_a_member_who_used_a_command_reads_their_own_language(server, use_locale):
    use_locale("es-419")
    assert "durante 30 días" in await server.command("privacy", server.author)
    use_locale("fr")  # the moderator's
    notice = await sanction(server)
    assert "te han dado una advertencia" in notice.content

    use_locale("es-419")
    user = server.author.user
    form = await user.click(notice, label="Apelar")
    assert form.modal["title"] == "Apelar"
    sent = await user.submit_modal(form, {"plea": "era una cita"})
    assert "tienen tu apelación" in sent.followups[-1].content
    again = await user.click(notice, label="Apelar")
    assert again.response.content == "Ya has apelado esta sanción."


async def test_erasing_in_another_language(server, use_locale):
    await sanction(server)
    use_locale("ru")
    shown = (await server.author.slash(server.general, "privacy")).response
    assert shown.embeds[0].footer.text == "Этот перевод написан языковой моделью."
    question = await server.ask(shown, "Стереть", server.author)
    assert "стёрт ваш текст: 1." in (await server.ask(question, "Да", server.author)).content
