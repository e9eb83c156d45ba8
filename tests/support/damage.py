"""Seeded damage to stored files, as an editor, a script or a bad copy leaves it."""

import csv
import io
import json
import math

import yaml

VALUES = [
    *(None, True, 0, -1, 1, 3, 0.5, 2**31, 2**62, 2**64, 10**30, 10**320),
    *(1e-320, 1e-25, 1e25, 1e308, math.inf, math.nan, "1e308+1e308j"),
    *("", "x", "custom", "wgmma", "confirm", "gpu", "x" * 300, "../x", "a\0b", "\udcff", "行"),
    *([], [0], [[]], [1, 2, 3, 4], {}, {"a": []}),
]
WHOLE_NUMBERS = [-1, 0, 1, 2, 3, 4, 7, 8, 16, 24, 64, 128, 1024, 2**20, 2**30, 2**62]


def places(value, holder=None, key=None):
    """Each value inside it, as its holder and its key there."""
    if holder is not None:
        yield holder, key
    if isinstance(value, dict | list):
        for inner in list(value) if isinstance(value, dict) else range(len(value)):
            yield from places(value[inner], value, inner)


def _in_tree(tree, rng):
    holder, key = rng.choice(list(places(tree)))
    if rng.random() < 0.1:
        del holder[key]
        return f"{key} removed"
    is_plausible = type(holder[key]) is int and rng.random() < 0.5
    holder[key] = rng.choice(WHOLE_NUMBERS if is_plausible else VALUES)
    return f"{key} = {holder[key]!r:.40}"


def _in_table(text, rng):
    header, *rows = csv.reader(io.StringIO(text))
    column = rng.randrange(len(header))
    if "parameters" in header and rng.random() < 0.2:
        column = header.index("parameters")
    chosen = rows if rng.random() < 0.5 else [rng.choice(rows)]
    value = rng.choice(VALUES)
    if (cell := chosen[0][column]).startswith('{"') and rng.random() < 0.8:
        _in_tree(value := json.loads(cell), rng)
        value = json.dumps(value)
    for row in chosen:
        row[column] = value
    csv.writer(written := io.StringIO(), lineterminator="\n").writerows([header, *rows])
    return written.getvalue(), f"{header[column]} = {value!r:.400} in {len(chosen)} rows"


def damage(path, rng):
    """Returns what it did."""
    text = path.read_text()
    if rng.random() < 0.12:
        start = rng.randrange(len(text))
        end = rng.choice([start + 1, start + 30, len(text)])
        text, done = text[:start] + rng.choice(["", '"', "\n", "\udcff"]) + text[end:], "cut"
    elif path.suffix == ".csv":
        text, done = _in_table(text, rng)
    elif path.suffix == ".json":
        done = _in_tree(tree := json.loads(text), rng)
        text = json.dumps(tree)
    else:
        done = _in_tree(tree := yaml.load(text, yaml.CSafeLoader), rng)
        text = yaml.safe_dump(tree, sort_keys=False)
    path.write_bytes(text.encode(errors="surrogateescape"))
    return f"{path.name}: {done}"
