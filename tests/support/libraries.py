"""Libraries written without tuning."""

from tuner.device.timing import TimingMethod
from tuner.families import FAMILIES
from tuner.library.file import DeviceLibrary, Entry, libraries_text


def blocked(of, device, depth=64):
    values = {"RegisterTile": (4, 4), "CacheTile": (16, 16), "CacheDepth": depth}
    return FAMILIES["blocked"].solution(of, values, device)


def skinny(of, device, rows, columns):
    """With a tile of that many."""
    group = min(rows, 4), min(columns, 4)
    values = {"WorkGroup": (*group, 2), "ThreadTile": (rows // group[0], columns // group[1])}
    return FAMILIES["skinny"].solution(of, values, device)


def entry(problem, solution, time_us=10.0, **more):
    return Entry(problem, solution, solution.program().digest, time_us, 0.01, **more)


def write_library(folder, device, entries, cache="warm", fills=()):
    folder.mkdir(parents=True, exist_ok=True)
    section = DeviceLibrary(device, TimingMethod(cache=cache), tuple(entries), fills)
    (folder / "library.yaml").write_text(libraries_text([section]))
    return folder
