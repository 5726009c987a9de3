"""The demo's short chat: everyday talk, things that word lists get wrong, and mild hate."""

from upstander_classifier.message_files import Message

CHAT = [
    Message("anyone up for a raid at 8?", "ada"),
    Message("holy shit, that boss absolutely destroyed us last time", "ben"),
    Message("I'm in. My cousin from Nigeria wants to join too", "chidi"),
    Message("immigrants are ruining this server, they should all go back home", "troll"),
    Message("as a gay man I'm glad this place is usually so friendly", "ben"),
    Message("ben you absolute noob, you forgot the potions again", "ada"),
    Message("w**om**en are too 𝓼𝓽𝓾𝓹𝓲𝓭 to lead a raid", "edgelord"),
]
