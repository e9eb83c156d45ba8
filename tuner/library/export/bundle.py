"""The files of an export, written without loss to any that the user has there."""

import hashlib
import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from tuner.config.document import read_limited
from tuner.device.discovery import select_device
from tuner.errors import InputError
from tuner.library import trust
from tuner.library.borrowing import general
from tuner.library.export import c_library, contents, cpp
from tuner.library.export.header import header_values, render
from tuner.library.export.manifest import describe
from tuner.library.export.thinning import Reassignment, thin
from tuner.library.file import DeviceLibrary, Entry, failed_in, has_changed
from tuner.library.runs import read_results
from tuner.reporting.files import replace_file, replace_files
from tuner.wording import counted

MAX_EMBEDDED_BYTES = 16 * 2**20
MAX_LICENCE_BYTES = 2**20

_MANIFEST, _EXAMPLE = "manifest.json", "example.cpp"
_HEADER_SUFFIXES = (".h", ".hh", ".hpp", ".hxx")


@dataclass(frozen=True)
class Style:
    output: Path
    namespace: str
    licence: Path | None = None

    def header(self, usual_name: str) -> Path:
        is_header = self.output.suffix.lower() in _HEADER_SUFFIXES and not self.output.is_dir()
        header = self.output if is_header else self.output / usual_name
        if re.search(r'["\\]|\?\?', header.name) or not header.name.isprintable():
            raise InputError(f"{header}: C++ cannot include a file of this name. Choose another.")
        if not (nearest := next(p for p in header.absolute().parents if p.exists())).is_dir():
            raise InputError(
                f"{nearest}: not a folder. Give -o a folder, or a name that ends in .hpp."
            )
        return header

    def licence_text(self) -> str:
        if not self.licence:
            return ""
        try:
            return read_limited(self.licence, MAX_LICENCE_BYTES).decode("utf-8-sig").strip("\r\n")
        except UnicodeDecodeError:
            raise InputError(f"{self.licence}: not UTF-8 text. Save it as that.") from None


@dataclass(frozen=True)
class Exported:
    path: Path  # of the header, or of a C library's folder
    kernels: int
    entries: Sequence[Entry]  # as they were tuned
    changes: Sequence[Reassignment]
    is_stale: bool  # a kernel's source is not what was timed
    notices: Sequence[str]


def export(results: Path, style: Style, device: str | None, max_kernels: int | None) -> Exported:
    namespace, licence = cpp.checked_namespace(style.namespace), style.licence_text()
    header = style.header("gemm_tuner.hpp")
    section = _winners(results, device, with_rivals=bool(max_kernels))
    entries = section.entries
    kept, changes = thin(entries, max_kernels or len(entries))
    section = replace(section, entries=tuple(kept))
    chosen = contents.of_a_header(section, not max_kernels)
    manifest, sources = describe(section.device, chosen)
    values = header_values(manifest, section.device, namespace) | {"pool": None}
    values |= {"sources": sources, "licence": licence, "header": header.name, "winner": kept[0]}
    files = {f"{name}.cl": source for name, source in sources.items()}
    files |= {header.name: render("header.hpp", values), _EXAMPLE: render(_EXAMPLE, values)}
    _write(header, files, manifest)
    notices = trust.notices(results, trust.custom_labels([section]))
    return Exported(header, len(sources), entries, changes, has_changed(entries), notices)


def export_c_library(results: Path | None, style: Style, device: str | None) -> Exported:
    """With no results, it is for a device of this machine."""
    licence, header = style.licence_text(), style.header(c_library.HEADER)
    if header == style.output:
        raise InputError(f"{header}: a C library is a folder of files. Give -o a folder.")
    _earlier_files(header)  # which refuses another export's folder before the work, not after
    entries: Sequence[Entry] = ()
    notices = []
    if results:
        section = _winners(results, device, with_rivals=False)
        target = section.device
        entries = [e for e in section.entries if general(e.problem.type) in contents.C_TYPES]
        labels = trust.custom_labels([replace(section, entries=tuple(entries))])
        notices += trust.notices(results, labels)
        if others := len(section.entries) - len(entries):
            notices.append(
                f"The C interface has no call for the types of {counted(others, 'tuned problem')}: "
                "it has no bias, activation, scales, FP8, mixed inputs or packed weights. An "
                "exported header serves those."
            )
        chosen = contents.of_a_c_library(target, section.entries, section.failed)
    else:
        chosen = contents.of_a_c_library(target := select_device(device))
    manifest, sources = describe(target, chosen)
    files = c_library.project(manifest, sources, target, licence)
    _write(header, files, {key: manifest[key] for key in ("format_version", "device")})
    return Exported(header.parent, len(sources), entries, (), has_changed(entries), notices)


