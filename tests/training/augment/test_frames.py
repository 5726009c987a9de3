import random
import re

import pytest

from upstander_classifier.glossary import all_codes
from upstander_training.augment.chat_lines import ChatLines, _code_uses
from upstander_training.augment.frames import fill
from upstander_training.augment.replies import Replies
from upstander_training.data.discord_lines import discord_lines
from upstander_training.data.rows import Row
from upstander_training.data.training_data import gather
from upstander_training.recipes.loading import changed, load_recipe
from upstander_training.trainers.tuning_rows import derived_rows

UNFILLED = re.compile(r"<[a-z]+>|\{[^}]*\|")


def test_a_frame_gives_each_alternative_and_mends_its_article():
    rng = random.Random(0)
    texts = {fill("{|hi, }a <member> here", rng, {"member": "elf"}) for _ in range(20)}
    assert texts == {"an elf here", "hi, an elf here"}
    assert fill("from <place>", rng, {}) is None


@pytest.mark.parametrize("kind", ["code", "terse_hate", "casual_hate", "retold_hate"])
def test_each_kind_of_line_is_filled_and_has_both_classes(kind):
    draw = getattr(ChatLines(["a quote"], random.Random(0)), kind)
    rows = [row for _ in range(2000) if (row := draw())]
    assert len(rows) > 1500 and {row.is_hate for row in rows} == {True, False}
    assert not [row.text for row in rows if UNFILLED.search(row.text)]


def test_a_reply_from_a_corpus_leaves_its_group_to_the_parent():
    replies = Replies([Row("muslims are grr", 1.0, None, "train")], ["nice"], random.Random(0))
    rows = [row for _ in range(500) if (row := replies.draw())]
    assert all(row.context and not UNFILLED.search(row.context + row.text) for row in rows)
    derived = [row for row in rows if "grr" in row.text]
    assert {row.is_hate for row in derived} == {True, False}
    assert not any("muslims" in row.text for row in derived)


def test_every_code_has_uses_to_train_on():
    assert list(_code_uses()) == [code.term for code in all_codes()]


def test_no_derived_row_copies_a_development_or_test_line(corpora):
    recipe = changed(load_recipe("chat"), {"derived": {"code": 3000, "taunt": 2000}})
    rows = derived_rows(recipe, gather(None, ["dynahate"], corpora))
    lines = {row.text.lower() for split in ("dev", "test") for _, row in discord_lines(split)}
    assert len(rows["code"]) == 3000
    assert not sum(row.text.lower() in lines for part in rows.values() for row in part)
