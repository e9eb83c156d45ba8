"""Putting the page together."""

import json
import statistics
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import jinja2

from tuner.analysis.report import charts, search
from tuner.analysis.report.drawing import significant
from tuner.analysis.report.findings import Findings, Winner
from tuner.library.runs import by_problem
from tuner.version import __version__

_MOST_KINDS_OF_FAILURE = 100


def page(folder: Path) -> str:
    found = Findings(folder)
    solved, searches = found.solved, by_problem(found.trials).values()
    effects = search.effects(searches)
    failures = search.failures(found.trials)
    colours = charts.type_colours(solved)
    energy = charts.energy(solved, found.trials, colours)
    pictures = {
        "speed": charts.speed(solved, found.peers, colours),
        "ratios": charts.ratios(solved, found.peers),
        "roofline": charts.roofline(solved, colours, is_wide=not energy),
        "progress": charts.progress(list(filter(None, map(search.progress, searches)))),
        "effects": charts.effects(effects),
        "energy": energy,
        "offload": found.offloading and charts.offload(solved, found.offloading.threshold),
    }
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        undefined=jinja2.ChainableUndefined,  # earlier formats lack some of run.json
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters |= {"figure": significant, "count": "{:,}".format}
    return templates.get_template("report.html.j2").render(
        name=folder.resolve().name,
        version=__version__,
        found=found,
        run=found.run,
        solved=solved,
        pictures=pictures,
        present={key for winner in solved for key in winner.figures},
        peers=list(_peer_summaries(found)),
        statuses=Counter(t.status for t in found.trials if t.stage == "search").most_common(),
        effects=effects,
        failures=failures[:_MOST_KINDS_OF_FAILURE],
        failed=sum(each.count for each in failures),
        advice=_advice_by_rule(solved),
        sensors=sorted({sensor for w in solved if (sensor := w.row.sensor)}),
        config=json.dumps(found.run.config, indent=1, ensure_ascii=False),
    )


def _peer_summaries(found: Findings) -> Iterator[dict[str, Any]]:
    for peer in found.peers:
        ratios = list(filter(None, (winner.ratio(peer) for winner in found.winners)))
        mean, losses = statistics.geometric_mean(ratios), sum(ratio < 1 for ratio in ratios)
        yield {"name": peer, "mean": mean, "problems": len(ratios), "losses": losses}


def _advice_by_rule(winners: list[Winner]) -> list[tuple[str, str, list[tuple[Winner, str]]]]:
    """Warnings first, then the most frequent."""
    grouped = defaultdict(list)
    for winner in winners:
        for advice in winner.advice:
            grouped[advice.severity, advice.rule].append((winner, advice.message))
    rules = [(*key, rows) for key, rows in grouped.items()]
    return sorted(rules, key=lambda rule: (rule[0] != "warning", -len(rule[2])))
