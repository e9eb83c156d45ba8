"""A YAML file that remembers where each value stands, so that errors can name the line."""

import itertools
import re
from bisect import bisect
from collections.abc import Container
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from tuner.errors import InputError

MAX_BYTES = 4 * 2**20
MAX_NESTING = 32

Key = str | int


class _Loader(yaml.CSafeLoader):
    pass


def _whole_number(loader: _Loader, node: yaml.ScalarNode) -> int:
    decimal = re.fullmatch(r"[-+]?\d+", node.value)
    return int(node.value) if decimal else loader.construct_yaml_int(node)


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


@dataclass(frozen=True)
class Place:
    """A position in a document. Indexing it steps inside, as far as the document goes."""

    path: Path
    node: yaml.Node | None
    line: int = 1

    def __getitem__(self, key: Key) -> "Place":
        if isinstance(self.node, yaml.MappingNode):
            # From the end, because keys merged in with << come first and are overridden.
            for name, value in reversed(self.node.value):
                if str(name.value).lower() == str(key).lower():
                    return Place(self.path, value, name.start_mark.line + 1)
        elif isinstance(self.node, yaml.SequenceNode) and isinstance(key, int):
            item = self.node.value[key]
            return Place(self.path, item, item.start_mark.line + 1)
        return self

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
        anchors = _check_limits(path, content, max_values=max_bytes // 4)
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
    except (ValueError, KeyError, AttributeError) as error:  # from PyYAML's scalar constructors
        raise InputError(f"{path}: a number, date or tagged value is malformed: {error}.") from None


def _check_limits(path: Path, content: bytes, max_values: int) -> list[int]:
    """On the event stream, before anything recurses or expands. Returns where anchors stand."""
    anchors = []
    sizes: dict[str, int] = {}
    open_collections: list[tuple[str | None, int]] = []
    total = 0
    for event in yaml.parse(content, _Loader):
        if isinstance(event, yaml.CollectionStartEvent):
            open_collections.append((event.anchor, total))
            if event.anchor:
                sizes[event.anchor] = max_values  # an alias inside its own anchor never ends
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start = open_collections.pop()
            if anchor:
                sizes[anchor] = total - start
        is_anchored = (
            isinstance(event, yaml.CollectionStartEvent | yaml.ScalarEvent) and event.anchor
        )
        if is_anchored and event.start_mark:
            anchors.append(event.start_mark.index)
        total += sizes.get(event.anchor or "", 1) if isinstance(event, yaml.AliasEvent) else 1
        if len(open_collections) > MAX_NESTING or total > max_values:
            raise Place(path, None, event.start_mark.line + 1 if event.start_mark else 1).error(
                f"past the limit of {MAX_NESTING} levels of nesting, or of {max_values} values "
                "with aliases expanded."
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
