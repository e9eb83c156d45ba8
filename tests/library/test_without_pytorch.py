"""The tests of `tuner.torch` itself are in tests/pytorch."""

import sys

import pytest

import tuner


def test_it_says_that_pytorch_is_missing(monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    monkeypatch.delitem(sys.modules, "tuner.torch", raising=False)
    monkeypatch.delitem(vars(tuner), "torch", raising=False)
    with pytest.raises(tuner.TunerError, match="needs PyTorch") as caught:
        tuner.torch.record("calls.csv")
    assert isinstance(caught.value, ImportError)
