"""The tests play against the real `feltwire` on PATH: its `gym`, unless they ask for a dealer."""

import subprocess
import threading
from contextlib import contextmanager

import pytest


@contextmanager
def serving(data):
    command = ["feltwire", "serve", "--listen", "127.0.0.1:0", "--data", str(data)]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            address = next(line.split()[-1] for line in process.stderr if line.startswith("listening on"))
            threading.Thread(target=process.stderr.read, daemon=True).start()
            yield process, address
        finally:
            process.kill()


@pytest.fixture(autouse=True)
def _no_dealer(monkeypatch):
    monkeypatch.delenv("FELTWIRE_SERVER", raising=False)
    monkeypatch.delenv("FELTWIRE_TOKEN", raising=False)


@pytest.fixture(scope="session")
def dealer(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("data")) as (_, address):
        yield address


@pytest.fixture(params=["gym", "dealer"])
def either_way(request, monkeypatch):
    if request.param == "dealer":
        monkeypatch.setenv("FELTWIRE_SERVER", request.getfixturevalue("dealer"))


@pytest.fixture
def own_dealer(tmp_path):
    with serving(tmp_path) as served:
        yield served
