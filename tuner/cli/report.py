"""`tune report`."""

from pathlib import Path
from typing import Annotated

import typer

from tuner.cli import options
from tuner.errors import InputError


def report(
    folder: options.Folder,
    output: Annotated[
        Path | None,
        typer.Option("-o", "--output", metavar="FILE", help="Default: report.html in DIR."),
    ] = None,
) -> None:
    """Write one HTML page of the winners, the search, and any comparison, advice and offload."""
    from tuner.analysis.report.page import page
    from tuner.reporting.files import replace_file
    from tuner.reporting.folder import REPORT

    path = output or folder
    if path.is_dir() or not (output and output.suffix):
        path /= REPORT
    if path.suffix.lower() not in (".html", ".htm"):
        raise InputError(f"{path}: -o takes a folder, or a name that ends in .html.")
    text = page(folder)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        replace_file(path, text)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}. Choose another place with -o.") from None
    print(f"Wrote {path}")
