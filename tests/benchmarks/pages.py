"""The generated blocks of a Markdown page, and the prose around them."""

import re
from collections.abc import Container, Iterator
from pathlib import Path

from tuner.errors import InputError
from tuner.reporting.files import replace_file

# A block cannot reach past another marker, so one whose end is lost swallows nothing.
_BLOCK = re.compile(r"^<!-- generated: (\S+) -->\n(?:(?!<!--).*\n)*<!-- end -->$", re.MULTILINE)
_CODE = re.compile(r"^```.*?^```$", re.MULTILINE | re.DOTALL)

# A number that is no part of a name such as H200, FP32 or int8.
_FIGURE = re.compile(r"(?<![\w.])\d")


def block_names(page: Path) -> list[str]:
    return _BLOCK.findall(page.read_text("utf-8"))


def replace_block(page: Path, name: str, content: str) -> None:
    text = page.read_text("utf-8")
    if len(found := [each for each in _BLOCK.finditer(text) if each[1] == name]) != 1:
        raise InputError(f"{page}: needs one `<!-- generated: {name} -->`, then `<!-- end -->`.")
    block = f"<!-- generated: {name} -->\n{content.strip()}\n<!-- end -->"
    replace_file(page, text[: found[0].start()] + block + text[found[0].end() :])


def prose_figures(page: Path, names: Container[str]) -> Iterator[tuple[int, str]]:
    """The numbered lines of prose that have a figure, in sections with such a block or heading."""
    number = 1
    for section in re.split(r"^(?=##+ )", page.read_text("utf-8"), flags=re.MULTILINE):
        heading = section.partition("\n")[0].lstrip("# ")
        if any(name in names for name in (heading, *_BLOCK.findall(section))):
            prose = _BLOCK.sub(_blank_lines, _CODE.sub(_blank_lines, section))
            lines = enumerate(prose.split("\n"), number)
            yield from ((i, line) for i, line in lines if _FIGURE.search(line))
        number += section.count("\n")


def _blank_lines(found: re.Match) -> str:
    return "\n" * found[0].count("\n")
