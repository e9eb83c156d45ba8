"""The kernel templates, search spaces and configs that ship with the package."""

import hashlib
from functools import cache
from pathlib import Path
from types import SimpleNamespace
from typing import Any, NoReturn

import jinja2


def data_folder(name: str) -> Path:
    """A wheel holds `kernels`, `solutions` and `configs` inside the package; a checkout beside."""
    package = Path(__file__).parent
    return package / name if (package / name).is_dir() else package.parent / name


def shipped_configs() -> dict[str, Path]:
    return {path.stem: path for path in sorted(data_folder("configs").glob("*.yaml"))}


@cache
def fingerprint() -> str:
    """Of the code, the kernels and the default spaces."""
    digest = hashlib.sha256()
    for folder, pattern in (
        (Path(__file__).parent, "**/*.py"),
        (data_folder("kernels"), "**/*.j2"),
        (data_folder("solutions"), "*.yaml"),
    ):
        for path in sorted(folder.glob(pattern)):
            digest.update(path.read_bytes())
    return digest.hexdigest()


class UnsupportedError(Exception):
    """A template was asked for code that it does not have. A family's rules should prevent that."""


def _unsupported(what: str) -> NoReturn:
    raise UnsupportedError(f"kernels/arch has no code for {what} on this target")


def _macros(target: Any = None) -> Any:
    """Those of a target's architecture, and the portable ones that it does not replace."""
    return _macros_named(target.macros if target else "portable")


@cache
def _macros_named(name: str) -> SimpleNamespace:
    files = (_templates().get_template(f"arch/{each}.cl.j2") for each in ("portable", name))
    portable, own = (vars(file.module) for file in files)
    return SimpleNamespace(**portable | own)


@cache
def _templates() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(data_folder("kernels")),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )
    environment.globals |= {
        "macros": _macros,
        "unsupported": _unsupported,
        "elements": lambda array, count: [f"{array}[{i}]" for i in range(count)],
    }
    return environment


def render_kernel(name: str, **values: object) -> str:
    """OpenCL C from the template `kernels/<name>.cl.j2`."""
    return _templates().get_template(f"{name}.cl.j2").render(values)
