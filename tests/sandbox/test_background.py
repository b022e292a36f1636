import os
import subprocess
import sys
from contextlib import closing
from time import monotonic, sleep

import psutil
import pytest

from desktop_app.core.student_code import ProblemError
from desktop_app.sandbox.background import Worker, in_background
from tests.paths import ROOT

JOBS = "tests.sandbox.background_jobs"


def finish(work):
    deadline = monotonic() + 60
    try:
        while monotonic() < deadline:
            next(work)
    except StopIteration as end:
        return end.value
    pytest.fail("the work never ended")


def ends(pid):
    deadline = monotonic() + 20
    try:
        while psutil.Process(pid).status() != psutil.STATUS_ZOMBIE:
            if monotonic() > deadline:
                return False
            sleep(0.01)
    except psutil.NoSuchProcess:
        pass
    return True


def test_a_big_result_arrives_whole_from_another_process_whatever_it_prints():
    text = 'é"\\\n\N{SNOWMAN}'
    result = finish(in_background(f"{JOBS}:echo", text, 100_000))
    assert result["text"] == text * 100_000
    assert result["pid"] != os.getpid()
    assert ends(result["pid"])


def test_every_part_arrives_whole_and_in_order():
    texts, parts = [str(n) * (n % 3 * 40_000) for n in range(100)], []
    assert finish(in_background(f"{JOBS}:in_parts", *texts, on_part=parts.append)) == len(texts)
    assert parts == texts


def test_a_job_that_cannot_yield_still_reports_progress():
    with closing(in_background(f"{JOBS}:reporting")) as work:
        pid = next(filter(None, work))
    assert pid != os.getpid() and ends(pid)


def test_a_job_dropped_while_its_arguments_are_sent_leaves_none_to_the_next():
    with closing(Worker(f"{JOBS}:in_parts")) as worker:
        dropped = worker.run(*["x" * 200_000] * 200)
        next(dropped)
        dropped.close()
        assert finish(worker.run("a", "b")) == 2


def test_closing_ends_work_that_is_stuck():
    work = in_background(f"{JOBS}:stuck", first=None)
    news = next(filter(None, work))
    assert next(work) is news
    work.close()
    assert ends(news["pid"])


@pytest.mark.parametrize(
    ("job", "how", "words"),
    [
        ("failing", "error", "ValueError: first line\nsecond line"),
        ("failing", "problem", "The work stopped: The book is missing."),
        ("failing", "crash", "exit status 7"),
        ("failing", "native crash", "(?i)fatal"),
        ("failing", "unsendable", "not JSON serializable"),
        ("absent", "", "no attribute 'absent'"),
    ],
)
def test_a_failure_names_its_cause(job, how, words):
    with pytest.raises(ProblemError, match=words):
        finish(in_background(f"{JOBS}:{job}", how))


def test_the_work_ends_when_its_parent_is_killed():
    script = (
        "import time; from desktop_app.sandbox.background import in_background\n"
        f"work = in_background('{JOBS}:stuck')\n"
        "print(next(filter(None, work))['pid'], flush=True); time.sleep(120)"
    )
    root = ROOT
    with subprocess.Popen(
        [sys.executable, "-c", script], stdout=subprocess.PIPE, cwd=root
    ) as parent:
        worker = psutil.Process(int(parent.stdout.readline()))
        worker.parent().kill()  # On Windows, `parent` may be only a launcher.
    assert ends(worker.pid)


def test_a_worker_drops_a_stale_job_and_does_the_next_in_the_same_process():
    with closing(Worker(f"{JOBS}:counting")) as worker:
        pid = finish(worker.run(1))["pid"]
        endless = worker.run(-1, first=None)
        assert next(filter(None, endless))["up_to"] == -1
        sleep(0.15)  # Unread news piles up.
        endless.close()
        fresh = worker.run(3, first=None)
        assert next(filter(None, fresh))["up_to"] == 3
        assert finish(fresh) == {"up_to": 3, "pid": pid}
    assert ends(pid)


def test_a_worker_starts_afresh_after_a_crash():
    with closing(Worker(f"{JOBS}:failing")) as worker:
        for how, words in (("crash", "exit status 7"), ("problem", "The book is missing")):
            with pytest.raises(ProblemError, match=words):
                finish(worker.run(how))
