"""The bundled model's 8-bit files turn back into networks that score as they do."""

import numpy as np
import onnxruntime
import pytest
import torch

from support import FILLER, HARMLESS, HATE, OTHER_HATE
from training_support import assert_restored, labelled
from upstander_classifier import Classifier
from upstander_classifier.classifier import BUNDLED_MODEL
from upstander_classifier.manifest import FIRST_STAGE_FILE
from upstander_training.networks.pretrained import load_encoders
from upstander_training.networks.restore import restore_encoder, restore_first_stage


def test_the_encoder_gives_the_served_scores():
    texts = [HATE, OTHER_HATE, HARMLESS, FILLER, *(text for text, _, _ in labelled(30))]
    served = Classifier.load(first_stage=False, threads=1)
    assert_restored(restore_encoder(BUNDLED_MODEL), served, BUNDLED_MODEL, texts, 0.005)


def test_the_first_stage_gives_the_served_logits():
    ids = np.random.default_rng(0).integers(1000, 9000, (8, 12))
    session = onnxruntime.InferenceSession(BUNDLED_MODEL / FIRST_STAGE_FILE)
    [served] = session.run(["logits"], {"input_ids": ids})
    restored = restore_first_stage(BUNDLED_MODEL)(torch.from_numpy(ids))
    assert restored.detach().numpy() == pytest.approx(served, abs=0.1)


def test_bundled_names_an_encoder_that_needs_no_download():
    encoders = load_encoders(["bundled"])
    ours, restored = encoders.models[0].base_model, restore_encoder(BUNDLED_MODEL).encoder
    weights = ours.state_dict()
    assert all(torch.equal(weights[name], each) for name, each in restored.state_dict().items())
    assert encoders.chunker(128).split([HARMLESS])[0]
