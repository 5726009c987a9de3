"""A card explains at most three codes, and is wary of those with innocent uses."""

from dataclasses import replace

import discord

from sample_records import FINDING
from upstander.discord_layer.cards.codes import add_codes
from upstander.discord_layer.quoting import plain
from upstander_classifier.glossary import all_codes


def explained(text, deciding=(), passage=""):
    embed = discord.Embed()
    add_codes(embed, replace(FINDING, text=text, words=deciding, passage=passage))
    return [line for field in embed.fields for line in plain(field.value).splitlines()]


def test_an_ambiguous_code_counts_only_if_it_decided_and_names_its_innocent_uses():
    assert explained("it costs 1488, you vermin", ("vermin",)) == []
    [line] = explained("stay strong, 1488", ("1488",))
    assert line.startswith("1488 can mean: ") and "Innocent uses: prices" in line


def test_no_more_than_three_are_shown():
    terms = [code.forms[0] for code in all_codes() if not code.ambiguous][:5]
    assert len(explained(", ".join(terms))) == 3


def test_a_disguised_code_is_explained_as_the_model_read_it():
    [line] = explained("r4h0w4 now", passage="rahowa now")
    assert line.startswith("RaHoWa: ")
