import threading
import time
from contextlib import ExitStack

import pytest

from feedhub.errors import Busy
from feedhub.pool.slots import Slots
from tests.support.loopback import wait_until


def test_one_client_leaves_a_slot_for_another():
    slots = Slots(3, share=2, patience=0.01)
    with slots.hold("a"), slots.hold("a"):
        with pytest.raises(Busy), ExitStack() as stack:
            stack.enter_context(slots.hold("a"))
        with slots.hold("b") as number:
            assert number == 2
    with slots.hold("a") as number:
        assert number == 0


def test_large_jobs_leave_a_slot_for_a_small_one():
    slots = Slots(3, share=2, patience=0.01)
    with slots.hold("a", large=True), slots.hold("b", large=True):
        with pytest.raises(Busy), ExitStack() as stack:
            stack.enter_context(slots.hold("c", large=True))
        with slots.hold("c") as number:
            assert number == 2


def test_a_newcomer_goes_before_a_client_that_holds_a_slot():
    slots, order = Slots(2, share=2), []

    def work(client):
        with slots.hold(client):
            order.append(client)

    threads = [threading.Thread(target=work, args=(client,)) for client in "aab"]
    with slots.hold("a"):
        with slots.hold("a"):
            for number, thread in enumerate(threads, 1):
                thread.start()
                wait_until(lambda number=number: len(slots._claims) == 2 + number)
        for thread in threads:
            thread.join()
    assert order == ["b", "a", "a"]


def test_a_client_whose_burst_goes_on_is_refused_without_waiting():
    slots = Slots(2, share=1, patience=0.3)

    def seconds_until_refused():
        start = time.monotonic()
        with pytest.raises(Busy), ExitStack() as stack:
            stack.enter_context(slots.hold("a"))
        return time.monotonic() - start

    with slots.hold("a"):
        first = seconds_until_refused()
        assert seconds_until_refused() < first
