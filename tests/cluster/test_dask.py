"""Runs on a real Dask cluster, on loopback, with the CPU device. `.ci/run` runs them apart."""

import os
import shutil
import signal
import socket
import subprocess
import sys
from contextlib import suppress

import dask
import pandas as pd
import psutil
import pytest
from distributed import Client

import tuner
from tests.support import planted as plant
from tests.support.dask_cluster import Cluster, kill, wait_until

SIZES = [(24 + i, 16, 8) for i in range(4)]
ROW = ["m", "solution", "stage"]


@pytest.fixture
def cluster(tmp_path_factory):
    with Cluster(tmp_path_factory.mktemp("cluster")) as running:
        yield running


class Coordinator:
    """`tune` in a process of its own."""

    def __init__(self, config, address, *more):
        self.folder, self._log = config.parent / "out", config.parent / "coordinator.log"
        words = config, "-o", self.folder, "--scheduler", address, "--device", "cpu", *more
        with self._log.open("w") as log:
            self.process = subprocess.Popen([sys.executable, "-m", "tuner", *words], stderr=log)

    @property
    def said(self):
        return self._log.read_text()

    @property
    def rows(self):
        journal = self.folder / "trials.csv"
        return journal.read_text().count("\n") - 1 if journal.exists() else 0

    def require_a_sound_ending(self):
        assert self.process.wait(120) == 0, self.said
        trials, winners = (pd.read_csv(self.folder / f"{x}.csv") for x in ("trials", "winners"))
        assert list(winners.validation) == ["passed"] * len(SIZES)
        assert not trials.duplicated(ROW).any()
        assert set(trials.host) == {socket.gethostname()}
        return trials


@pytest.fixture
def start(planted, write_config, cluster):
    brief = "Sensors: {Window: 0.1s, Lag: 0.1s}"
    config, started = write_config(plant.config(["sound"], *SIZES, copies=3, extra=brief)), []
    yield lambda *more: started.append(Coordinator(config, cluster.address, *more)) or started[-1]
    for each in started:
        kill(each.process)


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE


def runners(worker):
    return psutil.Process(worker.pid).children()


def test_a_worker_dies_and_a_late_one_finishes_its_problem(cluster, start, command, tmp_path):
    run = start()
    wait_until(lambda: "Waiting for a worker" in run.said)
    first = cluster.add_worker()
    wait_until(lambda: run.rows >= 1)
    (tmp_path / "planted.cl").unlink()  # the source has to come from the coordinator's memory
    orphans = psutil.Process(first.pid).children(recursive=True)
    first.kill()
    wait_until(lambda: "is out" in run.said)
    before = (run.folder / "trials.csv").read_text()
    wait_until(lambda: not any(map(is_alive, orphans)), 10)
    cluster.add_worker(), cluster.add_worker()
    trials = run.require_a_sound_ending()
    assert (run.folder / "trials.csv").read_text().startswith(before)
    assert sum(trials.stage == "search") == 3 * len(SIZES)
    assert command("validate", run.folder).status == 0


def test_a_worker_that_comes_back_at_its_address_repeats_nothing(cluster, start):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    worker, run = cluster.add_worker("--worker-port", port), start()
    wait_until(lambda: run.rows >= 1)
    run.process.send_signal(signal.SIGSTOP)  # so that it does not see the gap
    kill(worker)
    again = cluster.add_worker("--worker-port", port)
    wait_until(lambda: "Registered to" in (cluster.folder / "worker2.log").read_text())
    run.process.send_signal(signal.SIGCONT)
    run.require_a_sound_ending()
    wait_until(lambda: not runners(again), 10)


