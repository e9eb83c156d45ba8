"""Whole models of `transformers`, with random weights: recorded, tuned, and timed both ways."""

import copy
import statistics
import time
from contextlib import nullcontext
from functools import partial
from typing import NamedTuple

import tuner
from tests.benchmarks.benchmark import Benchmark, Target
from tests.benchmarks.pieces import Piece
from tests.benchmarks.processes import SOURCE, python

# Many short rounds in turn, since the speed of a host drifts.
_ROUNDS, _ROUND_S = 25, 0.025

# The tokens that each sequence has before the one that is decoded.
_CONTEXT = 128

_LLAMA = {"hidden_size": 4096, "intermediate_size": 14336, "num_key_value_heads": 8}
_LLAMA |= {"num_attention_heads": 32, "num_hidden_layers": 8, "vocab_size": 32000}


class Model(NamedTuple):
    kind: str
    dtype: str
    tokens: int  # in each of 8 sequences
    is_packed: bool = False


MODELS = {
    "GPT-2, half, 8 x 512 tokens": Model("gpt2", "float16", 512),
    "GPT-2, half, decoding": Model("gpt2", "float16", 1),
    "Llama, single, decoding": Model("llama", "float32", 1),
    "Llama, 4 bits, decoding": Model("llama", "bfloat16", 1, is_packed=True),
}

# Of the logits' norm. Each layer rounds its results, and the two sides sum in different orders.
_ERRORS = {"float32": 1e-4, "float16": 1e-2, "bfloat16": 5e-2}


def _steps(name, device="cuda"):
    """Functions that give the logits: the stock model's, and those of the one to accelerate."""
    import torch
    import transformers

    kind, dtype, tokens, is_packed = MODELS[name]
    torch.manual_seed(0)
    config = transformers.AutoConfig.for_model(kind, **_LLAMA if kind == "llama" else {})
    with torch.device(device):
        stock = transformers.AutoModelForCausalLM.from_config(config, dtype=getattr(torch, dtype))
        ids = torch.randint(config.vocab_size, (8, _CONTEXT + tokens))
    ours = stock.eval()
    if is_packed:
        for each in tuner.torch.pack_linears(ours := copy.deepcopy(stock)):
            stock.get_submodule(each).weight.data = ours.get_submodule(each).weight.contiguous()
    if tokens > 1:
        ids = ids[:, :tokens].contiguous()
        return [lambda: stock(ids, use_cache=False).logits] * 2
    with torch.inference_mode():
        cache = stock(ids[:, :_CONTEXT], use_cache=True).past_key_values
    past, last = [(each.keys, each.values) for each in cache.layers], ids[:, _CONTEXT:].contiguous()

    def decode(model):
        for layer, tensors in zip(cache.layers, past, strict=True):  # so each step is the same
            layer.keys, layer.values = tensors
        return model(last, past_key_values=cache, use_cache=True).logits

    return partial(decode, stock), partial(decode, ours)


def tune_model(folder, name, budget_s):
    """The README's loop. The results are in the folder's `out`."""
    import torch

    _, step = _steps(name)
    with torch.inference_mode(), tuner.torch.record(folder / "calls.csv"):
        step()
    del step
    torch.cuda.empty_cache()
    config = folder / "config.yaml"
    python("tuner", "import", folder / "calls.csv", "--top", 5, "-o", config, "--force")
    run = tuner.tune(config, folder / "out", device="gpu", budget_s=budget_s)
    return {f"tuning {name}": {"problems": len(run.winners)}}


def time_model(folder, tuned, name):
    import torch

    stock, ours = _steps(name)
    acceleration, rows = tuner.torch.accelerate(tuned / "out"), {}
    for mode, prepare in ("eager", _eager), ("in a graph", _captured):
        with torch.inference_mode():
            before = acceleration.calls
            (theirs, expected), (own, logits) = (
                prepare(stock, nullcontext()),
                prepare(ours, acceleration),
            )
            error = float((logits.float() - expected).norm() / expected.float().norm())
            assert error < _ERRORS[MODELS[name].dtype], f"the logits differ by {error:.2g}"
            count = int(1e6 * _ROUND_S / theirs(1)) + 1
            rounds = [(theirs(count), own(count)) for _ in range(_ROUNDS)]
        peer_us, time_us = map(statistics.median, zip(*rounds, strict=True))
        rows[f"{name}, {mode}"] = {
            "time_us": time_us,
            "peer_us": peer_us,
            "ratio": statistics.median(stock_us / us for stock_us, us in rounds),
            "error": error,
            "taken": sum(calls > before.get(x, 0) for x, calls in acceleration.calls.items()),
            "peer": f"PyTorch {torch.__version__}",
        }
    return rows


def _eager(step, block):
    """A function that times so many steps, and the logits of one."""
    with block:
        logits = [step() for _ in range(2)][-1]
    return partial(_time_us, step, block), logits


def _captured(step, block):
    import torch

    with block, torch.cuda.graph(graph := torch.cuda.CUDAGraph()):
        logits = step()
    graph.replay()
    return partial(_time_us, graph.replay, nullcontext()), logits


def _time_us(step, block, count):
    import torch

    torch.cuda.synchronize()
    start = time.perf_counter()
    with block:
        for _ in range(count):
            step()
    torch.cuda.synchronize()
    return (time.perf_counter() - start) * 1e6 / count


def _piece(number, name):
    needs = {"needs": ("torch", "transformers")}
    run = Piece(
        f"tune-model-{number}", "gpu", 150, tune_model, (name, 60), inputs=(SOURCE,), **needs
    )
    return Piece(f"model-{number}", "gpu", 90, time_model, (name,), (run,), **needs)


def _benchmark(is_packed, *targets):
    its = (each for each in enumerate(MODELS, 1) if MODELS[each[1]].is_packed == is_packed)
    return Benchmark([_piece(*each) for each in its], [Target("*", "ratio", 0.98, 1.0), *targets])


BENCHMARKS = {
    "models": _benchmark(
        False,
        Target("GPT-2, half, 8 x 512 tokens, *", "ratio", 1.2, 1.5),
        Target("Llama, single, decoding, in a graph", "ratio", 1.15, 1.4),
    ),
    "packed_model": _benchmark(True, Target("*, in a graph", "ratio", 1.25, 1.8)),
}
