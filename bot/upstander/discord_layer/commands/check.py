"""/check: what the bot would make of a text."""

import discord
from discord import app_commands

from upstander.discord_layer.bot import Interaction
from upstander.discord_layer.cards import words
from upstander.discord_layer.cards.codes import add_codes
from upstander.discord_layer.cards.languages import add_language
from upstander.discord_layer.commands.tree import MODERATORS, may_refuse, only_for
from upstander.discord_layer.messages import category_of, role_ids_of, visibility_of
from upstander.discord_layer.quoting import quote
from upstander.discord_layer.replies import guild_of, tell
from upstander.rules.actions import ActionKind
from upstander.rules.assessment import is_flagged
from upstander.rules.findings import Concern
from upstander.rules.posts import Part, Post
from upstander.rules.sources import Source
from upstander.workflow.intake.screening import Prediction

_CONCERNS = {
    Concern.OFFENSIVE: " for offensive language",
    Concern.TERM: " for a blocked term",
    Concern.REPEAT: " as a repeat of confirmed hate",
}
_STEPS = {ActionKind.DELETE: ", and be deleted at once", ActionKind.HOLD: ", and its author held"}


@app_commands.command(description="Score a text in private. Nothing is stored")
@app_commands.describe(
    text="What a member might write in this channel",
    member="Who writes it, since roles can be exempt and a dismissal covers its author",
    reply_to="The text that it replies to",
)
@only_for(MODERATORS)
@may_refuse
async def check(
    interaction: Interaction,
    text: app_commands.Range[str, 1, 4000],
    member: discord.Member | None = None,
    reply_to: app_commands.Range[str, 1, 4000] | None = None,
) -> None:
    moderation, channel = interaction.client.moderation, interaction.channel
    interaction.client.throttle.use(("check", interaction.user.id), times=20, minutes=1)
    assert channel
    post = Post(
        guild_id=guild_of(interaction).id,
        channel_id=channel.id,
        visibility=visibility_of(channel),
        message_id=0,
        author_id=member.id if member else 0,
        author_name="",
        parts=(Part(Source.CONTENT, text, reply_to),),
        category_id=category_of(channel),
        role_ids=role_ids_of(member) if member else frozenset(),
    )
    predicted = await moderation.screening.predict(post)
    scored = predicted.scored
    if is_flagged(scored):
        scored = await moderation.scoring.explain(post.guild_id, scored)
    colour = discord.Colour.orange() if predicted.gets_card else discord.Colour.green()
    is_set_up = moderation.servers.review_channel(post.guild_id) is not None
    title = _title(predicted, is_set_up)
    language = await moderation.scoring.language_of(text)
    if not language.is_understood and not predicted.gets_card:
        colour = discord.Colour.light_grey()
    embed = discord.Embed(title=title, description=quote(scored), colour=colour)
    if is_flagged(scored) and (term := words.term_of(scored)):
        embed.add_field(name="Blocked term", value=term, inline=False)
    add_language(embed, language)
    add_codes(embed, scored)
    thresholds = moderation.scoring.thresholds(post.guild_id, post.visibility.channel_id)
    embed.add_field(name="Hate", value=words.against(scored.hate, thresholds.flag))
    if scored.offensive is not None:
        offensive = f"{scored.offensive:.3f} (switched off)"
        if thresholds.offensive:
            offensive = words.against(scored.offensive, thresholds.offensive)
        embed.add_field(name="Offensive", value=offensive)
    if reply_to and not moderation.scoring.manifest.reads_context:
        embed.add_field(name="Reply to", value="Not read by this model")
    elif scored.hate_alone is not None:
        embed.add_field(name="Hate without the text replied to", value=f"{scored.hate_alone:.3f}")
    embed.set_footer(text="By this channel's settings and your earlier verdicts")
    await tell(interaction, embed=embed)


def _title(predicted: Prediction, is_set_up: bool) -> str:
    if not predicted.is_watched:
        why = "the channel or the member is exempt" if is_set_up else "/setup has not been run"
        return f"This would get no card: {why}"
    if not predicted.gets_card or not is_flagged(predicted.scored):
        why = ": it was judged not to be hate" if predicted.past.cleared_ids else ""
        return f"This would get no card{why}"
    title = f"This would get a card{_CONCERNS.get(predicted.scored.concern, '')}"
    title += "".join(_STEPS.get(step, "") for step in predicted.steps)
    if predicted.past.cleared_ids:
        title += ", except from the member who was cleared of it"
    return title
