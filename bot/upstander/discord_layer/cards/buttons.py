"""Buttons and forms. A button's id says what it does and to what, so it works after a restart."""

import re
from collections.abc import Awaitable, Callable, Sequence
from typing import Any

import discord
from discord import ButtonStyle

from upstander.discord_layer.bot import Interaction
from upstander.discord_layer.replies import report_fault

Handler = Callable[[Interaction, str], Awaitable[None]]

_ID = re.compile(r"upstander:(?P<name>[a-z_]+):(?P<argument>.*)")
_MENU_ID = re.compile(r"upstander-menu:(?P<name>[a-z_]+):(?P<argument>.*)")
_FORM_SECONDS = 30 * 60
_handlers: dict[str, Handler] = {}


def on_click(name: str) -> Callable[[Handler], Handler]:
    """Give a function the clicks on buttons of this name. It must check who clicked."""

    def register(handler: Handler) -> Handler:
        _handlers[name] = handler
        return handler

    return register


class _Routed:
    """Passes a click to the handler that the control's id names."""

    _name: str
    _argument: str

    @classmethod
    async def from_custom_id(
        cls, interaction: discord.Interaction[Any], item: discord.ui.Item[Any], match: re.Match[str]
    ) -> Any:
        make: Callable[[str, str], Any] = cls
        return make(match["name"], match["argument"])

    async def callback(self, interaction: discord.Interaction[Any]) -> None:
        try:
            await _handlers[self._name](interaction, self._argument)
        except Exception as error:  # discord.py would only log it, and the clicker hear nothing
            await report_fault(interaction, error)


class Button(_Routed, discord.ui.DynamicItem[discord.ui.Button[discord.ui.View]], template=_ID):
    def __init__(
        self,
        name: str,
        argument: object = "",
        label: str = "",
        style: ButtonStyle = ButtonStyle.secondary,
        disabled: bool = False,
    ) -> None:
        custom_id = f"upstander:{name}:{argument}"
        super().__init__(
            discord.ui.Button(label=label, style=style, custom_id=custom_id, disabled=disabled)
        )
        self._name, self._argument = name, str(argument)


class Menu(_Routed, discord.ui.DynamicItem[discord.ui.Select[discord.ui.View]], template=_MENU_ID):
    """Any number of its options can be chosen. Its handler is given like a button's."""

    def __init__(
        self,
        name: str,
        argument: object,
        placeholder: str = "",
        options: Sequence[discord.SelectOption] = (),
    ) -> None:
        super().__init__(
            discord.ui.Select(
                custom_id=f"upstander-menu:{name}:{argument}",
                placeholder=placeholder,
                options=list(options),
                max_values=len(options) or 1,
            )
        )
        self._name, self._argument = name, str(argument)

    @staticmethod
    def chosen(interaction: discord.Interaction[Any]) -> list[str]:
        data: Any = interaction.data
        return list(data["values"])


class Form(discord.ui.Modal):
    def __init__(
        self,
        title: str,
        fields: dict[str, discord.ui.Item[Any]],
        submit: Callable[[Interaction], Awaitable[None]],
    ) -> None:
        super().__init__(title=title, timeout=_FORM_SECONDS)
        for label, field in fields.items():
            self.add_item(discord.ui.Label(text=label, component=field))
        self._submit = submit

    async def on_submit(self, interaction: discord.Interaction[Any]) -> None:
        try:
            await self._submit(interaction)
        except Exception as error:
            await report_fault(interaction, error)


def view_of(*buttons: Button | Menu) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for button in buttons:
        view.add_item(button)
    # discord.py would keep a live view for ever; the buttons are rebuilt from their ids instead.
    view.stop()
    return view


async def take_late_click(interaction: discord.Interaction[Any]) -> None:
    """discord.py drops a click on a button that an edit has just replaced, as in a flood."""
    if interaction.type is discord.InteractionType.component and interaction.message:
        custom_id = str(dict(interaction.data or {}).get("custom_id"))
        if (match := _ID.fullmatch(custom_id)) and custom_id not in _ids(interaction.message):
            await Button(match["name"], match["argument"]).callback(interaction)


def has_button_for(message: discord.Message, token: str) -> bool:
    return any(token in custom_id.split(":") for custom_id in _ids(message))


def first_argument(message: discord.Message) -> str:
    """What a message's first button names."""
    matches = (_ID.fullmatch(custom_id) for custom_id in _ids(message))
    return next((match["argument"] for match in matches if match), "")


def _ids(message: discord.Message) -> list[str]:
    return [
        button.custom_id or ""
        for row in message.components
        if isinstance(row, discord.ActionRow)
        for button in row.children
    ]
