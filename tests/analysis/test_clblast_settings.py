import json

import pytest

from tuner.analysis.peers.clblast_settings import read_settings
from tuner.errors import InputError


def test_its_tuners_files_add_up_to_one_setting_of_the_fastest(write_config):
    def file(family, time, parameters, precision="32"):
        content = {"kernel_family": family, "precision": precision, "best_time": time}
        content["best_parameters"] = f"{parameters} PRECISION={precision}"
        return write_config(json.dumps(content), f"{family}_{precision}.json")

    files = [
        file("xgemm_1", "10.5", "MWG=32 NWG=32"),
        file("xgemm_2", "9.5", "MWG=64 NWG=32"),
        file("xgemm_direct_1", "1", "WGD=8"),
        file("xgemv_fast_rot", "1", "VW3=8 WGS3=32 WPT3=32", "16"),
        file("xaxpy", "1", "WGS=64"),
        file("gemm_routine", "1", "XGEMM_MIN_INDIRECT_SIZE=576", "64"),
    ]
    assert read_settings(files) == {
        16: [{"XgemvFastRot": {"VW3": 8, "WGS3": 32, "WPT3": 32}}],
        32: [{"Xgemm": {"MWG": 64, "NWG": 32}, "XgemmDirect": {"WGD": 8}}],
        64: [{"GemmRoutine": {"XGEMM_MIN_INDIRECT_SIZE": 576}}],
    }


def test_a_list_gives_several_settings_in_any_letter_case(write_config, repository):
    path = write_config("[{xgemm: {mwg: 8}}, {XGEMM: {MWG: 16}}, {datatype: Z, Pad: {}}]")
    assert read_settings([path]) == {
        32: [{"Xgemm": {"MWG": 8}}, {"Xgemm": {"MWG": 16}}],
        6464: [{"Pad": {}}],
    }
    assert len(read_settings([repository / "tests/benchmarks/clblast.yaml"])[32]) == 7


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("MWG=64 NWG=64", "a setting is a mapping"),
        ("[]", "holds no setting"),
        ("- Xgemmm: {MWG: 8}", "yaml:1: Xgemmm is not a kernel.*Xgemm"),
        ("- Xgemm: {MWG: -8}", "whole numbers"),
        ("- {DataType: b}", "h, s, d, c, z"),
        ("[{Xgemm: {}}, {Pad: {}}]", "the same kernels"),
        ('{"kernel_family": "xgemm_1"}', "not as CLBlast writes it: precision"),
    ],
)
def test_bad_files_are_named(write_config, text, message):
    with pytest.raises(InputError, match=message):
        read_settings([write_config(text)])
