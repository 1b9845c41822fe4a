import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

import feedhub
from feedhub import pool
from feedhub.errors import Busy, LimitExceeded, NotAFeed, UsageError
from feedhub.pool import processes
from feedhub.settings import worker_count
from tests.support.documents import rss
from tests.support.loopback import wait_until
from tests.support.processes import is_running

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")


def test_a_job_runs_in_another_process_and_its_errors_arrive_whole():
    assert pool.run(os.getpid) != os.getpid()
    assert pool.run(feedhub.convert, rss()) == feedhub.convert(rss())
    with pytest.raises(NotAFeed, match="This is plain text") as caught:
        pool.run(feedhub.convert, b"Roses")
    assert caught.value.kind == "plain text"


@pytest.mark.parametrize(
    ("job", "error", "words"),
    [
        ((time.sleep, 30), LimitExceeded, "limit of 1 seconds"),
        pytest.param((bytearray, 2**30), LimitExceeded, "1,024 MiB of memory", marks=on_linux),
        ((os._exit, 3), Busy, "was stopped"),
    ],
)
def test_a_job_past_a_limit_is_refused_and_its_process_replaced(monkeypatch, job, error, words):
    with pool.reserve("", 0) as worker:
        before = worker.call(os.getpid)
        monkeypatch.setattr(processes, "MAX_SECONDS", 1)
        with pytest.raises(error, match=words):
            worker.call(*job)
        assert worker.call(os.getpid) != before
    assert not is_running(before)


@on_linux
def test_an_idle_worker_that_is_killed_is_replaced():
    before = pool.run(os.getpid)
    os.kill(before, signal.SIGKILL)
    wait_until(lambda: not Path(f"/proc/{before}").exists())
    time.sleep(0.05)
    assert pool.run(os.getpid) != before


@on_linux
def test_a_busy_worker_ends_when_its_parent_is_killed():
    code = "import os, time; from feedhub import pool; print(pool.run(os.getpid), flush=True); pool.run(time.sleep, 50)"
    with subprocess.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as parent:
        worker = int(parent.stdout.readline())
        time.sleep(0.2)
        parent.kill()
    wait_until(lambda: not is_running(worker))


def test_the_number_of_workers_is_a_setting(monkeypatch):
    monkeypatch.setenv("FEEDHUB_WORKERS", "5")
    assert worker_count() == 5
    monkeypatch.setenv("FEEDHUB_WORKERS", "1")
    with pytest.raises(UsageError, match="2 or more"):
        worker_count()
