import subprocess
import sys
from pathlib import Path

import pytest
import requests
import yaml

from support import HATE, PATIENCE, upstander
from upstander_classifier.service.ray_cluster import import_ray, start_private_cluster
from upstander_classifier.service.server import listen

pytestmark = pytest.mark.ray

ROOT = Path(__file__).parents[2]


def test_no_message_is_lost_when_a_replica_is_killed():
    command = [sys.executable, ROOT / "benchmarks" / "ray_failover.py", "1000"]
    report = subprocess.check_output(command, text=True, timeout=600)
    assert "Replicas killed: 1." in report and "Unscored: 0." in report


def test_the_serve_config_runs_and_needs_the_key(monkeypatch, classifier):
    key = "a-fake-key-for-the-cluster"
    monkeypatch.setenv("UPSTANDER_API_KEY", key)
    ray = import_ray(private=True)
    from ray import serve
    from ray.serve.context import _get_global_client
    from ray.serve.schema import ServeDeploySchema

    config = yaml.safe_load((ROOT / "ray-serve.yaml").read_text())
    with listen("127.0.0.1", 0) as free:
        port = config["http_options"]["port"] = free.getsockname()[1]
    url = f"http://127.0.0.1:{port}"
    start_private_cluster(cpus=3)
    try:
        # What `serve deploy` has the dashboard do.
        serve.start(http_options=config["http_options"])
        _get_global_client().deploy_apps(ServeDeploySchema(**config), _blocking=True)
        _get_global_client().wait_for_proxies_serving()
        deployment = serve.status().applications["upstander"].deployments["classifier"]
        assert deployment.replica_states == {"RUNNING": 2}
        # Large enough for the service to watch the connection.
        request = {
            "url": f"{url}/v1/classify",
            "json": {"texts": [HATE] * 100},
            "timeout": PATIENCE,
        }
        assert requests.post(**request).status_code == 401
        answer = requests.post(**request, headers={"Authorization": f"Bearer {key}"}).json()
        assert answer["results"][99]["hate"] == classifier.score([HATE])[0].hate
        assert requests.get(f"{url}/page/page.js", timeout=PATIENCE).ok
    finally:
        ray.shutdown()


def test_replicas_that_cannot_start_say_why(tmp_path, classifier):
    classifier.manifest.write(tmp_path)
    result = upstander("serve", "--port", 0, "--replicas", 1, "--model", tmp_path)
    assert result.returncode == 1
    assert "did not start" in result.stderr and "Cannot load" in result.stderr.splitlines()[-1]
