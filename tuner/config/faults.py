"""Going on past a fault in a config, so that one error can list them all."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from tuner.errors import InputError

MAX_FAULTS = 20


class ConfigError(InputError):
    """A line for each fault."""

    def __init__(self, *faults: str) -> None:
        super().__init__(*faults)
        self.faults = faults

    @classmethod
    def of(cls, errors: Iterable[InputError]) -> "ConfigError":
        every = (e.faults if isinstance(e, ConfigError) else [str(e)] for e in errors)
        return cls(*dict.fromkeys(fault for faults in every for fault in faults))

    def __str__(self) -> str:
        more = ["There may be more."] * (len(self.faults) >= MAX_FAULTS)
        return "\n".join([*self.faults[:MAX_FAULTS], *more])


class Faults:
    def __init__(self) -> None:
        self._error = ConfigError()

    def __bool__(self) -> bool:
        return bool(self._error.faults)

    @classmethod
    @contextmanager
    def gathered(cls) -> Iterator["Faults"]:
        """Those noted in the block are raised at its end, with any that ends it."""
        faults = cls()
        with faults.noted():
            yield faults
        if faults:
            raise faults._error

    @contextmanager
    def noted(self) -> Iterator[None]:
        """A fault ends only this block, until there are more than anyone would read."""
        try:
            yield
        except InputError as error:
            self.add(error)

    def add(self, error: InputError) -> None:
        self._error = ConfigError.of([self._error, error])
        if len(self._error.faults) >= MAX_FAULTS:
            raise self._error from None
