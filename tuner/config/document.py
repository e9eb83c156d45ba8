"""A YAML file that remembers where each value stands, so that errors can name the line."""

import itertools
import re
from bisect import bisect
from collections.abc import Container
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import yaml

from tuner.errors import InputError
from tuner.wording import brief

MAX_BYTES = 4 * 2**20
MAX_NESTING = 32
_MAX_NUMBER_LENGTH = 400

Key = str | int


class _Loader(yaml.CSafeLoader):
    pass


def _short(node: yaml.ScalarNode) -> yaml.ScalarNode:
    """In base 60, a long number takes quadratic time. In base 16, Python refuses to print it."""
    if len(node.value) > _MAX_NUMBER_LENGTH:
        line = node.start_mark.line + 1
        raise ValueError(f"on line {line}, past the limit of {_MAX_NUMBER_LENGTH} characters")
    return node


def _whole_number(loader: _Loader, node: yaml.ScalarNode) -> int:
    decimal = re.fullmatch(r"[-+]?\d+", _short(node).value)
    return int(node.value) if decimal else loader.construct_yaml_int(node)


def _real_number(loader: _Loader, node: yaml.ScalarNode) -> float:
    return loader.construct_yaml_float(_short(node))


class Dumper(yaml.CSafeDumper):
    """Quotes whatever `read_document` would take for a number."""


# YAML 1.1 reads 1e-5 as text, and 0128 as text but 0100 as 64.
for _tag, _pattern in (("float", r"[-+]?(\d+\.?\d*|\.\d+)[eE][-+]?\d+$"), ("int", r"[-+]?0\d+$")):
    for _side in (_Loader, Dumper):
        _side.add_implicit_resolver(
            f"tag:yaml.org,2002:{_tag}", re.compile(_pattern), "-+.0123456789"
        )
Dumper.add_representer(
    str,
    lambda dumper, text: dumper.represent_scalar(
        "tag:yaml.org,2002:str", text, "|" if "\n" in text else None
    ),
)
_Loader.add_constructor("tag:yaml.org,2002:int", _whole_number)
_Loader.add_constructor("tag:yaml.org,2002:float", _real_number)


@dataclass(frozen=True)
class Place:
    """A position in a document. Indexing it steps inside, as far as the document goes."""

    path: Path
    node: yaml.Node | None
    line: int = 1

    def __getitem__(self, key: Key) -> "Place":
        if isinstance(self.node, yaml.MappingNode):
            if entry := self._entries.get(str(key).lower()):
                return Place(self.path, entry[1], entry[0].start_mark.line + 1)
        elif isinstance(self.node, yaml.SequenceNode) and isinstance(key, int):
            item = self.node.value[key]
            return Place(self.path, item, item.start_mark.line + 1)
        return self

    @cached_property
    def _entries(self) -> dict[str, tuple[yaml.Node, yaml.Node]]:
        """The last of a name counts, because keys merged in with << come first."""
        assert self.node
        return {str(name.value).lower(): (name, value) for name, value in self.node.value}

    def __str__(self) -> str:
        return f"{self.path}:{self.line}"

    def __reduce__(self) -> tuple[Any, ...]:
        """The document stays behind."""
        return Place, (self.path, None, self.line)

    def error(self, message: str) -> InputError:
        return InputError(f"{self}: {message}")


@dataclass(frozen=True)
class Document:
    data: Any
    root: Place
    anchor_holders: frozenset[str]  # top-level keys whose values have an anchor in them


def read_limited(path: Path, max_bytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(max_bytes + 1)
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}.") from None
    if len(content) > max_bytes:
        raise InputError(f"{path}: larger than the limit of {max_bytes // 2**20} MiB.")
    return content


