"""`CustomKernel`: reading a user's own kernel."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from tuner.config.document import Place
from tuner.config.schema import CustomKernelSection
from tuner.families.custom import Custom
from tuner.families.custom_kernel import CustomKernel, KernelError

MAX_SOURCE_BYTES = 2**20


@dataclass
class CustomReader:
    """Results know a kernel by a label: its name, numbered if the config has several of it."""

    notices: list[str] = field(default_factory=list)
    files: dict[str, str] = field(default_factory=dict)  # the label of a kernel in each
    _labels: dict[CustomKernel, str] = field(default_factory=dict)

    def read(self, data: object, place: Place, parameters: Sequence[str]) -> Custom:
        given = CustomKernelSection.read(data, place, "CustomKernel")
        kernel = CustomKernel(
            given.Name,
            _read_source(given.Source, place["Source"]),
            given.Arguments,
            given.GlobalSize,
            given.LocalSize,
            given.Restrictions,
            given.Options,
            given.Deterministic,
        )
        if kernel not in self._labels:
            namesakes = sum(other.name == kernel.name for other in self._labels)
            self._labels[kernel] = kernel.name + f".{namesakes + 1}" * bool(namesakes)
        self.files[given.Source] = self._labels[kernel]
        try:
            family = Custom(self._labels[kernel], kernel, parameters)
        except KernelError as error:
            raise place[error.key].error(str(error)) from None
        if unused := _unused(kernel, parameters):
            self.notices.append(f"{place}: {given.Source} never mentions {', '.join(unused)}.")
        return family


def _read_source(name: str, place: Place) -> str:
    path = place.path.parent / name
    try:
        if path.stat().st_size > MAX_SOURCE_BYTES or not path.is_file():
            raise place.error(f"{path} must be a file of at most {MAX_SOURCE_BYTES // 2**20} MiB.")
        source = path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise place.error(
            f"{path}: {error.strerror}. Source names a file, from the config's folder."
        ) from None
    except ValueError as error:
        raise place.error(f"{path}: {error}. Save the file as UTF-8 text.") from None
    if include := re.search(r"^[ \t]*#[ \t]*include\b.*", source, re.MULTILINE):
        raise place.error(
            f"{path} has {include[0].strip():.80}, but only that one file is kept with the "
            "results. Paste the header into it."
        )
    return source


def _unused(kernel: CustomKernel, parameters: Iterable[str]) -> list[str]:
    texts = kernel.source, *kernel.arguments, *kernel.global_size, *kernel.local_size
    words = set(re.findall(r"\w+", " ".join(texts)))
    return [name for name in parameters if name not in words]
