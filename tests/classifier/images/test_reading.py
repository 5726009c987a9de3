import io

import pytest
from PIL import ExifTags, Image, ImageDraw, ImageFont, ImageOps

from drawn_pictures import BOLD, CHAT_STYLES, REGULAR, animate, encode, meme, scenery, screenshot
from upstander_classifier.images import PictureError, limits, read_picture

TOP, BOTTOM = "when the server is quiet", "and you have homework"
CAPTION = f"{TOP} {BOTTOM}"
CHAT = [
    ("marta", "does anyone want to play something after dinner tonight"),
    ("Kev_92", "sure but not for very long"),
    ("Priya", "count me in"),
]


def texts(data):
    return [text.lower() for text in read_picture(data).texts]


@pytest.mark.parametrize("format", ["PNG", "JPEG", "WEBP", "GIF"])
def test_a_memes_top_and_bottom_are_one_text(format):
    assert texts(encode(meme(TOP, BOTTOM), format)) == [CAPTION]


@pytest.mark.parametrize("style", CHAT_STYLES)
@pytest.mark.parametrize("dark", [True, False])
def test_a_chats_messages_are_apart_and_without_names_or_times(style, dark):
    assert texts(encode(screenshot(CHAT, style, dark))) == [text for _, text in CHAT]


def test_small_print_on_a_large_screen_is_found():
    image = screenshot(CHAT[:2], "game", dark=False, size=(1920, 1080), points=15)
    assert texts(encode(image)) == [text for _, text in CHAT[:2]]


@pytest.mark.parametrize("count", [1, 2, 3])
def test_small_lines_that_a_glance_runs_together_are_read_apart(count):
    chat = [("marta", "anyone up for a game tonight?"), ("kev", "ok I will be there"), CHAT[2]]
    image = screenshot(chat[:count], "game", dark=False, size=(1920, 1080), points=15)
    read = read_picture(encode(image, "JPEG", quality=85)).text
    assert all(text in read for _, text in chat[:count])


def test_a_long_line_is_read_across_the_tiles_of_a_wide_picture():
    text = f"{CAPTION} {CHAT[0][1]} {CHAT[1][1]}"
    image = screenshot([("marta", text)], "game", size=(1920, 1080), points=22)
    assert texts(encode(image)) == [f"marta: {text}"]


def test_labels_on_a_photo_are_one_text_and_no_chat():
    image, font = scenery(2, (600, 600)), ImageFont.truetype(BOLD, 26)
    for at, word in [((20, 60), "monday"), ((300, 280), "morning"), ((40, 500), "homework")]:
        ImageDraw.Draw(image).text(at, word, "white", font, stroke_width=2, stroke_fill="black")
    picture = read_picture(encode(image))
    assert picture.texts == ("monday morning homework",) and not picture.is_chat
    assert read_picture(encode(screenshot(CHAT[:1]))).is_chat


def test_accents_are_read():
    assert texts(encode(meme("schöne grüße", "mañana también"))) == ["schöne grüße mañana también"]


def test_tilted_text_is_read():
    image = meme("good morning everyone", background=Image.new("RGB", (600, 200), "navy"))
    assert texts(encode(image.rotate(15, expand=True, fillcolor="navy"))) == [
        "good morning everyone"
    ]


@pytest.mark.parametrize("size", [(512, 512), (1, 1), (3000, 2), (2, 3000)])
def test_a_picture_without_text_has_none(size):
    picture = read_picture(encode(scenery().resize(size)))
    assert picture.texts == ()
    assert not picture.partial


@pytest.mark.parametrize(
    ("mode", "format"), [("L", "JPEG"), ("CMYK", "JPEG"), ("P", "PNG"), ("LA", "PNG")]
)
def test_colour_modes(mode, format):
    assert texts(encode(meme(TOP, BOTTOM).convert(mode), format)) == [CAPTION]


def test_sixteen_bit_grey_is_not_clipped():
    grey = meme(TOP, BOTTOM, outline="#222").convert("L").convert("I")
    assert texts(encode(grey.point(lambda level: level * 257).convert("I;16"))) == [CAPTION]


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP"])
def test_a_turned_photo_is_read_upright_and_its_preview_has_no_metadata(format):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif[ExifTags.Base.Artist] = "somebody"
    turned = meme(TOP, BOTTOM, scenery(size=(1200, 900))).rotate(90, expand=True)
    picture = read_picture(encode(turned, format, exif=exif))
    assert picture.text == CAPTION
    preview = Image.open(io.BytesIO(picture.preview))
    assert preview.format == "JPEG"
    assert preview.height < preview.width < 1200
    assert b"somebody" not in picture.preview


@pytest.mark.parametrize("ink", ["white", "black"])
def test_letters_on_a_transparent_background_are_read_once(ink):
    clear = Image.new("RGBA", (512, 512), ink)
    clear.putalpha(0)
    assert texts(encode(meme(TOP, BOTTOM, clear, fill=ink, outline=None))) == [CAPTION]


@pytest.mark.parametrize("format", ["GIF", "PNG", "WEBP"])
def test_a_caption_runs_on_through_an_animation(format):
    still = scenery(size=(320, 320))
    frames = [still, meme(TOP, "", still), meme(TOP, "", scenery(1, still.size))]
    assert texts(animate([*frames, meme("", BOTTOM, still)], format)) == [CAPTION]


def test_a_frame_that_flashes_by_is_read():
    frames = [Image.new("RGB", (320, 320), (40 + number, 60, 90)) for number in range(40)]
    frames[23] = meme(TOP, "", frames[23])
    assert texts(animate(frames)) == [TOP]


def test_frames_past_the_limit_make_it_partial():
    frames = [Image.new("L", (8, 8), number % 256) for number in range(limits.MAX_FRAMES + 1)]
    assert read_picture(animate(frames)).partial
    assert not read_picture(animate(frames[:-1])).partial


def test_lines_past_the_limit_make_it_partial(monkeypatch):
    monkeypatch.setattr(limits, "MAX_LINES", 1)
    picture = read_picture(encode(meme("good morning", "good night", font=REGULAR)))
    assert picture.partial
    assert picture.text in ("good morning", "good night")


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: b"", "not a PNG"),
        (lambda: b"<svg/>", "not a PNG"),
        (lambda: encode(scenery(), "TIFF"), "not a PNG"),
        (lambda: encode(ImageOps.grayscale(scenery()))[:3000], "damaged"),
        (lambda: bytes(limits.MAX_BYTES + 1), "20 MB"),
        (lambda: encode(Image.new("1", (5000, 5000))), "5000 by 5000 pixels"),
        (lambda: encode(Image.new("L", (8000, 7000)), "JPEG"), "its format is 50.3 million"),
        (
            lambda: encode(Image.new("RGB", (5000, 4000)), "JPEG", progressive=True, subsampling=0),
            "its kind of JPEG is 12.6 million",
        ),
        (lambda: animate([Image.new("L", (2100, 2100), n) for n in (0, 9)]), "an animation"),
        (lambda: encode(Image.new("1", (14000, 14000))), "pixels"),
    ],
)
def test_a_bad_picture_is_refused_with_its_cause(make, message):
    with pytest.raises(PictureError, match=message):
        read_picture(make())