def read_document(
    path: Path, max_bytes: int = MAX_BYTES, repeatable: Container[str] = ()
) -> Document:
    """No key may be given twice, unless it is `repeatable`."""
    content = read_limited(path, max_bytes)
    try:
        anchors = _check_limits(path, content, max_bytes // 4, max_bytes * 4)
        loader = _Loader(content)
        node = loader.get_single_node()
        if node is None:
            raise InputError(f"{path}: the file is empty.")
        _check_nodes(path, node, repeatable)
        holders = frozenset(
            key.value
            for key, value in (node.value if isinstance(node, yaml.MappingNode) else [])
            if bisect(anchors, key.start_mark.index) < bisect(anchors, value.end_mark.index - 1)
        )
        return Document(loader.construct_document(node), Place(path, node), holders)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        start = f" from line {error.context_mark.line + 1}" if error.context_mark else ""
        context = f" ({error.context}{start})" if error.context else ""
        raise Place(path, None, line).error(
            f"not valid YAML: {error.problem}{context}. Check brackets and colons, use plain "
            "spaces and no tabs or no-break spaces, and start titles and remarks with #."
        ) from None
    except yaml.reader.ReaderError as error:
        raise InputError(f"{path}: {error.reason}. Save the file as UTF-8 text.") from None
    except (ValueError, LookupError, AttributeError, OverflowError) as error:  # PyYAML's scalars
        cause = brief(error)
        raise InputError(f"{path}: a number, date or tagged value is malformed: {cause}.") from None


def _check_limits(path: Path, content: bytes, max_values: int, max_text: int) -> list[int]:
    """On the event stream, before anything recurses or expands. Returns where anchors stand.

    Text is counted as it would be written out again: escaped, and indented by a space a level.
    """
    anchors = []
    sizes: dict[str | None, tuple[int, int]] = {}  # values and text, as if at the top level
    open_collections: list[tuple[str | None, int, int]] = []
    values = text = 0
    for event in yaml.parse(content, _Loader):
        anchor, size, depth = None, (1, 0), len(open_collections)
        if isinstance(event, yaml.ScalarEvent):
            anchor = event.anchor
            size = sizes[anchor] = 1, len(ascii(event.value))
        elif isinstance(event, yaml.AliasEvent):
            size = sizes.get(event.anchor, size)
        elif isinstance(event, yaml.CollectionStartEvent):
            open_collections.append((anchor := event.anchor, values, text))
            sizes[anchor] = max_values, 0  # an alias inside its own anchor never ends
        elif isinstance(event, yaml.CollectionEndEvent):
            ended, values_before, text_before = open_collections.pop()
            inside = values - values_before
            sizes[ended] = inside, text - text_before - inside * (depth - 1)
        if anchor and event.start_mark:
            anchors.append(event.start_mark.index)
        values, text = values + size[0], text + size[1] + size[0] * depth
        if len(open_collections) > MAX_NESTING or values > max_values or text > max_text:
            raise Place(path, None, event.start_mark.line + 1 if event.start_mark else 1).error(
                f"past the limit of {MAX_NESTING} levels of nesting, or of {max_values} values "
                f"or {max_text // 2**20} MiB of text with aliases expanded."
            )
    return anchors


def _check_nodes(path: Path, root: yaml.Node, repeatable: Container[str]) -> None:
    pending, visited = [root], set()
    while pending:
        node = pending.pop()
        if node in visited:
            continue
        visited.add(node)
        if isinstance(node, yaml.SequenceNode):
            _check_commas(path, node)
            pending += node.value
        elif isinstance(node, yaml.MappingNode):
            seen: dict[str, int] = {}
            for key, value in node.value:
                place = Place(path, key, key.start_mark.line + 1)
                if not isinstance(key, yaml.ScalarNode):
                    raise place.error("a key must be a name, not a list or a mapping.")
                if (first := seen.get(key.value.lower())) and key.value not in repeatable:
                    raise place.error(
                        f"duplicate key {key.value}, first given on line {first}. Keep one of them."
                    )
                seen[key.value.lower()] = place.line
                pending.append(value)


def _check_commas(path: Path, items: yaml.SequenceNode) -> None:
    """To YAML, [4,096, 64] is three numbers."""
    for left, right in itertools.pairwise(items.value):
        if (
            right.start_mark.index == left.end_mark.index + 1
            and isinstance(left, yaml.ScalarNode)
            and isinstance(right, yaml.ScalarNode)
            and re.fullmatch(r"[1-9]\d{0,2},0\d\d", text := f"{left.value},{right.value}")
        ):
            raise Place(path, left, left.start_mark.line + 1).error(
                f"{text} would be read as two numbers. Write {text.replace(',', '')}."
            )
