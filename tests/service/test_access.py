import logging
import os
import signal
import subprocess
import sys

import pytest
import requests

from second_models import english_model_alone
from support import HATE, PATIENCE, UPSTANDER, assert_one_clear_error, upstander
from upstander_classifier import UpstanderError
from upstander_classifier.manifest import Manifest
from upstander_classifier.scoring.api_key import key_for

BODY = {"texts": [HATE]}
COMMENT = {"comment": {"text": HATE}, "requestedAttributes": {"TOXICITY": {}}}


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:8000"}, 200),
        ({"Host": "[::1]:8000", "Origin": "http://[::1]:8000"}, 200),
        ({"Host": "rebound.example:8000", "Origin": "http://rebound.example:8000"}, 403),
        ({"Host": "127.0.0.1.example"}, 403),
        ({"Origin": "https://other.example"}, 403),
        ({"Host": "localhost:8000", "Origin": "http://localhost:3000"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_without_a_key_other_sites_pages_are_refused(service, headers, status):
    assert service.post(json=BODY, headers=headers).status_code == status


def test_with_a_key_only_its_holders_are_served(keyed):
    bearer = {"Authorization": f"Bearer {keyed.key}", "Host": "classifier.example"}
    assert keyed.post(json=BODY, headers=bearer).ok and keyed.get("/metrics", headers=bearer).ok
    for wrong in ({}, {"Authorization": "Bearer é"}, {"Authorization": keyed.key}):
        assert keyed.post(json=BODY, headers=wrong).status_code == 401
    assert keyed.post(json=BODY, params={"key": keyed.key}).status_code == 401
    assert keyed.get("/metrics").status_code == 401
    assert all(keyed.get(path).ok for path in ("/", "/healthz", "/docs", "/page/page.js"))


@pytest.mark.parametrize("host", ["0.0.0.0", "::", "", "192.0.2.1", "classifier.example"])
def test_any_address_but_loopback_needs_a_good_key(host, monkeypatch):
    with pytest.raises(UpstanderError, match="set UPSTANDER_API_KEY"):
        key_for(host)
    monkeypatch.setenv("UPSTANDER_API_KEY", "short")
    with pytest.raises(UpstanderError, match="at least 16"):
        key_for(host)
    monkeypatch.setenv("UPSTANDER_API_KEY", "k" * 16 + "\n")
    assert key_for(host) == "k" * 16


def test_a_failure_is_logged_without_its_text(start_service, held, caplog):
    held.score = lambda texts, contexts: [
        float(text) for text in texts
    ]  # its error quotes the text
    answer = start_service(held).classify(HATE)
    assert answer.status_code == 500 and HATE not in answer.text
    assert "ValueError" in caplog.text and HATE not in caplog.text
    assert [record.levelno for record in caplog.records] == [logging.ERROR]
    caplog.clear()


def test_serve_reads_its_config_and_logs_no_text_or_key(tmp_path):
    folder = english_model_alone(tmp_path / "mine")
    Manifest.read(folder).model_copy(update={"id": "my-model"}).write(folder)
    (tmp_path / "config.yaml").write_text("model: mine\nthreads: 1\nlog_level: debug\n")
    key = "a-fake-key-in-the-query"
    with subprocess.Popen(
        [*UPSTANDER, "serve", "--port", "0"],
        cwd=tmp_path,
        env=os.environ | {"UPSTANDER_API_KEY": key},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as server:
        try:
            greeting = server.stdout.readline()
            url = f"{greeting.split()[-1]}/v1alpha1/comments:analyze?key={key}"
            assert requests.post(url, json=COMMENT, timeout=PATIENCE).ok
            assert requests.post(url, data=HATE, timeout=PATIENCE).status_code == 400
            requests.get(
                url, headers={"Connection": "Upgrade", "Upgrade": "websocket"}, timeout=PATIENCE
            )
        finally:
            server.send_signal(signal.SIGINT)
        log = server.stdout.read()
    assert greeting.startswith("Serving model my-model at http://127.0.0.1:")
    assert server.returncode == 0 and key not in log and HATE not in log


def test_serve_explains_why_it_cannot_start(service):
    assert_one_clear_error(upstander("serve", "--port", service.port), "in use", "--port")
    assert_one_clear_error(upstander("serve", "--host", "0.0.0.0"), "UPSTANDER_API_KEY")


@pytest.mark.parametrize(
    ("module", "unwanted"),
    [
        ("upstander.cli", {"fastapi", "aiohttp", "torch"}),
        ("upstander_classifier.scoring.remote", {"fastapi", "torch"}),
        ("upstander_classifier.service.app", {"torch", "transformers", "ray", "discord"}),
    ],
)
def test_heavy_libraries_are_loaded_only_where_needed(module, unwanted):
    code = f"import sys, {module}; print(*sys.modules)"
    assert not unwanted & set(
        subprocess.check_output([sys.executable, "-c", code], text=True).split()
    )
