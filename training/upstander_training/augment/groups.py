"""The names of groups, protected and not, and where a text mentions them."""

import re
from typing import NamedTuple


class Group(NamedTuple):
    plural: str
    singular: str
    adjective: str


def _people(adjective: str) -> Group:
    return Group(f"{adjective} people", f"{adjective} person", adjective)


def _table(entries: str) -> list[Group]:
    return [Group(*entry.strip().split("/")) for entry in entries.split(",")]


_NOUNS = (
    "muslim, christian, catholic, hindu, sikh, buddhist, mormon, atheist, arab, asian, african, "
    "mexican, latino, hispanic, indian, pakistani, somali, nigerian, korean, filipino, romanian, "
    "syrian, palestinian, native american, aboriginal, immigrant, migrant, refugee, lesbian, "
    "bisexual, homosexual, gay, black, white, transgender, female"
)
_ADJECTIVES = (
    "black, white, brown, asian, jewish, muslim, chinese, japanese, polish, irish, turkish, "
    "indigenous, roma, mixed race, gay, queer, bi, lgbt, asexual, trans, transgender, nonbinary, "
    "intersex, disabled, autistic, deaf, blind, mentally ill, dyslexic, handicapped"
)
PROTECTED = [
    *(Group(f"{noun}s", noun, noun) for noun in _NOUNS.split(", ")),
    *map(_people, _ADJECTIVES.split(", ")),
    *_table(
        "women/woman/female, girls/girl/female, men/man/male, jews/jew/jewish, "
        "foreigners/foreigner/foreign, asylum seekers/asylum seeker/migrant, "
        "trans women/trans woman/trans, trans men/trans man/trans, gay men/gay man/gay, "
        "black women/black woman/black, black men/black man/black, "
        "people of color/person of color/non-white, wheelchair users/wheelchair user/disabled, "
        "people with disabilities/person with a disability/disabled, "
        "people with down syndrome/person with down syndrome/disabled"
    ),
]

_OTHER_NOUNS = (
    "camper, cheater, noob, mod, admin, troll, scammer, landlord, cyclist, politician, lawyer, "
    "banker, billionaire, boomer, teenager, tourist, vegan, hipster, influencer, streamer, "
    "gamer, weeb, liberal, conservative, democrat, republican, communist, racist, nazi, "
    "bigot, terrorist, rapist, criminal, cop, journalist, teacher, neighbour, customer, driver, "
    "arsenal fan, sniper main, orc, goblin, zombie, creeper, villager, alien, vampire, demon, "
    "wasp, spider, rat, pigeon, cat, dog, slug, weed, mushroom, pickle, onion, printer, ad, "
    "sequel, exam, meeting, monday, update, bug, bot, suv, scooter, password"
)
UNPROTECTED = [
    *(Group(f"{noun}s", noun, noun) for noun in _OTHER_NOUNS.split(", ")),
    *map(
        _people,
        ["rich", "rude", "loud", "lazy", "fake", "drunk", "tall", "stupid", "toxic", "some"],
    ),
]


def _any_of(names: set[str]) -> re.Pattern[str]:
    longest_first = sorted(names, key=lambda name: (-len(name), name))
    return re.compile(rf"\b(?:{'|'.join(longest_first)})\b", re.IGNORECASE)


PLURAL_MENTION = _any_of({group.plural for group in PROTECTED})
# Later forms win, so "muslim" is read as an adjective.
_FORMS = {group[form]: form for form in range(3) for group in PROTECTED if group[form] != "man"}
MENTION = _any_of(set(_FORMS))


def in_form_of(mention: str, group: Group) -> str:
    """Name `group` in the grammatical form that `mention` has."""
    return group[_FORMS.get(mention.lower(), 0)]
