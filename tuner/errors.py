"""Failures that the user can act on. Anything else is a bug, and propagates."""

import difflib
from collections.abc import Iterable


class TunerError(Exception):
    """Its message says what was wrong, where, and what to do."""

    exit_status = 1


class InputError(TunerError):
    """A config, an option, a results folder or the OpenCL installation cannot be used."""

    exit_status = 2


class NoDeviceError(InputError):
    """No OpenCL driver offers a device."""


class MissingPackageError(InputError, ImportError):
    """An optional dependency is not installed, or is too old."""


class OperandError(InputError, ValueError, TypeError):
    """Arrays cannot be multiplied as they are. NumPy raises one of the last two."""


class TooLargeError(OperandError, MemoryError):
    """The device or the host has no room for a call's arrays."""


class DeviceError(TunerError):
    """The device stopped working."""


def suggest(word: object, choices: Iterable[str]) -> str:
    """Name the choice that `word` most likely misspells, or else all of them."""
    known = {choice.lower(): choice for choice in choices}
    close = difflib.get_close_matches(str(word).lower(), known, n=1, cutoff=0.7)
    return f"Did you mean {known[close[0]]}?" if close else f"Use {', '.join(known.values())}."