def test_a_runner_is_started_again_and_a_worker_can_retire(cluster, start):
    worker = cluster.add_worker(OPENBLAS_NUM_THREADS="1", WATTS="11")
    run = start("--meter", "while echo $WATTS; do sleep 0.02; done")  # as each worker has it
    wait_until(lambda: run.rows >= 1)
    (runner,) = runners(worker)
    assert "OPENBLAS_NUM_THREADS" not in runner.environ()
    runner.kill()
    wait_until(lambda: "starts again" in run.said)
    with Client(cluster.address) as client:
        first = list(client.nthreads())
        cluster.add_worker(WATTS="22")
        client.wait_for_workers(2)
        client.retire_workers(first)
    confirmed = run.require_a_sound_ending().query("stage == 'confirm'")
    assert set(confirmed.power_w) <= {11, 22}
    assert set(pd.read_csv(run.folder / "sensor_samples.csv").trial) == set(confirmed.index)


def test_a_coordinator_dies_and_goes_on_but_a_lost_scheduler_ends_it(cluster, start):
    worker, run = cluster.add_worker(), start()
    wait_until(lambda: run.rows >= 1)
    kill(run.process)
    wait_until(lambda: not runners(worker), 10)
    start().require_a_sound_ending()

    kill(worker)
    run = start()
    wait_until(lambda: "Waiting for a worker" in run.said)
    kill(cluster.scheduler)
    assert run.process.wait(60) == 1
    assert f"The scheduler at {cluster.address} is lost" in run.said
    assert "Traceback" not in run.said


def test_another_release_is_refused_by_name(cluster, repository, tmp_path):
    for name in ("tuner", "kernels", "solutions"):
        shutil.copytree(repository / name, tmp_path / "other" / name)
    for path, addition, message in [
        ("kernels/tiled.cl.j2", "// mended", "has this one's version but other files"),
        ("tuner/version.py", "__version__ = '9.9'", f"9.9, but this is {tuner.__version__}"),
    ]:
        with (tmp_path / "other" / path).open("a") as file:
            file.write(addition)
        worker = cluster.add_worker(PYTHONPATH=str(tmp_path / "other"))
        with pytest.raises(tuner.InputError, match=f"Worker tcp://127.0.0.1:.* refused.*{message}"):
            tuner.tune(repository / "configs/sgemm.yaml", tmp_path / "x", scheduler=cluster.address)
        kill(worker)


@pytest.mark.parametrize("address", ["", "tcp://127.0.0.1:port", "nonsense://127.0.0.1:1"])
def test_a_bad_address_is_bad_input(command, repository, tmp_path, address):
    ended = command(repository / "configs/sgemm.yaml", "-o", tmp_path, "--scheduler", address)
    assert (ended.status, "tcp://127.0.0.1:8786" in ended.err) == (2, True)


@pytest.mark.parametrize(
    ("scheme", "setting", "message"),
    [
        ("tls", {}, "needs a certificate"),
        ("tcp", {"distributed.comm.require-encryption": True}, "certificate|Use tls://"),
        (
            "tls",
            {"distributed.comm.tls.ca-file": "absent", "distributed.comm.tls.client.cert": "x"},
            "no usable",
        ),
    ],
)
def test_a_slip_in_tls_is_named_before_connecting(repository, tmp_path, scheme, setting, message):
    with dask.config.set(setting), pytest.raises(tuner.InputError, match=message):
        tuner.tune(repository / "configs/sgemm.yaml", tmp_path, scheduler=f"{scheme}://127.0.0.1:1")


def test_two_real_devices_of_one_machine_need_no_dask(planted, write_config, tmp_path):
    config = write_config(plant.config(["sound", "crashes"], *SIZES))
    script = "import sys; sys.modules['distributed'] = None; import tuner.__main__"
    command = [sys.executable, "-c", script, config, "-o", tmp_path / "out", "--device"]
    variables = os.environ | {"POCL_DEVICES": "pthread pthread"}
    ended = subprocess.run([*command, "all"], env=variables, capture_output=True, text=True)
    assert ended.returncode == 0, ended.stderr
    trials = pd.read_csv(tmp_path / "out/trials.csv")
    assert set(trials.query("stage == 'confirm'").device_id) == {0, 1}
    assert set(trials.status) == {"ok", "crashed"}
    ended = subprocess.run([*command, "0", "--scheduler", "a:1"], capture_output=True, text=True)
    assert (ended.returncode, "`cluster` extra" in ended.stderr) == (2, True)
