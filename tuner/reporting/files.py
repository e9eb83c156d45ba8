"""Reading and writing the tables and JSON files of a results folder."""

import csv
import io
import json
from collections.abc import Iterable, Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path

from tuner.errors import InputError
from tuner.wording import brief


def csv_text(rows: Iterable[Iterable[object]]) -> str:
    """None becomes an empty cell. Reals keep every digit, so a file reads back as it was."""
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(map(_inert, row) for row in rows)
    return text.getvalue()


def table_text(columns: Sequence[str], records: Iterable[Mapping[str, object]]) -> str:
    return csv_text([columns, *([record.get(name) for name in columns] for record in records)])


def _inert(cell: object) -> object:
    """A spreadsheet runs text that starts like a formula, even within quotes."""
    if not (isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@"))):
        return cell
    try:
        return f"({cell})" if complex(cell).imag else cell
    except ValueError:
        return f"'{cell}"


def replace_file(path: Path, text: str) -> None:
    replace_files({path: text})


def replace_files(contents: Mapping[Path, str | bytes]) -> None:
    """A reader sees each old file or the new one, and none changes unless all could be written.

    Only new files are written to. So a link gives way, and what it led to stays as it is.
    """
    drafts = {path: path.with_name(f".{path.name}.draft") for path in contents}
    with ExitStack() as leftovers:
        for path, content in contents.items():
            drafts[path].unlink(missing_ok=True)
            leftovers.callback(drafts[path].unlink, missing_ok=True)
            if isinstance(content, str):  # it may hold a path that is not UTF-8
                content = content.encode(errors="backslashreplace")
            drafts[path].write_bytes(content)
        for path, draft in drafts.items():
            draft.replace(path)
        leftovers.pop_all()


def write_json(path: Path, version: int, content: Mapping[str, object]) -> None:
    # A config's ignored sections may hold anything that YAML can, such as dates.
    text = json.dumps({"format_version": version, **content}, indent=1, default=str, skipkeys=True)
    replace_file(path, text + "\n")


def read_stored(path: Path) -> str:
    if path.exists() and not path.is_file():  # a link may lead to a pipe, which never ends
        raise ValueError("it is not a plain file")
    return path.read_bytes().decode("utf-8-sig")


def read_table(path: Path) -> list[dict[str, str]]:
    reader = csv.DictReader(io.StringIO(read_stored(path), newline=""))
    if not reader.fieldnames:
        raise ValueError("it is empty")
    rows = [row for row in reader if any(row.values())]
    for number, row in enumerate(rows, start=1):
        if None in row or None in row.values():
            raise ValueError(f"row {number} has not as many cells as the header")
    return rows


def read_json(path: Path, latest_version: int) -> object:
    content = json.loads(read_stored(path))
    require_version(path, content, latest_version)
    return content


def require_version(path: Path, content: object, latest: int) -> None:
    """Every earlier version can be read too."""
    version = content.get("format_version") if isinstance(content, dict) else None
    if version is None:
        raise InputError(f"{path}: has no format_version, so gemm-tuner did not write it.")
    if version not in range(1, latest + 1):
        raise InputError(
            f"{path}: format version {brief(version, 30)} is unknown; this release reads up to "
            f"{latest}. Upgrade gemm-tuner."
        )
