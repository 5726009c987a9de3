from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ExifTags, Image

from drawn_pictures import animate, encode, scenery
from upstander_classifier.images import PictureError
from upstander_classifier.images.decoding import decode

FRAMES = [scenery(seed, (24, 24)) for seed in range(3)]
FILES = [encode(FRAMES[0], "JPEG"), *(animate(FRAMES, kind) for kind in ("GIF", "PNG", "WEBP"))]


@given(st.sampled_from(FILES), st.integers(0, 600), st.binary(min_size=1, max_size=4))
def test_a_damaged_file_is_decoded_or_refused(file, at, damage):
    with suppress(PictureError):
        views = decode(file[:at] + damage + file[at + len(damage) :]).views
        assert {view.mode for view in views} == {"RGB"}


def test_a_large_photo_is_shrunk_while_it_is_decoded():
    (view,) = decode(encode(FRAMES[0].resize((6000, 4000)), "JPEG")).views
    assert view.size == (1500, 1000)


@pytest.mark.parametrize("format", ["PNG", "WEBP"])
@pytest.mark.parametrize("mode", ["RGB", "RGBA"])
def test_a_large_picture_keeps_its_colours_transparency_and_orientation(format, mode):
    image, exif = Image.new(mode, (2401, 1801), "red"), Image.Exif()
    image.paste((0, 0, 255, 0)[: len(mode)], (1200, 0, 2401, 1801))
    exif[ExifTags.Base.Orientation] = 6
    view, *_ = decode(encode(image, format, exif=exif, lossless=True, method=0)).views
    assert view.size == (901, 1201) and view.getpixel((900, 0)) == (255, 0, 0)
    assert view.getpixel((0, 1200)) == ((0, 0, 255) if mode == "RGB" else (255, 255, 255))


@pytest.mark.parametrize("format", ["PNG", "WEBP"])
@pytest.mark.parametrize("size", [(48, 24), (2000, 1200)])
def test_every_frame_of_an_animation_is_turned_upright(format, size):
    (first, *rest), exif = [Image.new("RGB", size, each) for each in ("red", "blue")], Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    file = encode(first, format, save_all=True, append_images=rest, exif=exif, method=0)
    assert [view.width < view.height for view in decode(file).views] == [True, True]
