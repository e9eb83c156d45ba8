"""The calls that rocBLAS, hipBLASLt and PyTorch's TunableOp log."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Literal

import yaml

from tuner.config.document import read_document
from tuner.config.workload.calls import Fields, field_name
from tuner.config.workload.lines import MAX_LINE, read_lines, without_emphasis

_COMMAND = re.compile(r"(rocblas|hipblaslt)-bench(?:\.exe)?\s+(?=--?[a-z])", re.I)
_FUNCTION = re.compile(
    r"""rocblas_function["']?:|\bfunction["']?:\s*["']?(matmul|rocblas_)""", re.I
)
_ENTRY = re.compile(r"[^{]*(\{[^{}\[\]]*\})[^{]*")
_FLAG = re.compile(r"(?<!\S)--?([a-z]\w*)(?:(?:=|\s+)(?!--?[a-z])(\S+))?", re.I)
_AFTER_FLAGS = re.compile(r"\s[#|>].*", re.S)  # a comment, a pipe or a redirection
_END_OF_A_VALUE = re.compile(r"[.eE+-]*[0-9]+|_\w+")
_SIZE_M = re.compile(r"(?<!\S)(-|--size)m\b", re.I)
_NAMELESS = re.compile(r"(?<=,)\s*:\s*,")  # some of hipBLASLt's profiles have such pairs
_FRAMING = re.compile(r'(---|\.\.\.)$|"?Validator"?[,;\t]')
_TALLY = re.compile(r" *([0-9]+) \S*")  # as `uniq -c` puts before a line
_TUNABLE_OP = re.compile(r'"?(\w+)TunableOp_([^,;\s]+)_[NT]{2}"?[,;\t]\s*"?(\w*)')
_SIGNATURE = re.compile(
    r"(?P<transposes>[ntc]{2})_(?P<m>\d+)_(?P<n>\d+)_(?P<k>\d+)(_B_(?P<batch>\d+))?"
    r"(_ld_(?P<lda>\d+)_(?P<ldb>\d+)_(?P<ldc>\d+))?"
    r"(_rw_(?P<rowwise>[01]))?(_bias_(?P<biastype>\w+))?",
    re.I,
)

# The bench programs' own defaults.
_DEFAULTS = {
    "rocblas": {"type": "f32_r", "transposes": "NN"},
    "hipblaslt": {"type": "f16_r", "transposes": "NN"},
}

_NOT_A_CALL = "it is neither a bench command nor a whole profile entry"


def log_form(path: Path) -> Literal["lines", "document"] | None:
    """Whether its calls take a line each, or more. None if the file is no log."""
    has_a_call = False
    for _, line in statements(path):
        is_command = _COMMAND.search(line) and re.search(r"\s(-|--size)[mnk]\b", line, re.I)
        is_entry = _FUNCTION.search(line) and _ENTRY.fullmatch(line)
        if is_command or is_entry or _TUNABLE_OP.match(line):
            return "lines"
        has_a_call |= bool(_FUNCTION.search(line))
    return "document" if has_a_call else None


def statements(path: Path) -> Iterator[tuple[int, str]]:
    """Each with its first line's number. A pasted command may be wrapped with no backslash."""
    start, text = 0, ""
    for number, line in _shell_lines(path):
        if _continues(text, line):
            text += "\n" + line
            continue
        if text:
            yield start, text
        start, text = number, line
    if text:
        yield start, text


def _continues(above: str, line: str) -> bool:
    """Whether the line has more flags of a command above it, or the rest of its last flag."""
    last_line = above.rfind("\n") + 1  # only a command has several
    if not (last_line or "-bench" in above.lower()) or _COMMAND.search(line):
        return False
    if len(above) >= MAX_LINE or not (last_line or _COMMAND.search(f"{above} {line}")):
        return False
    if _SIZE_M.search(line) and _SIZE_M.search(above):
        return False
    first, *rest = _AFTER_FLAGS.sub("", line.strip()).split()
    last = above[last_line:].split()[-1]
    if _FLAG.match(first) or any(map(_is_known_flag, [last + first, *rest])):
        return True
    lacks_a_value = bool(_FLAG.fullmatch(last))
    if not rest:
        return lacks_a_value or bool(_END_OF_A_VALUE.fullmatch(first))
    return bool(_FLAG.match(rest[0])) and (lacks_a_value or first[0].isdigit())


def _is_known_flag(word: str) -> bool:
    return bool(re.fullmatch(r"--\w+", word) and field_name(word))


