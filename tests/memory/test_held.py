import os
import tempfile

import pytest

from feedhub.memory import held
from feedhub.memory.turns import Overloaded
from tests.support.sources import add, item, rss


def test_a_large_source_opens_no_temporary_file(site, server, monkeypatch):
    monkeypatch.setattr(tempfile, "TemporaryFile", None)
    body = f"<description>{'soil ' * 1_000_000}</description>"
    assert add(site, server.serve("/feed", rss(item(inner=body)))).card.title == "Roses"


def test_the_allowance_is_shared_and_comes_back(monkeypatch):
    chunks = [os.urandom(held.PLAIN_BYTES) for _ in range(3)]
    monkeypatch.setattr(held, "ALLOWANCE_BYTES", held._in_use + 3.5 * held.PLAIN_BYTES)
    first = held.Held(chunks)
    assert (first.read(), first.read(5)) == (b"".join(chunks), chunks[0][:5])
    with pytest.raises(Overloaded):
        held.Held(chunks)
    del first
    assert held.Held(chunks).size == 3 * held.PLAIN_BYTES
