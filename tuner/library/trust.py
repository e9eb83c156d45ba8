"""Results that hold a user's own kernel are a program. Any others hold only names and numbers."""

import logging
from collections.abc import Iterable
from pathlib import Path

from tuner.errors import InputError
from tuner.library.file import DeviceLibrary, library_path, read_library
from tuner.reporting.folder import LIBRARY, RUN, read_run

SWITCH = "--no-custom-kernels"


def custom_labels(libraries: Iterable[DeviceLibrary]) -> list[str]:
    families = (entry.solution.family for each in libraries for entry in each.entries)
    return [family.label for family in families if family.is_custom]


def _holding(source: Path, labels: Iterable[str]) -> str:
    names = ", ".join(dict.fromkeys(labels))
    return names and (
        f"{source}: holds the source of a CustomKernel ({names}). That is a program, and on a CPU "
        "device it runs with your rights."
    )


def notices(source: Path, labels: Iterable[str], switch: str = SWITCH) -> list[str]:
    """What to say before those kernels are built or passed on. Nothing, if there are none."""
    holding = _holding(source, labels)
    return [f"{holding} Unless you trust it, refuse it with {switch}."] if holding else []


def refuse(source: Path, labels: Iterable[str], switch: str = SWITCH) -> None:
    if holding := _holding(source, labels):
        raise InputError(f"{holding} If you trust it, leave out {switch}.")


def admit(source: Path, libraries: Iterable[DeviceLibrary], custom_kernels: bool | None) -> None:
    """For a program that loads results. None logs any such kernel, and False refuses it."""
    labels, switch = custom_labels(libraries), "custom_kernels=False"
    if custom_kernels is None:  # a warning would stop a program that makes errors of them
        for notice in notices(source, labels, switch):
            logging.getLogger("tuner").warning(notice)
    elif not custom_kernels:
        refuse(source, labels, switch)


def require_built_in(source: Path) -> None:
    """Of a folder or a library. A run keeps the source of the kernels that lost too."""
    if (source / RUN).exists():
        refuse(source, read_run(source).custom_kernels)
    if source.is_file() or (source / LIBRARY).exists():
        refuse(source, custom_labels(read_library(library_path(source))))
