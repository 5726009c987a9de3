import json
import socket
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from prometheus_client.parser import text_string_to_metric_families

from reply_reader import PARENT, reply_reader
from support import FILLER, HARMLESS, HATE, PATIENCE
from upstander_classifier.scoring.schemas import (
    MAX_BODY_BYTES,
    MAX_TEXT_CHARACTERS,
    MAX_TEXTS,
    MAX_TEXTS_EXPLAINED,
)


def test_results_are_the_librarys_in_order(service, classifier):
    texts = [HARMLESS, HATE, "", f"\ud83d {HATE} 😀"]
    assert service.classify(*texts).json() == {
        "results": [
            {
                "hate": score.hate,
                "offensive": score.offensive,
                "flagged": score.flagged,
                "language": score.language.code,
                "understood": score.language.is_understood,
            }
            for score in classifier.score(texts)
        ],
        "model": classifier.manifest.id,
    }
    assert service.classify().json()["results"] == []


def test_chunks_and_deciding_words(service, classifier):
    texts = [FILLER * 4 + HATE, f"😀 \ud83d {HATE}", ""]
    results = service.classify(*texts, chunks=True, explain=True).json()["results"]
    assert len(results[0]["chunks"]) > 1 and results[1]["explanation"]["words"]
    for text, result in zip(texts, results, strict=True):
        chunks = [(chunk.hate, chunk.passage) for chunk in classifier.score_chunks(text)]
        assert [(chunk["hate"], chunk["passage"]) for chunk in result["chunks"]] == chunks
        found = result["explanation"]
        assert [found["text"][a:b] for a, b in found["spans"]] == found["words"]
        assert found["words"] == classifier.explain(text).words


def test_each_text_is_scored_with_its_context(start_service):
    options = {"contexts": [PARENT, None], "chunks": True, "explain": True}
    response = start_service(reply_reader()).classify("so true", "so true", **options)
    reply, alone = response.json()["results"]
    assert reply["flagged"] and reply["chunks"][0]["flagged"] and not alone["flagged"]
    assert reply["explanation"]["words"] == ["true"]


def test_an_output_that_the_model_lacks_is_null(start_service, hate_only):
    service = start_service(hate_only)
    assert service.classify(HATE).json()["results"][0]["offensive"] is None
    assert service.classify(HATE, explain=True, explain_output="offensive").status_code == 422


@pytest.mark.parametrize(
    ("body", "status", "words"),
    [
        ("", 422, "not JSON"),
        ("[]", 422, "'body'"),
        ("{", 422, "not JSON"),
        (b'{"texts": ["\xff"]}', 422, "not JSON"),
        ("[" * 100_000, 422, "not JSON"),
        ({"texts": "secret"}, 422, "'texts'"),
        ({"texts": ["secret", 1]}, 422, "'texts.1'"),
        ({"texts": ["secret"], "contexts": []}, 422, "one context for each text"),
        ({"texts": ["a"], "contexts": "secret"}, 422, "'contexts'"),
        ({"texts": [], "chunk": True}, 422, "'chunk'"),
        ({"texts": [], "\ud83d": 1}, 422, "unicode"),
        ({"texts": ["secret"] * (MAX_TEXTS + 1)}, 422, f"at most {MAX_TEXTS}"),
        ({"texts": ["a" * (MAX_TEXT_CHARACTERS + 1)]}, 422, f"{MAX_TEXT_CHARACTERS:,}"),
        ({"texts": ["a"] * (MAX_TEXTS_EXPLAINED + 1), "explain": True}, 422, "With explain"),
        (" " * (MAX_BODY_BYTES + 1), 413, f"{MAX_BODY_BYTES:,}"),
        ([b" " * MAX_BODY_BYTES, b"{}"], 413, f"{MAX_BODY_BYTES:,}"),  # with no Content-Length
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_a_bad_request_is_named_but_not_echoed(service, body, status, words):
    data = json.dumps(body) if isinstance(body, dict) else body
    answer = service.post(data=iter(data) if isinstance(data, list) else data)
    assert answer.status_code == status
    assert words in answer.json()["detail"] and "secret" not in answer.text


def test_requests_at_the_limits_are_served(service):
    assert len(service.classify(*["hi"] * MAX_TEXTS).json()["results"]) == MAX_TEXTS
    assert service.classify("😀" * MAX_TEXT_CHARACTERS, contexts=["😀" * 4000]).ok


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_a_full_queue_answers_429_in_each_apis_shape(start_service, held):
    service = start_service(held, capacity=400)
    comment = {"comment": {"text": FILLER}, "requestedAttributes": {"TOXICITY": {}}}
    with ThreadPoolExecutor() as pool, held.hold():
        admitted = [pool.submit(service.classify, HATE)]
        held.busy.wait(PATIENCE)
        admitted.append(pool.submit(service.classify, FILLER))
        wait_until(lambda: service.batcher.scores.waiting_cost)
        refused = [
            service.classify(FILLER),
            service.post("/v1/moderations", json={"input": FILLER}),
            service.post("/v1alpha1/comments:analyze", json=comment),
        ]
        assert service.get("/healthz").json() == {"status": "ok"}
    assert {(answer.status_code, answer.headers["Retry-After"]) for answer in refused} == {
        (429, "1")
    }
    assert refused[1].json()["error"]["code"] == "rate_limit_exceeded"
    assert refused[2].json()["error"]["status"] == "RESOURCE_EXHAUSTED"
    assert all(each.result().ok for each in admitted) and service.classify(FILLER).ok


def test_a_large_request_is_dropped_when_its_caller_leaves(start_service, held):
    service = start_service(held)
    body = json.dumps({"texts": [FILLER] * 500})
    head = f"POST /v1/classify HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(body)}\r\n\r\n"
    with held.hold():
        with socket.create_connection(("127.0.0.1", service.port)) as connection:
            connection.sendall((head + body).encode())
            held.busy.wait(PATIENCE)
        wait_until(lambda: 'status="499"' in service.get("/metrics").text)
    wait_until(lambda: service.batcher.bulk.waiting_cost == 0)
    assert service.classify(HATE).ok and held.seen[1:] == [[HATE]]


def test_metrics_count_requests_and_texts(service, classifier):
    service.classify(HATE, HARMLESS)
    service.post(json={})
    service.get("/a-secret-path")
    text = service.get("/metrics").text
    samples = {
        (sample.name, *sample.labels.values()): sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
    }
    assert samples["upstander_requests_total", "classify", "200"] == 1
    assert samples["upstander_requests_total", "classify", "422"] == 1
    assert samples["upstander_batch_texts_sum", "scores"] == 2
    assert samples["upstander_queue_characters", "scores"] == 0
    assert classifier.manifest.id in text and "secret" not in text
