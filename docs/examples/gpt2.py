"""GPT-2 with its linear layers in 8 and 4 bits, on any OpenCL device.

    pip install huggingface_hub safetensors
    python docs/examples/gpt2.py [MODEL OR FOLDER]

Everything but the linear layers is NumPy, so each product's activations pass through the host.

With 8 or 4 bits, the logits are within 7e-7 of NumPy's on the same weights dequantised. On two
cores of an AMD EPYC a token takes 25 to 27 ms, against NumPy's 19: the layers are small, and each
call on NumPy arrays costs the host 0.3 ms.
"""

import argparse
import json
import statistics
import time
from pathlib import Path

import numpy as np
from huggingface_hub import snapshot_download
from safetensors.numpy import load_file

import tuner

PROMPT = "The fastest way to multiply two large numbers on a computer is to"  # a token a word
SPACE, NEWLINE = "\u0120", "\u010a"  # as the vocabulary writes them
BLOCK, NEW_TOKENS = 32, 24
LAYERS = "attn.c_attn", "attn.c_proj", "mlp.c_fc", "mlp.c_proj"


def quantised(matrix, bits):
    """Codes, scales and offsets that spread each block's values over all the codes."""
    blocks = matrix.reshape(len(matrix), -1, BLOCK)
    offsets = blocks.min(axis=2).astype(np.float16)
    scales = np.maximum((blocks.max(axis=2) - offsets) / (2**bits - 1), 1e-6).astype(np.float16)
    codes = np.rint((blocks - offsets[..., None]) / scales[..., None]).clip(0, 2**bits - 1)
    return codes.astype(np.uint8).reshape(matrix.shape), scales, offsets


def dequantised(codes, scales, offsets):
    return codes * np.float32(scales).repeat(BLOCK, 1) + offsets.repeat(BLOCK, 1)


def by_numpy(x, weights, bias=0, activation=None):
    y = x @ weights.T + bias
    return y * (1 + np.tanh(0.7978846 * (y + 0.044715 * y * y * y))) / 2 if activation else y


def by_tuner(x, weights, **fused):
    return tuner.matmul(x, weights.T, **fused)


class Model:
    def __init__(self, config, tensors, linear, matrices):
        self.config, self.tensors, self.linear, self.matrices = config, tensors, linear, matrices
        self.seen = {}  # each layer's keys and values so far
        self.length = 0

    def logits(self, tokens):
        """Of the tokens that follow those of earlier calls."""
        places = np.arange(self.length, self.length + len(tokens))
        x = self.tensors["wte.weight"][tokens] + self.tensors["wpe.weight"][places]
        self.length += len(tokens)
        for name in (f"h.{i}." for i in range(self.config["n_layer"])):
            mixed = self._attend(name, self._layer(name + LAYERS[0], self._norm(name + "ln_1", x)))
            x = x + self._layer(name + LAYERS[1], mixed)
            hidden = self._layer(name + LAYERS[2], self._norm(name + "ln_2", x), activation="gelu")
            x = x + self._layer(name + LAYERS[3], hidden)
        return self.linear(self._norm("ln_f", x), self.matrices["output"])

    def _layer(self, name, x, **fused):
        return self.linear(x, self.matrices[name], bias=self.tensors[name + ".bias"], **fused)

    def _norm(self, name, x):
        x = (x - x.mean(1, keepdims=True)) / np.sqrt(x.var(1, keepdims=True) + 1e-5)
        return x * self.tensors[name + ".weight"] + self.tensors[name + ".bias"]

    def _attend(self, name, parts):
        queries, *new = parts.reshape(len(parts), 3, self.config["n_head"], -1).transpose(
            1, 2, 0, 3
        )
        keys, values = np.concatenate([self.seen[name], new], 2) if name in self.seen else new
        self.seen[name] = keys, values
        scores = queries @ keys.swapaxes(1, 2) / queries.shape[2] ** 0.5
        scores[:, ~np.tri(len(parts), self.length, self.length - len(parts), bool)] = -np.inf
        shares = np.exp(scores - scores.max(2, keepdims=True))
        mixed = shares / shares.sum(2, keepdims=True) @ values
        return mixed.swapaxes(0, 1).reshape(len(parts), -1)


def generate(model, prompt, forced=None):
    """The new tokens, the logits at every place, and the median seconds for a token."""
    logits, tokens, times = [model.logits(prompt)], [], []
    for i in range(NEW_TOKENS):
        tokens.append(forced[i] if forced else int(logits[-1][-1].argmax()))
        start = time.perf_counter()
        logits.append(model.logits(tokens[-1:]))
        times.append(time.perf_counter() - start)
    return tokens, np.vstack(logits), statistics.median(times)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("model", nargs="?", default="openai-community/gpt2")
    if not (folder := Path(name := parser.parse_args().model)).is_dir():
        files = "config.json", "model.safetensors", "vocab.json"
        folder = Path(snapshot_download(name, allow_patterns=list(files)))
    config = json.loads((folder / "config.json").read_text())
    stored = load_file(folder / "model.safetensors")
    tensors = {key.removeprefix("transformer."): value for key, value in stored.items()}
    vocabulary = json.loads((folder / "vocab.json").read_text("utf-8"))
    pieces = {
        number: x.replace(SPACE, " ").replace(NEWLINE, "\n") for x, number in vocabulary.items()
    }
    names = [f"h.{i}.{layer}" for i in range(config["n_layer"]) for layer in LAYERS]
    matrices = {x: tensors[x + ".weight"].T.copy() for x in names} | {
        "output": tensors["wte.weight"]
    }
    prompt = [vocabulary[each] for each in PROMPT.replace(" ", " " + SPACE).split()]
    for bits in (8, 4):
        parts = {x: quantised(each, bits) for x, each in matrices.items()}
        packed = {x: tuner.pack_weights(*each, bits=bits) for x, each in parts.items()}
        tokens, ours, ours_s = generate(Model(config, tensors, by_tuner, packed), prompt)
        plain = {x: dequantised(*each) for x, each in parts.items()}
        _, theirs, theirs_s = generate(Model(config, tensors, by_numpy, plain), prompt, tokens)
        print(
            f"{bits} bits, {sum(each.nbytes for each in packed.values()) / 1e6:.0f} MB: "
            f"{1000 * ours_s:.1f} ms a token, against NumPy's {1000 * theirs_s:.1f}.\n"
            f"  Logits differ by {np.linalg.norm(ours - theirs) / np.linalg.norm(theirs):.1e} of "
            f"their size. The likeliest token is the same at "
            f"{np.sum(ours.argmax(1) == theirs.argmax(1))} of {len(ours)} places.\n"
            f"  {PROMPT + ''.join(map(pieces.get, tokens))!r}"
        )


if __name__ == "__main__":
    main()
