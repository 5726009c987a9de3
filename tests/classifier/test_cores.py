import os

from upstander_classifier import cores


def test_a_containers_quota_limits_the_cores(monkeypatch, tmp_path):
    quota = tmp_path / "cpu.max"
    monkeypatch.setattr(cores, "_CPU_QUOTA", quota)
    monkeypatch.setattr(os, "sched_getaffinity", lambda pid: range(8), raising=False)
    monkeypatch.setattr(os, "cpu_count", lambda: 8)
    assert cores.usable_cores() == 8
    for content, expected in [("max 100000", 8), ("150000 100000", 2), ("9900000 100000", 8)]:
        quota.write_text(content)
        assert cores.usable_cores() == expected
