import os
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor

import psutil
import pytest

from barpoint.cli import workers

PARENT = """
import os, time
from barpoint.cli.workers import job_pool

os.cpu_count = lambda: 2
with job_pool(2, processes=True) as pool:
    pool.submit(time.sleep, 600)
    print(pool.submit(os.getpid).result(), flush=True)
    time.sleep(600)
"""


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.mark.parametrize("end", ["terminate", "kill"])
def test_busy_and_idle_workers_end_with_their_parent(end):
    command = [sys.executable, "-c", PARENT]
    with psutil.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as parent:
        idle = int(parent.stdout.readline())
        children = parent.children(recursive=True)
        getattr(parent, end)()
    assert idle in [child.pid for child in children]
    deadline = time.monotonic() + 60
    while (left := list(filter(is_alive, children))) and time.monotonic() < deadline:
        time.sleep(0.05)
    for child in left:
        child.kill()
    assert left == []


@pytest.mark.parametrize(("platform", "count"), [("win32", 61), ("linux", 128)])
def test_windows_gets_no_more_processes_than_it_allows(monkeypatch, platform, count):
    asked = []
    monkeypatch.setattr(ProcessPoolExecutor, "__init__", lambda _, n, *rest: asked.append(n))
    monkeypatch.setattr(ProcessPoolExecutor, "shutdown", lambda *_, **__: None)
    monkeypatch.setattr(os, "cpu_count", lambda: 128)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        with workers.job_pool(None, processes=True):
            pass
    assert asked == [count]
