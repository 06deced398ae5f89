import threading
import time
from threading import Event

import pytest

from game.jobs import Cancelled, IdleQueue, Job, JobQueue, PolledJob, Progress, jobs_paused, kept_waiting


def test_a_pausable_job_stops_at_its_next_check_while_jobs_are_paused():
    began = Event()
    kept_waiting()
    with jobs_paused():
        job = Job(lambda progress: began.set() or progress.cancelled(), pausable=True)
        assert began.wait(60)
        while not kept_waiting():
            assert not job.done
        assert not job.done
    assert job.result() is False


def test_a_pause_holds_no_other_job():
    with jobs_paused():
        assert Job(lambda progress: progress.report(0.5) or "done").result() == "done"


def test_a_queue_runs_jobs_in_order_and_skips_one_cancelled_before_its_turn():
    queue, go, ran = JobQueue("test"), Event(), []
    queue.add(go.wait)
    jobs = [Job(lambda _, n=n: ran.append(n), queue=queue) for n in range(3)]
    jobs[1].cancel()
    go.set()
    jobs[2].result()
    assert ran == [0, 2]
    with pytest.raises(Cancelled):
        jobs[1].result()


def test_the_thread_of_a_queue_ends_when_nothing_refers_to_the_queue():
    thread = Job(lambda _: threading.current_thread(), queue=JobQueue("test")).result()
    thread.join(60)
    assert not thread.is_alive()


def test_a_polled_job_shows_its_result_only_once_it_is_asked():
    finished = Event()
    job = PolledJob(lambda _: finished.set() or 7)
    assert finished.wait(60)
    assert (job.result, job.fraction) == (None, 0.0)
    while not job.changed():
        pass
    assert (job.result, job.fraction, job.changed()) == (7, 1.0, False)


def test_idle_work_waits_while_another_job_runs():
    queue, began, go, order = IdleQueue("test"), Event(), Event(), []
    Job(lambda _: began.set() or (go.wait(60) and order.append("bot")))
    assert began.wait(60)
    idle = queue.add(lambda _: order.append("idle"))
    time.sleep(0.02)
    assert not idle.done
    go.set()
    idle.result()
    assert order == ["bot", "idle"]


def test_held_work_waits_until_it_is_let_go_or_cancelled():
    queue, ran = IdleQueue("test"), Event()
    queue.hold(True)
    cancelled, job = queue.add(lambda _: ran.set()), queue.add(lambda _: ran.set())
    cancelled.cancel()
    assert not ran.wait(0.02)
    assert not queue.idle
    queue.hold(False)
    job.result()
    assert ran.is_set() and queue.idle


def test_a_fault_in_idle_work_is_logged_and_the_queue_goes_on(caplog):
    queue, ran = IdleQueue("test"), Event()
    queue.add(lambda _: 1 / 0)
    queue.add(lambda _: ran.set()).result()
    assert ran.is_set() and "ZeroDivisionError" in caplog.text


def test_a_part_reports_its_share_and_stops_with_the_whole():
    whole = Progress()
    whole.part(1, 4).report(0.5)
    assert whole.fraction == 0.375
    whole.cancel()
    assert whole.part(2, 4).cancelled()
