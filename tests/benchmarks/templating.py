"""The templates in templates/: each is one generated block of a page."""

import re
from fnmatch import fnmatchcase
from pathlib import Path

import jinja2
import jinja2.meta


def _sizes(label):
    """As the pages write them: 4096³, from s NT 4096x4096x4096."""
    m, n, k = label.split()[-1].split("x")
    return f"{m}³" if m == n == k else "\N{MULTIPLICATION SIGN}".join((m, n, k))


def _shapes(labels):
    """Of problems of one size: 4096³ NN, NT."""
    (sizes,) = set(map(_sizes, labels))
    return f"{sizes} {', '.join(label.split()[-2] for label in labels)}"


def _matching(rows, pattern):
    if not (found := {label: row for label, row in rows.items() if fnmatchcase(label, pattern)}):
        raise KeyError(f"no row is labelled {pattern}")
    return found


def _number(value, form=None):
    """By default to three significant digits, though the whole part is never rounded."""
    whole_digits = len(str(int(float(f"{value:.3g}"))))
    text = format(value, form or f",.{max(3 - whole_digits, 0)}f")
    return re.sub(r"(?<=e[-+])0", "", text)


def _each(rows, figure, form=None, scale=1):
    return ", ".join(_number(scale * row[figure], form) for row in rows.values())


def _span(rows, figure, form):
    values = [row[figure] for row in rows.values()]
    return " to ".join(dict.fromkeys(_number(x, form) for x in (min(values), max(values))))


def _device_name(name):
    """PoCL puts the name of its back end first."""
    return re.sub(r"^(pthread|cpu)-", "", name)


_ENVIRONMENT = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_ENVIRONMENT.filters |= {
    "shapes": _shapes,
    "matching": _matching,
    "sizes": _sizes,
    "f": _number,
    "each": _each,
    "span": _span,
    "device_name": _device_name,
}


def variables(name):
    """The names that a template reads."""
    source, *_ = _ENVIRONMENT.loader.get_source(_ENVIRONMENT, f"{name}.md.j2")
    return jinja2.meta.find_undeclared_variables(_ENVIRONMENT.parse(source))


def render(name, values):
    return _ENVIRONMENT.get_template(f"{name}.md.j2").render(values)
