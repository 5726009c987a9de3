"""The list that tells words of other languages from English ones."""

from upstander_classifier.text.routing import WordKind
from upstander_training.calibration.word_kinds import word_kinds
from upstander_training.data.rows import Row


def test_words_get_their_kinds_from_their_use_and_our_lists():
    english = [Row("we all want the hotel", 0, 0, "train")] * 5000
    english += [Row("the sale is on", 0, 0, "train"), Row("ese gato pequeno come", 0, 0, "train")]
    spanish = [Row("el gato pequeño sale del hotel", 0, 0, "train", language="es")] * 5000
    target = {"names": "vecinos/vecino/o", "slurs": "zorblatos/zorblato/o\nwetback/wetback/o"}
    kinds = word_kinds({"en": english, "es": spanish}, {"es": {"targets": {"any": target}}})
    assert "want" not in kinds and kinds["hotel"] is WordKind.SHARED
    assert kinds["sale"] is kinds["el"] is WordKind.LEANING
    assert kinds["gato"] is kinds["pequeno"] is kinds["zorblato"] is WordKind.FOREIGN
    assert kinds["wetback"] is WordKind.ENGLISH
