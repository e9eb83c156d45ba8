"""`Sensors`: which trials get a sustained run, and for how long."""

from tuner.config.document import Place
from tuner.config.schema import GlobalSection, SensorsSection
from tuner.device.sustained import Sensing


def read_sensors(
    data: object, settings: GlobalSection, objective: str, at: Place
) -> SensorsSection:
    given = SensorsSection.read(data or {}, at, "Sensors")
    if data and not settings.HardwareMonitor:
        raise at.error("Sensors has no effect with HardwareMonitor: false. Remove one of them.")
    if objective == "energy" and given.Trials == "winners":
        raise at["Trials"].error("Objective: energy needs readings of all trials. Remove Trials.")
    return given


def sensing(given: SensorsSection, settings: GlobalSection, objective: str, meter: str) -> Sensing:
    if not settings.HardwareMonitor:
        return Sensing("none")
    is_of_all = given.Trials == "all" or objective == "energy"
    return Sensing("all" if is_of_all else "winners", given.Window, given.Lag, meter)
