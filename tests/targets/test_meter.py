import re
import sys
import time
from contextlib import suppress

import psutil
import pytest

from tests.support.devices import GPU
from tuner.device.sustained import Sensing
from tuner.engine.device_slot import DeviceSlot
from tuner.targets import meter
from tuner.targets.meter import Meter

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="these are for a POSIX shell")


def readings(sensor, count):
    found, deadline = [], time.monotonic() + 20
    while len(found) < count and time.monotonic() < deadline:
        time.sleep(0.01)
        found += filter(None, [sensor.read().power_w])
    return found


def test_only_lines_of_watts_count_and_each_counts_once():
    sensor = Meter(
        r"printf 'power [W]\nnan\n-3\n0\n1e999\n12:30\n 2.5e1 W\r\n'; sleep 60", GPU, None
    )
    with sensor.running():
        assert [sensor.read().power_w for _ in range(2)] == [25, None]


def test_a_command_that_ends_is_run_again(tmp_path):
    sensor = Meter(f"echo >>{tmp_path}/runs; wc -l <{tmp_path}/runs", GPU, None)
    with sensor.running():
        first, second = readings(sensor, 2)
    assert first < second


def test_nothing_outlives_the_readings(tmp_path):
    sensor = Meter(f"trap '' TERM; sleep 60 & echo $! >{tmp_path}/pid; echo 1; wait", GPU, None)
    with sensor.running():
        sleeper = psutil.Process(int((tmp_path / "pid").read_text()))
    deadline = time.monotonic() + 20
    with suppress(psutil.NoSuchProcess):
        while sleeper.status() != psutil.STATUS_ZOMBIE:
            assert time.monotonic() < deadline
            time.sleep(0.01)


@pytest.mark.parametrize(
    ("command", "starting_s", "words"),
    [
        ("no-such-meter", 20, "status 127.*not found"),
        ("echo 'ttyUSB0: denied' >&2; exit 3", 20, "status 3.*ttyUSB0: denied"),
        ("sleep 60", 0.1, "printed no watts in 0.1 s"),
        ("echo \0", 20, "cannot be started"),
    ],
)
def test_a_meter_that_gives_nothing_is_refused_with_the_cause(
    monkeypatch, command, starting_s, words
):
    monkeypatch.setattr(meter, "STARTING_S", starting_s)
    lack = DeviceSlot.here(GPU, Sensing(meter=command)).lack("time")
    assert re.search(words, lack)