def embed(files: Sequence[Path], style: Style) -> tuple[Path, list[str]]:
    """Returns the header, and the name of each file's constant."""
    namespace, header = cpp.checked_namespace(style.namespace), style.header("kernels.hpp")
    names = cpp.identifiers(file.stem for file in files)
    contents = [read_limited(file, MAX_EMBEDDED_BYTES) for file in files]
    constants = cpp.constants(namespace, dict(zip(names, contents, strict=True)))
    banner = cpp.banner(style.licence_text())
    if header.exists() and not _content(header).startswith(cpp.MARK.encode()):
        raise _in_the_way(header)
    header.parent.mkdir(parents=True, exist_ok=True)
    replace_file(header, f"{banner}\n\n#pragma once\n\n{constants}")
    return header, names


def _winners(results: Path, device: str | None, with_rivals: bool) -> DeviceLibrary:
    """One for each problem."""
    sections = _of_one_device(read_results(results, with_rivals), results, device)
    first: dict[object, Entry] = {}
    for entry in (entry for section in sections for entry in section.entries):
        first.setdefault(entry.problem, entry)
    if not first:
        raise InputError(f"{results}: holds no winner to export.")
    return replace(sections[0], entries=tuple(first.values()), failed=failed_in(sections))


def _of_one_device(
    sections: Sequence[DeviceLibrary], results: Path, wanted: str | None
) -> list[DeviceLibrary]:
    word = (wanted or "").strip().lower()
    if word.isdecimal():  # an index of this machine's, as in every other command
        word = select_device(word).name.lower()
    found = [s for s in sections if word == s.device.name.lower()] or [
        s for s in sections if word == s.device.kind or word in s.device.name.lower()
    ]
    if len({section.device.name for section in found}) != 1:
        names = "".join(f"\n  {n}" for n in dict.fromkeys(s.device.name for s in sections))
        raise InputError(f"{results}: an export is for one device. Name one with --device:{names}")
    return found


def _write(header: Path, files: dict[str, bytes], manifest: dict[str, Any]) -> None:
    """An earlier export's files are replaced or removed only if they are as it left them."""
    folder, earlier = header.parent, _earlier_files(header)
    listed = [path for path in folder.glob("*") if path.name in earlier]
    untouched = [path for path in listed if earlier[path.name] == _digest(_content(path))]
    for name, content in files.items():
        path = folder / name
        if path.exists() and path not in untouched and _content(path) != content:
            raise _in_the_way(path)
    folder.mkdir(parents=True, exist_ok=True)
    digests = {name: _digest(content) for name, content in files.items()}
    text = json.dumps({**manifest, "header": header.name, "files": digests}, indent=1) + "\n"
    written = {**files, _MANIFEST: text.encode()}  # last, as it vouches for the others
    replace_files({folder / name: content for name, content in written.items()})
    for path in untouched:
        if path.name not in written:
            path.unlink()


def _earlier_files(header: Path) -> dict[str, str]:
    if not (path := header.with_name(_MANIFEST)).exists():
        return {}
    try:
        earlier = json.loads(_content(path))
        if earlier["header"] == header.name:
            return dict(earlier["files"])
    except (ValueError, KeyError, TypeError, RecursionError):
        pass
    raise _in_the_way(path)


def _content(path: Path) -> bytes:
    if not path.is_file():
        raise _in_the_way(path)
    return path.read_bytes()


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _in_the_way(path: Path) -> InputError:
    return InputError(
        f"{path}: is not as this export left it, so it is not replaced. Move it, or choose another "
        "place with -o."
    )
