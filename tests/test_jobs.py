import threading
from threading import Event

import pytest

from game.jobs import Cancelled, Job, JobQueue, PolledJob, jobs_paused, kept_waiting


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
