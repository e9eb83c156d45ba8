"""All that is known of one trial, so that it can be reproduced alone."""

from dataclasses import dataclass, replace
from pathlib import Path

from tuner.device.builder import Builder
from tuner.device.cache_folders import run_environment
from tuner.device.discovery import list_devices
from tuner.device.runtime import BuildError
from tuner.engine.child import Child, ChildCrashed, ChildTimedOut
from tuner.engine.observer import Observer
from tuner.engine.worker import DEFAULT_TIMEOUT_S
from tuner.errors import InputError, NoDeviceError
from tuner.families.stored import current_hash
from tuner.library import trust
from tuner.library.file import DeviceLibrary, Entry, library_path, read_library
from tuner.library.runs import read_trials, require_valid
from tuner.reporting.folder import RUN, TRIALS, failed_build, read_run
from tuner.reporting.schema import refusing
from tuner.reporting.trial import Trial
from tuner.targets.driver import DriverError
from tuner.targets.drivers import driver_of


@dataclass(frozen=True)
class TrialDetails:
    folder: Path
    trial: Trial
    library: DeviceLibrary  # of that trial alone

    @classmethod
    def of(cls, folder: Path, number: int) -> "TrialDetails":
        """A trial's ID counts the journal's rows from 0."""
        record, trials = read_run(folder), read_trials(folder)
        if not 0 <= number < len(trials):
            known = f"Its IDs are from 0 to {len(trials) - 1}." if trials else "It has none."
            raise InputError(f"{folder / TRIALS}: there is no trial {number}. {known}")
        trial, (library, *_) = trials[number], read_library(library_path(folder))
        cause = f"since {TRIALS} or {RUN} is not as it was written"
        with refusing(f"{folder}: trial {number} cannot be rebuilt, {cause}", ""):
            solution = trial.restored(record.custom_kernels, library.device)
        require_valid(folder / TRIALS, solution)
        source_hash = current_hash(trial.source_hash, solution, len(trial.parameters))
        entry = Entry(trial.problem, solution, source_hash, trial.time_us or 0, trial.spread or 0)
        return cls(folder, trial, replace(library, entries=(entry,)))

    @property
    def entry(self) -> Entry:
        return self.library.entries[0]

    def source(self) -> tuple[str, bool]:
        """Also whether it is what the trial built."""
        program = self.entry.solution.program()
        if (kept := self._kept("cl")) is not None:
            return kept, True
        return program.source, program.digest == self.entry.source_hash

    def build_log(self, observer: Observer) -> tuple[str, str]:
        """Also where it is from. Only a failed build's is kept, so any other is made again."""
        if (kept := self._kept("log")) is not None:
            return kept, "from the run"
        try:
            devices = [d for d in list_devices() if d.name == self.library.device.name]
        except NoDeviceError:
            devices = []
        if not devices:
            return "", f"not kept, and {self.library.device.name} is not here to build it again"
        for notice in trust.notices(self.folder, trust.custom_labels([self.library])):
            observer.notice(notice)
        with run_environment() as environment:
            variables = {**environment, **driver_of(devices[0]).logging_environment}
            child = Child(Builder, devices[0], environment=variables)
            try:
                log = child.call(DEFAULT_TIMEOUT_S, Builder.log, self.entry.solution.program())
            except (BuildError, DriverError, ChildCrashed, ChildTimedOut) as error:
                return str(error), "of a build just now, which failed"
            finally:
                child.stop()
        return log, "of a build just now"

    def _kept(self, suffix: str) -> str | None:
        path = self.folder / failed_build(self.trial.source_hash, suffix)
        is_there = self.trial.source_hash.isalnum() and path.is_file()
        return path.read_text("utf-8", "replace") if is_there else None
