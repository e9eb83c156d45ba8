"""What a table's columns hold, by their headings and, where those are not known, their cells."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tuner.config.section import show
from tuner.config.workload.calls import TYPED_FUNCTION, Fields, field_name
from tuner.errors import InputError
from tuner.gemm.problem_type import ProblemType

_GROUPED = re.compile(r"[1-9][0-9]{0,2}([.,'\u2019\s])[0-9]{3}(?:\1[0-9]{3})*(?:(?!\1)[.,]0+)?")

# A column that only that program's results have.
_BENCHMARKS = {
    "hipblaslt-gflops": "hipblaslt",
    "rocblas-gflops": "rocblas",
    "hipblas-gflops": "hipblas",
    "operationkind": "cutlass",
    "ms_1": "clblast",
}

# For each kind of column: the words that show it in a heading, and what its cells look like.
_KINDS = {
    "type": (
        r"d_?type|data.?type|prec(ision)?$|quant(i[sz]ation|.?type)?$",
        r"(\w+\.|\w+::)?((c?f|fp|bf|tf|b?float|u?int|mxfp|nvfp)(4|6|8|16|32|64)|[ius](8|32)|half"
        r"|float|single|double|complex\d+|w\d+a\d+|(cuda|hip)_[rc]_\w+)(_[rct]|_fnuz\w*)?"
        r"|(?!.*(gemm|\dx\d))([\w.]+_|f)?e\dm\d\w*|\w+:(row|column)",
    ),
    "function": (r"(?!)", TYPED_FUNCTION),
    "trans": (r"(?<![a-z])trans(posed?)?(?=[ab]?(?![a-z]))", r"[nt][\s,/_-]*[nt]"),
    "layout": (r"layout|(row|col|column).?major", r"(row|col|column).?major"),
}

# These look like types only under a heading that has the word.
_LABELS = "|[hsdcz]|hhs|hss|bbs|bss"

_OPERANDS = {
    word: operand
    for operand, words in {
        "a": "a x lhs act activation activations src",
        "b": "b w rhs weight weights wei",
        "c": "c",
        "d": "d y o out output dst dest result",
        "compute": "acc accum accumulator accumulation accumulate compute comp",
        "other": "bias scale scales aux index",
    }.items()
    for word in words.split()
}
_BLANKS = ("", "-", "n/a", "nan", "none", "invalid")

# A blank under one of these is not taken to mean the default.
_NEEDED = ("type", "trans", "layout")


@dataclass(frozen=True, eq=False)
class Columns:
    headings: Sequence[str]
    names: Sequence[str | None]
    separator: str
    benchmark: str | None = None  # the program whose results these are

    @classmethod
    def of(
        cls, headings: Sequence[str], separator: str, sample: Sequence[Sequence[str]]
    ) -> "Columns":
        marks = (_BENCHMARKS.get(heading.lower()) for heading in headings)
        benchmark = next(filter(None, marks), None)
        names, known = [], dict[str, str]()
        for i, heading in enumerate(headings):
            name = field_name(heading)
            if name is None or heading.lower() == "b":  # which may be the batch, or the operand
                cells = [row[i].lower() for row in sample]
                if not (benchmark and {"true", "false"}.issuperset(cells)):  # one of its switches
                    name = _inferred(heading, cells) or name
            if name and name == field_name(heading):
                if name in known and benchmark:  # its measurements follow the problem
                    name = None
                elif name in known:
                    raise InputError(
                        f"the columns {show(known[name])} and {show(heading)} mean the same. "
                        "Rename or remove one."
                    )
                else:
                    known[name] = heading
            names.append(name)
        return cls(headings, names, separator, benchmark)

    def refuse_unheaded(self, labels: Sequence[str]) -> None:
        """A printed table's index stands to the left of its headings."""
        for label in dict.fromkeys(labels):
            if (name := _inferred("", [label.lower()])) and name not in self.names:
                raise InputError(
                    f"a row's label, {show(label)}, looks like {_in_words(name)}, but has no "
                    "heading. Make it a column, as pandas does with reset_index()."
                )

    def notices(self) -> Iterator[str]:
        if self.benchmark:
            return
        pairs = list(zip(self.headings, self.names, strict=True))
        if unread := [show(h) for h, name in pairs if not name and re.search(r"\w", h)]:
            yield f"these columns are not read: {', '.join(unread)}"
        for heading, name in pairs:
            if name and name != field_name(heading):
                yield f"the column {show(heading)} is read as {_in_words(name)}"

    def wanted(self, cells: tuple[str, ...]) -> tuple[str, ...]:
        """With the others blank, so that rows which differ only in their timings are read once."""
        if self.benchmark == "cutlass":
            return cells
        return tuple(cell if name else "" for name, cell in zip(self.names, cells, strict=True))

    def fields(self, cells: Sequence[str]) -> Fields:
        fields, sources = dict[str, str](), dict[str, str]()
        for heading, column, cell in zip(self.headings, self.names, cells, strict=True):
            for name, text in self._readings(heading, column, cell) if column else ():
                if text and fields.get(name, "").lower() not in ("", text.lower()):
                    raise ValueError(
                        f"{show(sources[name])} and {show(heading)} differ, but both are read as "
                        f"{_in_words(name)}. Rename or remove one"
                    )
                if not fields.get(name) and (text or name.startswith(_NEEDED)):
                    fields[name], sources[name] = text, heading
        if fields.get("type") and "typea" in fields and not field_name(sources["typea"]):
            fields = {"typeb": fields["type"], "typed": fields["type"]} | fields
        if self.benchmark == "hipblaslt" and "typed" in fields:  # at first it printed only D's
            fields.setdefault("typea", fields["typed"])
        if self.benchmark == "cutlass":
            fields |= _conjugates(cells)
        return {"layout": "column"} | fields if self.benchmark else fields

    def _readings(self, heading: str, name: str, cell: str) -> Iterator[tuple[str, str]]:
        if name != field_name(heading) and cell.lower() in _BLANKS:
            yield name, ""
        elif tensor := re.fullmatch(r"type([a-d]) (\w+):(\w+)", f"{name} {cell}"):  # f16:row
            yield name, tensor[2] if tensor[2] != "void" else ""
            yield f"layout{tensor[1]}", tensor[3]
        elif name == "type" and cell.startswith("Cij"):
            yield from type_fields(ProblemType.from_name(cell)).items()
        elif name == "layout" and re.fullmatch("[nt][ntc]|c[nt]", cell, re.I):
            yield "transposes", cell
        elif name == "layout" and re.fullmatch("[rc]{3}", cell, re.I):
            yield from zip(("layouta", "layoutb", "layoutd"), cell, strict=True)
        else:
            yield name, self.plain(name, cell)

    def plain(self, name: str, cell: str) -> str:
        """A number as Python writes it. Where cells part at commas, the decimal mark is a point."""
        if self.benchmark == "clblast" and re.fullmatch(r"[0-9]{1,9}[KM]", cell):
            return str(int(cell[:-1]) << (10 if cell[-1] == "K" else 20))
        grouped = None if name.startswith(("alpha", "beta")) else _GROUPED.fullmatch(cell)
        if not grouped or (grouped[1] == "." and self.separator == ","):
            return cell if self.separator == "," else re.sub(r",(?=\d)", ".", cell)
        if self.separator != "," and re.fullmatch(r"[0-9]+[.,]000", cell):
            raise InputError(
                f"{name.upper()} is {show(cell)}, which may mean {cell[:-4]} or {cell[:-4]}000. "
                "Write it with digits alone."
            )
        return re.sub(r"[.,]0+$", "", cell.replace(grouped[1], ""))


