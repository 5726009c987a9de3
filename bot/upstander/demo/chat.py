"""The demo's chat: everyday talk that word lists get wrong, and one mild case of each kind."""

import io

from PIL import Image, ImageDraw, ImageFont, ImageOps

from upstander_classifier.message_files import Message

CODED = Message("ofc (((they))) own the studio that made this game", "edgelord")
CHAT = [
    Message("holy shit, that boss absolutely destroyed us last time", "ben"),
    CODED,
    Message("ben you absolute noob, you forgot the potions again", "ada"),
    Message("my cousin from Nigeria wants to join too", "chidi", id="cousin"),
    Message("your kind is not welcome here", "troll", reply_to="cousin"),
    Message("as a gay man I'm glad this place is usually so friendly", "ben"),
    Message("las mujeres son demasiado tontas para este juego", "gruñón"),
]
MEME_TEXT = "IMMIGRANTS ARE\nRUINING THIS GAME,\nSEND THEM ALL BACK"
RAID = [
    "immigrants are a plague, kick them all out",
    "all immigrants are criminals",
    "gay people are disgusting and should not be allowed in here",
    "muslims do not belong on this server",
    "immigrants are ruining this server, they should all go back home",
]


def draw_meme() -> bytes:
    picture = ImageOps.colorize(Image.linear_gradient("L").resize((420, 200)), "navy", "teal")
    ImageDraw.Draw(picture).multiline_text(
        (210, 100), MEME_TEXT, "white", ImageFont.load_default(34), "mm", 10, "center"
    )
    file = io.BytesIO()
    picture.save(file, "PNG")
    return file.getvalue()
