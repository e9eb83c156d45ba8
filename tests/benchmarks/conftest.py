"""Speed against other libraries. A benchmark reports a ratio; it fails only on a wrong result."""

import statistics

import pytest

_ROWS = pytest.StashKey[list]()


@pytest.fixture
def note(request):
    """Adds a line to the summary."""
    return request.config.stash.setdefault(_ROWS, []).append


@pytest.fixture
def race(benchmark, note):
    """Times contenders in turn, ours last. Each is a function that returns seconds a call.

    A peer may come in several settings, and is credited with the best of them.
    """

    def run(problem, ours, peers, rounds):
        settings = [(peer, call) for peer, calls in peers.items() for call in calls]
        theirs, mine = [[] for _ in settings], []

        def their_turn():
            for times, (_, call) in zip(theirs, settings, strict=True):
                times.append(call())

        benchmark.pedantic(lambda: mine.append(ours()), setup=their_turn, rounds=rounds)
        low, our_s, high = statistics.quantiles(mine)
        benchmark.extra_info |= {"solution": ours.name, "gflops": problem.flops / our_s / 1e9}
        for peer in peers:
            their_s = min(
                statistics.median(times)
                for times, (name, _) in zip(theirs, settings, strict=True)
                if name == peer
            )
            benchmark.extra_info[f"ratio_to_{peer}"] = their_s / our_s
            note(
                f"{problem!s:26} {problem.flops / our_s / 1e9:9.1f} GFLOP/s, {peer:8} "
                f"{problem.flops / their_s / 1e9:9.1f}: {their_s / our_s:6.3f}x, "
                f"our spread {(high - low) / our_s:5.1%}  {ours.name}"
            )

    return run


def pytest_terminal_summary(terminalreporter, config):
    if rows := config.stash.get(_ROWS, []):
        terminalreporter.section("figures")
        terminalreporter.line("\n".join(rows))
