"""Run a slash command that was typed in one go. SimCord's page would post it as chat."""

import re

import simcord
from discord import AppCommandOptionType, app_commands

from upstander.demo.server import DemoServer
from upstander.discord_layer.commands import COMMANDS
from upstander_classifier import UpstanderError

_PARAMETERS = {
    command.qualified_name: command.parameters
    for root in COMMANDS
    for command in (root.commands if isinstance(root, app_commands.Group) else [root])
    if isinstance(command, app_commands.Command)
}
_WANTED = {
    AppCommandOptionType.integer: "a whole number",
    AppCommandOptionType.number: "a number",
    AppCommandOptionType.boolean: "true or false",
    AppCommandOptionType.user: "a member's name",
    AppCommandOptionType.role: "a role's name",
    AppCommandOptionType.channel: "a channel's name",
}


async def run_typed_command(server: DemoServer, by: simcord.MemberActor, line: str) -> None:
    """Options are written `name:value`, and the first one needs no name."""
    typed = line.strip().removeprefix("/")
    name = next((each for each in _PARAMETERS if re.match(rf"{each}(\s|$)", typed)), None)
    if name is None:
        raise UpstanderError("There is no such command. Type / alone to see them all.")
    if name not in by.available_commands(server.channel):
        raise UpstanderError(f"{by.name} may not use /{name}. Change who you are viewing as.")
    parameters = {each.display_name: each for each in _PARAMETERS[name]}
    options = {
        option: _value(server, parameters[option], text)
        for option, text in _split(typed.removeprefix(name), list(parameters)).items()
    }
    if (await by.slash(server.channel, name, **options)).modal:
        raise UpstanderError(f"That opens a form. Type /{name} alone, and choose it from the list.")


def _split(text: str, names: list[str]) -> dict[str, str]:
    if not names:
        if text.strip():
            raise UpstanderError("That command takes no options.")
        return {}
    unnamed, *rest = re.split(rf"\s({'|'.join(names)}):", text)
    pairs = [(names[0], unnamed), *zip(rest[::2], rest[1::2], strict=True)]
    return {name: value.strip() for name, value in pairs if value.strip()}


def _value(server: DemoServer, parameter: app_commands.Parameter, text: str) -> object:
    try:
        match parameter.type:
            case AppCommandOptionType.string:
                return next((c.value for c in parameter.choices if c.name == text), text)
            case AppCommandOptionType.integer:
                return int(text)
            case AppCommandOptionType.number:
                return float(text)
            case AppCommandOptionType.boolean:
                return {"true": True, "false": False}[text.lower()]
            case AppCommandOptionType.user:
                member = server.members[text.removeprefix("@")]
                return member if member.id in server.guild.member_ids() else member.user
            case AppCommandOptionType.role:
                return server.guild.roles[text.removeprefix("@")]
            case AppCommandOptionType.channel:
                return server.guild.channels[text.removeprefix("#")]
    except (KeyError, ValueError):
        wanted = _WANTED[parameter.type]
        raise UpstanderError(f'Give {parameter.display_name}: {wanted}, not "{text}".') from None
    raise UpstanderError(f"To give {parameter.display_name}, choose the command from the list.")
