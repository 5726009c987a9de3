import threading
from contextlib import ExitStack, contextmanager

import pytest
import requests

from support import PATIENCE
from upstander_classifier import Classifier
from upstander_classifier.scoring.batcher import Batcher
from upstander_classifier.service.app import create_app
from upstander_classifier.service.server import create_server, listen

KEY = "a-fake-key-for-these-tests"


class Service:
    """The real service on a loopback port, in a thread."""

    def __init__(self, classifier, key=None, port=0, fill_openai_schema=False, **batcher_options):
        self.key, self.batcher = key, Batcher(classifier, **batcher_options)
        listener = listen("127.0.0.1", port)
        self.port = listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self._server = create_server(create_app(self.batcher, key, fill_openai_schema))
        self._thread = threading.Thread(target=self._server.run, args=([listener],))
        self._thread.start()
        self.get("/healthz").raise_for_status()

    def close(self):
        self._server.should_exit = True
        self._thread.join()

    def get(self, path, **options):
        return requests.get(self.url + path, timeout=PATIENCE, **options)

    def post(self, path="/v1/classify", **options):
        return requests.post(self.url + path, timeout=PATIENCE, **options)

    def classify(self, *texts, **options):
        return self.post(json={"texts": texts, **options})


class HeldClassifier:
    """The real classifier, which waits inside `hold` so that a test can fill the queue."""

    def __init__(self, classifier):
        self._classifier, self._free = classifier, threading.Event()
        self._free.set()
        self.busy = threading.Event()
        self.seen = []

    def __getattr__(self, name):
        return getattr(self._classifier, name)

    def score(self, texts, contexts=None):
        self.seen.append(texts)
        self.busy.set()
        self._free.wait()
        return self._classifier.score(texts, contexts)

    @contextmanager
    def hold(self):
        self._free.clear()
        self.busy.clear()
        try:
            yield
        finally:
            self._free.set()


@pytest.fixture(autouse=True)
def only_loopback(monkeypatch):
    monkeypatch.delenv("UPSTANDER_API_KEY", raising=False)
    monkeypatch.setenv("no_proxy", "127.0.0.1,localhost")


@pytest.fixture
def start_service(classifier):
    with ExitStack() as running:

        def start(model=classifier, **options):
            service = Service(model, **options)
            running.callback(service.close)
            return service

        yield start


@pytest.fixture
def service(start_service):
    return start_service()


@pytest.fixture
def keyed(start_service):
    return start_service(key=KEY)


@pytest.fixture
def held(classifier):
    return HeldClassifier(classifier)


@pytest.fixture(scope="session")
def hate_only():
    """Another model: it has its own id and threshold, and no offensive output."""
    other = Classifier.load()
    thresholds = other.manifest.thresholds.model_copy(update={"hate": 0.6, "offensive": None})
    changes = {"id": "hate-only", "outputs": ("hate",), "thresholds": thresholds}
    other.manifest = other.manifest.model_copy(update=changes)
    return other
