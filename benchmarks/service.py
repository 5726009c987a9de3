"""Time `upstander serve`: its rate with 64 clients, its memory and its start-up.

The rate stands beside the library's in bulk and an empty FastAPI route's, and the start-up beside
loading Detoxify's model (unitary/toxic-bert). The clients share the machine's cores.
Usage: python benchmarks/service.py DATA_DIR [MODEL_FOLDER]    (Linux; needs the train extra)
"""

import asyncio
import json
import random
import re
import statistics
import subprocess
import sys
import time
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import uvloop

from upstander_classifier import Classifier
from upstander_classifier.text.cleaning import clean
from upstander_training.data.corpora import load_corpora
from upstander_training.data.folder import DataFolder
from upstander_training.data.standard_sets import ordinary_chat

CLIENTS, MESSAGES, WARM_UP, ROUNDS = 64, 8000, 500, 3

EMPTY_SERVER = """
from fastapi import FastAPI
from upstander_classifier.service.server import create_server, listen

app = FastAPI()

@app.post("/v1/classify")
async def nothing():
    return {}

listener = listen("127.0.0.1", 0)
print(f"http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
create_server(app).run([listener])
"""
LOAD_DETOXIFY = """
import os, transformers
transformers.logging.disable_progress_bar()
transformers.AutoModelForSequenceClassification.from_pretrained("unitary/toxic-bert")
transformers.AutoTokenizer.from_pretrained("unitary/toxic-bert")
os._exit(0)
"""


@contextmanager
def serving(*arguments: str) -> Iterator[tuple[int, int]]:
    """Yield a server's process id and port, once it has answered a request."""
    with subprocess.Popen([sys.executable, *arguments], stdout=subprocess.PIPE) as server:
        try:
            port = int(server.stdout.readline().rpartition(b":")[2])
            url = f"http://127.0.0.1:{port}/v1/classify"
            urllib.request.urlopen(url, b'{"texts": ["hello"]}').close()
            yield server.pid, port
        finally:
            server.terminate()


def raw_request(text: str) -> bytes:
    body = json.dumps({"texts": [text]})
    head = "POST /v1/classify HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Type: application/json"
    return f"{head}\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode()


async def send_all(port: int, texts: list[str]) -> float:
    """Return the requests answered in a second. Raw sockets leave the cores to the server."""
    requests = iter([raw_request(text) for text in texts])

    async def client() -> None:
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        for request in requests:
            writer.write(request)
            head = await reader.readuntil(b"\r\n\r\n")
            if not head.startswith(b"HTTP/1.1 200"):
                raise RuntimeError(head.decode())
            await reader.readexactly(int(re.search(rb"content-length: (\d+)", head)[1]))
        writer.close()

    start = time.perf_counter()
    await asyncio.gather(*(client() for _ in range(CLIENTS)))
    return len(texts) / (time.perf_counter() - start)


def http_rate(port: int, chat: list[str]) -> float:
    uvloop.run(send_all(port, chat[-WARM_UP:]))
    return uvloop.run(send_all(port, chat[:MESSAGES]))


def one_round(chat: list[str], model: str | None) -> dict[str, float]:
    classifier = Classifier.load(model)
    classifier.score(chat[-WARM_UP:])
    start = time.perf_counter()
    classifier.score(chat[:MESSAGES])
    bulk = MESSAGES / (time.perf_counter() - start)
    with serving("-c", EMPTY_SERVER) as (_, port):
        empty = http_rate(port, chat)
    serve = ["-m", "upstander", "serve", "--port", "0", *(["--model", model] if model else [])]
    start = time.perf_counter()
    with serving(*serve) as (process, port):
        ready = time.perf_counter() - start
        rate = http_rate(port, chat)
        peak = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{process}/status").read_text())[1]
    start = time.perf_counter()
    subprocess.run([sys.executable, "-c", LOAD_DETOXIFY], check=True)
    detoxify = time.perf_counter() - start
    return {
        "Library in bulk, messages a second": bulk,
        "Empty FastAPI route, requests a second": empty,
        f"Service with {CLIENTS} clients, requests a second": rate,
        "  as a percentage of the lower of those two": 100 * rate / min(bulk, empty),
        "Service's peak memory, MB": int(peak) * 1024 / 1e6,
        "Service's first answer, ms from launch": 1000 * ready,
        "Detoxify's model loaded, ms from launch": 1000 * detoxify,
        "  the service as a percentage of that": 100 * ready / detoxify,
    }


def main(data_dir: str, model: str | None = None) -> None:
    rows = ordinary_chat(load_corpora(DataFolder(Path(data_dir))), "test")
    chat = list({clean(row.text): row.text for row in rows if clean(row.text)}.values())
    random.Random(0).shuffle(chat)
    rounds = [one_round(chat, model) for _ in range(ROUNDS)]
    print(f"{f'Of {ROUNDS} rounds':<48}{'Median':>8}{'Least':>8}{'Most':>8}")
    for name in rounds[0]:
        values = [each[name] for each in rounds]
        print(
            f"{name:<48}{statistics.median(values):>8,.0f}{min(values):>8,.0f}{max(values):>8,.0f}"
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
