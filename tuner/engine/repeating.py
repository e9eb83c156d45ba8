"""Running again what a results folder records: `tune DIR -o OUT`."""

import re
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import yaml

from tuner.config.document import Dumper, Place
from tuner.config.plan import Plan, load_plan
from tuner.config.schema import ConfigSection
from tuner.errors import InputError
from tuner.reporting.folder import RUN, read_run
from tuner.reporting.record import RunRecord
from tuner.reporting.schema import refusing
from tuner.targets.device import DeviceInfo
from tuner.version import __version__


def recorded_folder(config: Path) -> Path | None:
    """If what was given as a config is a results folder, or its record."""
    with suppress(OSError, ValueError):
        if (config / RUN).exists():
            return config
        if config.name == RUN and config.is_file():  # a config may have that name too
            with config.open("rb") as file:
                return config.parent if b'"format_version"' in file.read(100) else None
    return None


def recorded_plan(folder: Path, meter: object) -> tuple[Plan, RunRecord]:
    """Its config and its kernels become files again, so that they are read as any others are."""
    record, path = read_run(folder), folder / RUN
    with tempfile.TemporaryDirectory(prefix="gemm-tuner-") as scratch:
        config, sizes = Path(scratch, "config.yaml"), None

        def relocated(message: object) -> str:
            return re.sub(rf"{re.escape(scratch)}[/\\][\w.]+(:\d+)?", lambda _: RUN, str(message))

        with refusing(f"{path}: its config cannot be restored", "Run the config's own file."):
            data = _with_kernel_files(_known_keys(record.config), record, Path(scratch))
            if record.options and record.options.has_sizes_file:
                _write(sizes := Path(scratch, "sizes.yaml"), data.pop("ProblemSizes"))
            _write(config, data)
        try:
            plan = load_plan(config, sizes)
        except InputError as error:
            raise InputError(f"{folder}: {relocated(error)}") from None
    name = re.sub(r"[/\\\0]", "", record.config_file).lstrip(".") or config.name
    groups = tuple(replace(group, place=Place(path, None)) for group in plan.groups)
    notices = tuple(map(relocated, plan.notices))
    if (then := record.method.sensing.meter) and then != meter:
        notices += (
            f"The recorded run had the meter `{then}`, which runs only if --meter names it.",
        )
    cache = record.method.cache
    return replace(plan, path=Path(name), groups=groups, notices=notices, cache=cache), record


def _known_keys(config: object) -> dict[str, Any]:
    """Any others held anchors, which have been expanded."""
    if not isinstance(config, dict):
        raise ValueError("it holds none")
    known = {name.lower() for name in ConfigSection.model_fields}
    return {key: value for key, value in config.items() if key.lower() in known}


def _with_kernel_files(data: Any, record: RunRecord, scratch: Path, key: str = "") -> Any:
    if isinstance(data, list):
        return [_with_kernel_files(item, record, scratch) for item in data]
    if not isinstance(data, dict):
        return data
    if key.lower() != "customkernel":
        return {k: _with_kernel_files(v, record, scratch, k) for k, v in data.items()}
    given, kernels = {k.lower(): v for k, v in data.items()}, record.custom_kernels
    if not (label := record.kernel_files.get(str(given["source"]))):
        label = str(given["name"])  # all that an earlier release recorded
        if len({each.source for each in kernels.values() if each.name == label}) > 1:
            raise ValueError(f"it does not say which kernel {given['source']} was")
    name = f"kernel_{list(kernels).index(label)}.cl"
    (scratch / name).write_bytes(kernels[label].source.encode())
    return {k: name if k.lower() == "source" else v for k, v in data.items()}


def _write(path: Path, data: object) -> None:
    path.write_text(yaml.dump(data, Dumper=Dumper, sort_keys=False, default_flow_style=None))


def differences(record: RunRecord, device: DeviceInfo) -> Iterator[str]:
    """Notices of how the new run is unlike the recorded one."""
    if (then := record.device).model != device.model:
        yield f"The recorded run was on {then.name_among([device])}, driver {then.driver}."
    if record.tuner_version != __version__:
        yield f"The recorded run was of gemm-tuner {record.tuner_version}."
    if not record.options:
        yield "The record does not say whether --budget, --timeout or --sizes was given."
