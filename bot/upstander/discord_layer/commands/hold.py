"""/policy hold: time the author of a very high score out, until a moderator has looked."""

from discord import app_commands

from upstander.discord_layer.bot import Interaction
from upstander.discord_layer.commands.tree import may_refuse
from upstander.discord_layer.replies import guild_of, tell
from upstander.rules.automatic import LONGEST_HOLD
from upstander_classifier.errors import UpstanderError


@app_commands.command(description="Time an author out above a score, until a moderator has looked")
@app_commands.describe(score="The hate score from which to hold. Leave it out to hold nobody")
@may_refuse
async def hold(
    interaction: Interaction, score: app_commands.Range[float, 0.01, 1.0] | None = None
) -> None:
    moderation, guild = interaction.client.moderation, guild_of(interaction)
    thresholds = moderation.scoring.thresholds(guild.id, None)
    if score is not None and score < thresholds.flag:
        raise UpstanderError(f"A hold needs a card, so choose at least {thresholds.flag:g}.")
    changes: dict[str, object] = {"hold_score": score, "hold_model_id": thresholds.model_id}
    await moderation.servers.change_policy(guild.id, lambda _: changes)
    if score is None:
        await tell(interaction, "Nobody is held from now on.")
        return
    text = (
        f"A member whose own words score {score:g} or more is now timed out until a moderator "
        f"answers their card, for {LONGEST_HOLD.days} days at most."
    )
    if not guild.me.guild_permissions.moderate_members:
        text += "\n⚠️ That needs the Timeout Members permission, which I lack."
    await tell(interaction, text)
