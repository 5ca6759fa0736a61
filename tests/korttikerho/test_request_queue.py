from concurrent.futures import ThreadPoolExecutor
from threading import Event, Thread
from time import sleep

import pytest

from korttikerho.server.request_queue import RequestQueue

NEVER = 600


def test_quick_work_never_overlaps():
    queue, steps = RequestQueue(NEVER), []

    def work(number):
        with queue.turn():
            steps.append(number)
            sleep(0.001)
            steps.append(number)

    with ThreadPoolExecutor(8) as threads:
        list(threads.map(work, range(40)))
    assert (steps[::2], sorted(steps[::2])) == (steps[1::2], list(range(40)))


def test_slow_work_holds_nobody_up():
    queue, done = RequestQueue(0.01), Event()

    def work():
        with queue.turn():
            done.set()

    with ThreadPoolExecutor(1) as thread, queue.turn():
        thread.submit(work)
        assert done.wait(20)


def test_work_that_fails_ends_its_turn():
    queue, done = RequestQueue(NEVER), Event()

    def work():
        with queue.turn():
            done.set()

    with pytest.raises(ZeroDivisionError), queue.turn():
        raise ZeroDivisionError
    Thread(target=work, daemon=True).start()
    assert done.wait(20)
