"""CLBlast's tuned parameters, from its own tuners' JSON or from a YAML list."""

import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from tuner.config.document import Place, read_document
from tuner.config.section import spelling
from tuner.errors import InputError, suggest

# Each kernel's parameters.
Setting = dict[str, dict[str, int]]

GEMM_KERNELS = ("Xgemm", "XgemmDirect", "GemmRoutine", "Copy", "Pad", "Transpose", "Padtranspose")
GEMV_KERNELS = ("Xgemv", "XgemvFast", "XgemvFastRot")
KERNELS = (*GEMM_KERNELS, *GEMV_KERNELS)
PRECISIONS = {"h": 16, "s": 32, "d": 64, "c": 3232, "z": 6464}

_MAX_BYTES = 2**24
_MAX_SETTINGS = 64
_PARAMETERS = TypeAdapter(dict[str, Annotated[int, Field(ge=0, le=2**31)]])


class _TunersFile(BaseModel):
    kernel_family: str
    precision: int
    best_time: float
    best_parameters: str


def read_settings(paths: Iterable[Path]) -> dict[int, list[Setting]]:
    """By CLBlast's code for a precision. Its tuners' files add up to one setting for each."""
    settings: dict[int, list[Setting]] = defaultdict(list)
    tuned = []
    for path in paths:
        document = read_document(path, _MAX_BYTES)
        if not document.data:
            raise document.root.error("holds no setting.")
        if isinstance(document.data, dict) and "kernel_family" in document.data:
            tuned.append(_tuners_file(document.data, document.root))
        else:
            is_list = isinstance(document.data, list)
            for i, item in enumerate(document.data if is_list else [document.data]):
                precision, setting = _listed(item, document.root[i])
                settings[precision].append(setting)
    best: dict[int, Setting] = defaultdict(dict)
    for _, precision, kernel, parameters in sorted(tuned, key=lambda each: each[0]):
        if kernel in KERNELS:  # the others serve other routines
            best[precision].setdefault(kernel, parameters)
    for precision, setting in best.items():
        settings[precision].append(setting)
    for precision, each in settings.items():
        if len(each) > _MAX_SETTINGS:
            raise InputError(f"--clblast: more than the limit of {_MAX_SETTINGS} settings.")
        if any(setting.keys() != each[0].keys() for setting in each):
            raise InputError(
                f"--clblast: the settings for precision {precision} must all name the same "
                "kernels, because CLBlast cannot go back to its own parameters."
            )
    return dict(settings)


def _tuners_file(data: dict[str, Any], place: Place) -> tuple[float, int, str, dict[str, int]]:
    try:
        file = _TunersFile.model_validate(data)
        pairs = dict(pair.partition("=")[::2] for pair in file.best_parameters.split())
        parameters = _PARAMETERS.validate_python(pairs)
    except ValidationError as failure:
        error = failure.errors()[0]
        raise place.error(f"not as CLBlast writes it: {error['loc'][0]}: {error['msg']}.") from None
    parameters.pop("PRECISION", None)
    kernel = spelling(re.sub(r"_|\d+$", "", file.kernel_family), KERNELS)
    return file.best_time, file.precision, kernel, parameters


def _listed(item: object, place: Place) -> tuple[int, Setting]:
    if not isinstance(item, dict) or not item:
        raise place.error("a setting is a mapping, such as {DataType: s, Xgemm: {MWG: 128, ...}}.")
    given = {spelling(key, ("DataType", *KERNELS)): value for key, value in item.items()}
    if (letter := str(given.pop("DataType", "s")).lower()) not in PRECISIONS:
        raise place.error(f"DataType must be one of {', '.join(PRECISIONS)}.")
    setting = {}
    for kernel, parameters in given.items():
        if kernel not in KERNELS:
            hint = suggest(kernel, KERNELS)
            raise place.error(f"{kernel} is not a kernel of its GEMM or GEMV. {hint}")
        try:
            setting[kernel] = {
                k.upper(): v for k, v in _PARAMETERS.validate_python(parameters).items()
            }
        except ValidationError:
            raise place.error(f"{kernel} must map names to whole numbers.") from None
    return PRECISIONS[letter], setting