def _shell_lines(path: Path) -> Iterator[tuple[int, str]]:
    """Without comments. A backslash joins lines."""
    start, text = 0, ""
    for number, line in enumerate(read_lines(path), 1):
        start, text = start or number, text + without_emphasis(line).rstrip()
        if text.endswith("\\") and len(text) < MAX_LINE:
            text = text[:-1] + " "
            continue
        if text.lstrip()[:1] not in ("", "#") and not _FRAMING.match(text):
            yield start, text
        start, text = 0, ""
    if text.strip():
        yield start, text


def logged_fields(line: str) -> Fields:
    if command := _COMMAND.search(line):
        flags = _AFTER_FLAGS.sub("", line[command.end() :])
        if _COMMAND.search(flags):
            raise ValueError("two commands have run into each other")
        if "\n" in flags and _is_cut(flags):
            raise ValueError("it seems to be wrapped in the middle of a word. Join its lines")
        fields = _fields((name, value.strip("'\"")) for name, value in _FLAG.findall(flags))
        if tally := _TALLY.fullmatch(line[: command.start()]):
            fields["count"] = tally[1]
        return _with_defaults(fields, command[1].lower())
    if operation := _TUNABLE_OP.match(line):
        return _tunable_op(*operation.groups(), rest=line[operation.end() :])
    return _entry(line)


def _is_cut(flags: str) -> bool:
    """Whether a line ends inside a value or a flag."""
    halves = re.findall(r"--(\w+)\n(\w+)", flags)
    return bool(_FLAG.sub("", flags).strip()) or any(field_name(a + b) for a, b in halves)


def _tunable_op(kind: str, data_type: str, signature: str, *, rest: str) -> Fields:
    """A line of PyTorch's TunableOp. With its BLAS log on, a profile's entry ends the line."""
    if kind not in ("Gemm", "GemmAndBias", "GemmStridedBatched", "ScaledGemm"):
        return {"function": f"{kind}TunableOp"}
    if not (sizes := _SIGNATURE.fullmatch(signature)):
        raise ValueError("its sizes are not in TunableOp's form, such as tn_64_8_32_ld_32_32_64")
    fields = {name: text for name, text in sizes.groupdict().items() if text}
    if kind == "ScaledGemm":
        if len(types := re.findall(r"Float8_\w+?(?=_|$)|[^_]+", data_type)) != 3:
            raise ValueError("its name does not give the types of A, B and D")
        fields |= dict(zip(("typea", "typeb", "typed"), types, strict=True))
        fields["scaleab"] = "vector" if fields.pop("rowwise", "0") == "1" else "scalar"
        fields["bias"] = str(fields.get("biastype", "None") != "None")
    else:
        fields |= {"type": data_type, "bias": str(kind == "GemmAndBias")}
    with suppress(ValueError):  # the entry's types are wrong for complex calls
        fields = {name: text for name, text in _entry(rest).items() if "type" not in name} | fields
    return _with_defaults(fields, "hipblaslt")


def _entry(line: str) -> Fields:
    if not (_FUNCTION.search(line) and (entry := _ENTRY.fullmatch(line))):
        raise ValueError(_NOT_A_CALL)
    try:
        return profiled_fields(yaml.load(_NAMELESS.sub("", entry[1]), yaml.CBaseLoader))
    except yaml.YAMLError:
        raise ValueError(_NOT_A_CALL) from None


def profile_entries(path: Path) -> Iterator[tuple[int, object]]:
    """Of a profile that has been saved again with several lines to an entry."""
    document = read_document(path)
    if not isinstance(document.data, list):
        raise document.root.error("a profile must be a list of calls.")
    return ((document.root[i].line, entry) for i, entry in enumerate(document.data) if entry)


def profiled_fields(entry: object) -> Fields:
    pairs = entry.items() if isinstance(entry, dict) else ()
    fields = _fields((str(key), "" if value is None else str(value)) for key, value in pairs)
    if "function" not in fields:
        raise ValueError("it names no function")
    if re.match("rocblas_[hsdcz]gemm", function := fields["function"].lower()):
        return {"transposes": "NN", "layout": "column", **fields}
    return _with_defaults(fields, "hipblaslt" if function == "matmul" else "rocblas")


def _fields(pairs: Iterable[tuple[str, str]]) -> dict[str, str]:
    return {name: value for key, value in pairs if (name := field_name(key))}


def _with_defaults(fields: Fields, library: str) -> Fields:
    complete = {**_DEFAULTS[library], **fields, "library": library, "layout": "column"}
    is_half = (complete.get("typea") or complete["type"]).lower() in ("f16_r", "h", "half")
    if library == "hipblaslt" and is_half:
        complete.setdefault("computetype", "f32_r")
    return complete
