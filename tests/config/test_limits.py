"""What a small file can expand to is limited too."""

import pytest

from tuner.config.document import read_document
from tuner.config.plan import load_plan
from tuner.errors import InputError

HEAD = "ProblemType: {DataType: s}\nProblemSizes: [Exact: [8, 8, 8]]\n"
KERNEL = "CustomKernel: {Source: k.cl, Name: k, Arguments: D, GlobalSize: 1}\n"
LONG = "x" * 100_000


def aliases(count):
    return f"[{', '.join(['*a'] * count)}]"


@pytest.mark.parametrize(
    "text",
    [
        f"a: &a {LONG}\nb: {aliases(200)}",
        f"a: &a [[{LONG}]]\nb: {aliases(200)}",
        f"a: &a\n  ? {LONG}\n  : 1\nb: {aliases(200)}",
        f"a: &a {'é' * 50_000}\nb: {aliases(100)}",
        f"a: &a {[1] * 1000}\nb: {'[' * 28}{aliases(1000)}{']' * 28}",
    ],
    ids=["text", "in a list", "a key", "escapes", "indentation"],
)
def test_aliases_count_at_their_whole_length(write_config, text):
    with pytest.raises(InputError, match=r"yaml:\d+: past the limit .* 16 MiB of text"):
        read_document(write_config(text))


def test_aliases_within_the_limit_are_read(write_config):
    assert read_document(write_config(f"a: &a {LONG}\nb: {aliases(160)}")).data["b"] == [LONG] * 160


@pytest.mark.parametrize("start", ["0x", "1:1", "1."])
def test_a_number_has_a_longest_length(write_config, start):
    digits = (":1" if ":" in start else "1") * 5000
    with pytest.raises(InputError, match="on line 2, past the limit of 400 characters"):
        read_document(write_config(f"a: 1\nb: {start}{digits}"))


def test_parameters_and_groups_are_limited(write_config):
    write_config("", "k.cl")

    def load(forks):
        return load_plan(write_config(f"{HEAD}{KERNEL}ForkParameters: {forks}"))

    named = [{f"P{i}": 1} for i in range(1001)]
    assert len(load(named[:-1]).groups[0].axes) == 1000
    for forks in (named, {"Groups": [named]}, {"Groups": [[{"P": 1}]] * 1001}):
        with pytest.raises(InputError, match=r"yaml:4: past the limit of 1000"):
            load(forks)