def _inferred(heading: str, cells: Sequence[str]) -> str | None:
    """A column that looks as if it held types, transposes or layouts is never passed over."""
    heading = re.sub(r"(?<=[a-z])(?=[A-Z])", "_", heading).lower()
    cells = [cell for cell in cells if cell not in _BLANKS]
    if heading == "problem_type" and any(cell.startswith("cij") for cell in cells):
        return "type"
    for kind, (mark, look) in _KINDS.items():
        words = re.findall(r"[a-z]+", re.sub(f"{mark}|type", " ", heading))
        operands = {_OPERANDS[word] for word in words if word in _OPERANDS}
        if kind == "type" and "type" in re.findall("[a-z]+", heading):
            look += _LABELS
        if kind == "trans" and operands in ({"a"}, {"b"}):
            look += "|[nt]"
        alike = sum(bool(re.fullmatch(look, cell)) for cell in cells)
        is_marked = re.search(mark, heading) or (alike and heading.endswith(kind))
        if not (cells and (is_marked or alike * 2 > len(cells))):
            continue
        if "other" in operands:
            return None
        operand = operands.pop() if len(operands) == 1 else ""
        if kind == "function":
            return kind
        if kind == "trans":
            return f"trans{operand}" if operand in ("a", "b") else "transposes"
        if operand == "compute":
            return "computetype" if kind == "type" else None
        return kind + operand
    return None


def _in_words(name: str) -> str:
    if of := re.fullmatch("(type|trans|layout)([a-d])", name):
        return f"the {of[1].replace('trans', 'transpose')} of {of[2].upper()}"
    return f"the {name.replace('computetype', 'compute type')}"


def type_fields(of: ProblemType) -> Fields:
    """As results name a problem type."""
    a, b = (letter.replace("R", "ConjNoTrans") for letter in of.transposes)
    fused = {"bias": of.bias or "none", "activation": of.activation or "none"}
    fused |= {"scaleab": of.scaling or "none", "biastype": "s" * of.wide_bias}
    fused |= {"packing": of.packing.name} if of.packing else {}
    return {"type": of.precision.label, "transa": a, "transb": b, "layout": "column", **fused}


def _conjugates(cells: Sequence[str]) -> Fields:
    """CUTLASS shows them only in a kernel's name, by c for n and h for t."""
    named = re.search(r"_([ntch])([ntch])[nt]?_align", " ".join(cells))
    letters = zip("ab", named.groups(), strict=True) if named else ()
    return {f"trans{x}": "ConjNoTrans" for x, letter in letters if letter in "ch"}
