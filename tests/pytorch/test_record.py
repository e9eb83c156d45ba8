"""`record`, which needs no GPU."""

import pytest
import torch
from torch import nn

import tuner


def rows(log, *columns):
    return sorted(log[["problem_type", "m", "n", "k", *columns]].itertuples(False, None))


@pytest.mark.parametrize("mode", [torch.no_grad, torch.inference_mode])
def test_a_models_products_are_counted_in_column_major_terms(logged, mode):
    model = nn.Sequential(nn.Linear(6, 10), nn.Linear(10, 4, bias=False))
    x, stack = torch.randn(2, 3, 6), torch.randn(5, 4, 7)
    with mode():
        log = logged(lambda: (model(x), model(x), torch.einsum("bij,bkj->bik", stack, stack)))
    assert set(log.selection) == {"none"}
    assert rows(log, "batch", "count") == [
        ("Cijk_Alik_Bljk_SB", 4, 4, 7, 5, 1),
        ("Cijk_Alik_Bljk_SB", 4, 6, 10, 1, 2),
        ("Cijk_Alik_Bljk_SB_RowBias", 10, 6, 6, 1, 2),
    ]


def test_it_sees_what_autocast_and_autograd_make_of_a_call(logged):
    layer, x = nn.Linear(6, 10, bias=False), torch.randn(3, 6)

    def step():
        with torch.autocast("cpu", torch.bfloat16):
            loss = layer(x).square().sum()
        loss.backward()

    assert rows(logged(step)) == [
        ("Cijk_Ailk_Bjlk_BBS_BH", 6, 10, 3),
        ("Cijk_Alik_Bljk_BBS_BH", 10, 3, 6),
    ]


def test_results_and_errors_are_pytorchs_and_nothing_stays_behind(logged):
    a, before = torch.randn(4, 4), torch._C._dispatch_dump("aten::mm")
    expected = a @ a

    def calls():
        assert torch.equal(a @ a, expected)
        assert (a.long() @ a.long()).shape == (a.to_sparse() @ a).shape == (a[:, :0] @ a[:0]).shape
        with pytest.raises(RuntimeError, match="cannot be multiplied"):
            a @ a[:3]

    assert rows(logged(calls), "count") == [("Cijk_Ailk_Bljk_SB", 4, 4, 4, 1)]
    assert torch._C._dispatch_dump("aten::mm") == before


def test_our_own_operators_are_recorded_with_no_gpu(logged):
    model, x = nn.Sequential(nn.Linear(64, 40)), torch.randn(2, 3, 64)
    tuner.torch.pack_linears(model)
    weight, bias, results = model[0].weight, model[0].bias, []
    log = logged(lambda: results.extend([model(x), tuner.torch.linear(x, weight, bias)]))
    torch.testing.assert_close(results, [x @ weight.T + bias] * 2)
    assert rows(log, "count") == [
        ("Cijk_Alik_Bljk_I4S_SS_BH_Block32H_RowBias", 40, 6, 64, 1),
        ("Cijk_Alik_Bljk_SB_RowBias", 40, 6, 64, 1),
    ]


def test_a_file_that_is_no_log_is_left_alone(tmp_path):
    (path := tmp_path / "notes.txt").write_text("notes")
    with pytest.raises(tuner.InputError, match="other than a log"), tuner.torch.record(path):
        pass
    assert path.read_text() == "notes"
