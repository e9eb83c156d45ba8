"""Every benchmark, by the name under which a template reads its rows."""

from tests.benchmarks.suite import (
    classes,
    cluster,
    cpu,
    drop_in,
    formats,
    library,
    long_run,
    models,
    search,
    speed,
    tuning,
    untuned,
    workloads,
)

BENCHMARKS = {
    name: benchmark
    for module in (
        classes,
        workloads,
        speed,
        formats,
        cpu,
        library,
        drop_in,
        models,
        untuned,
        tuning,
        long_run,
        search,
        cluster,
    )
    for name, benchmark in module.BENCHMARKS.items()
}
PIECES = list(dict.fromkeys(piece for each in BENCHMARKS.values() for piece in each.pieces))
