from itertools import combinations

import pytest
from PIL import Image, ImageDraw

from drawn_pictures import encode, meme, scenery, screenshot, shrink
from upstander_classifier.images import PictureHash, read_picture


def hash_of(image, format="PNG", **options):
    return read_picture(encode(image, format, **options)).hash


def cross():
    image = Image.new("RGB", (400, 400), "white")
    ImageDraw.Draw(image).rectangle((170, 50, 229, 349), "black")
    ImageDraw.Draw(image).rectangle((50, 170, 349, 229), "black")
    return image


@pytest.mark.parametrize("draw", [scenery, cross, lambda: meme("I love mondays", "said nobody")])
def test_a_resized_or_recompressed_copy_matches_the_stored_hash(draw):
    image = draw()
    stored = PictureHash.from_bytes(hash_of(image).to_bytes())
    assert stored.matches(hash_of(shrink(image, 0.5), "JPEG", quality=60))
    assert stored.matches(hash_of(shrink(image, 1.7), "WEBP", quality=50))
    assert stored.matches(hash_of(image, "JPEG", quality=25))


def test_different_pictures_do_not_match_even_on_one_template():
    images = [
        scenery(),
        scenery(1),
        meme("yes"),
        meme("no"),
        meme("I love mondays", "said nobody"),
        meme("I hate mondays", "said nobody"),
        meme("I love fridays", "said nobody"),
        screenshot([("marta", "I think they are lovely")], size=(500, 400), points=20),
        screenshot([("marta", "I think they are awful")], size=(500, 400), points=20),
        Image.new("RGB", (64, 64), "red"),
        Image.new("RGB", (64, 64), "green"),
    ]
    for first, second in combinations(map(hash_of, images), 2):
        assert not first.matches(second)


def test_a_hash_that_was_stored_earlier_still_matches():
    stored = bytes.fromhex(
        "c78d6173695c854bd83b8ec83e073cc08787c7c87169cf276d3c39134e2f5b03"
        "a38381000034904009140243800016"
    )
    assert PictureHash.from_bytes(stored).matches(hash_of(meme("I love mondays", "said nobody")))
