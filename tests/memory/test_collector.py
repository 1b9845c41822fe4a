import gc

import pytest

import feedhub
from feedhub.errors import NotAFeed
from feedhub.memory.collector import resting
from feedhub.memory.turns import LARGE_BYTES


def test_it_rests_only_for_large_documents_and_until_the_first_is_done():
    with resting(LARGE_BYTES):
        assert gc.isenabled()
    with resting(LARGE_BYTES + 1):
        with resting(LARGE_BYTES + 1):
            assert not gc.isenabled()
        assert not gc.isenabled()
    assert gc.isenabled()


def test_a_refused_document_leaves_the_collector_as_the_program_had_it():
    with pytest.raises(NotAFeed):
        feedhub.convert(b"a" * 2 * LARGE_BYTES)
    assert gc.isenabled()
    gc.disable()
    try:
        with resting(LARGE_BYTES + 1):
            pass
        assert not gc.isenabled()
    finally:
        gc.enable()
