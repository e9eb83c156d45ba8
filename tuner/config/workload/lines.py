"""A text file, line by line, within limits."""

import re
from collections.abc import Generator
from functools import partial
from pathlib import Path

from tuner.errors import InputError

MAX_BYTES = 2**30
MAX_LINE = 2**20

_EMPHASIS = re.compile(r"`|(?<!\w)\*\*|\*\*(?!\w)")


def without_emphasis(text: str) -> str:
    """Markdown's, as in text that was copied from a post. 2**10 stays as it is."""
    return _EMPHASIS.sub("", text) if "`" in text or "**" in text else text


def read_lines(path: Path) -> Generator[str, None, None]:
    """A log also holds whatever else its program printed, which need not be text."""
    try:
        if path.stat().st_size > MAX_BYTES or not path.is_file():
            raise InputError(f"{path}: must be a file of at most {MAX_BYTES // 2**30} GiB.")
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            for number, line in enumerate(iter(partial(file.readline, MAX_LINE + 1), ""), 1):
                if len(line) > MAX_LINE:
                    raise InputError(
                        f"{path}:{number}: the line is past the limit of {MAX_LINE} characters."
                    )
                yield line
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}.") from None
