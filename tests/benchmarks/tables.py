"""Measures the published tables again: `python -m tests.benchmarks.tables --help`.

A table is a generated block of a page, and a template of the same name. The template reads the
rows of benchmarks by the benchmarks' names, and that decides which pieces it needs.

To add a benchmark, list its pieces and targets in a module of `suite/`. To publish its rows, add
`templates/NAME.md.j2`, and mark its place in a page as the other tables are marked.
"""

import sys
from functools import partial

from tests.benchmarks import chart, pages, templating
from tests.benchmarks.benchmark import summary
from tests.benchmarks.command import Command
from tests.benchmarks.pieces import REPOSITORY
from tests.benchmarks.suite import BENCHMARKS

PAGES = "docs/performance.md", "docs/pytorch.md", "docs/c-library.md", "README.md"

# Their prose rests on the tables of other sections.
_GENERAL_SECTIONS = "Method", "Speed"

PAGE_OF = {name: page for page in PAGES for name in pages.block_names(REPOSITORY / page)}


def _benchmarks(table):
    read = templating.variables(table)
    return {name: benchmark for name, benchmark in BENCHMARKS.items() if name in read}


TABLES = {
    table: [piece for benchmark in _benchmarks(table).values() for piece in benchmark.pieces]
    for table in PAGE_OF
}


def write(work, tables, checkout):
    for table in tables:
        page = checkout / PAGE_OF[table]
        values = {name: benchmark.rows(work) for name, benchmark in _benchmarks(table).items()}
        values |= _conditions([work.record(piece) for piece in TABLES[table]])
        values["chart"] = partial(chart.draw, page.parent)
        pages.replace_block(page, table, templating.render(table, values))
        print(f"{table}: rewritten in {PAGE_OF[table]}")
    print("Figures in prose are not rewritten. These lines need a look:")
    for page in PAGES:
        for number, line in pages.prose_figures(checkout / page, {*tables, *_GENERAL_SECTIONS}):
            print(f"  {page}:{number}: {line}")


def _conditions(records):
    """What a template says that its figures were measured on: `gpu`, `cpu`, `cores`, `peers`."""
    rows = [row for record in records for row in record.rows.values()]
    return {record.kind: record.hardware for record in records if record.kind} | {
        "cores": " or ".join(map(str, sorted({record.host_cores for record in records}))),
        "peers": " and ".join(dict.fromkeys(row["peer"] for row in rows if "peer" in row)),
    }


COMMAND = Command(
    f"Measure the tables of {', '.join(PAGES)} again.",
    TABLES,
    write,
    lambda work, pieces: summary(work, BENCHMARKS, pieces),
)

if __name__ == "__main__":
    sys.exit(COMMAND.main())
