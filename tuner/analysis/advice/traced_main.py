"""`python -m` this with a file for the trace, a program and its arguments, to run that program."""

import atexit
import contextlib
import os
import pickle
import sys
import traceback
import types
from pathlib import Path

from tuner.analysis.advice.trace import Trace


def main() -> None:
    _, output, *sys.argv = sys.argv
    path, trace, own_id = Path(sys.argv[0]), Trace(), os.getpid()

    def save() -> None:
        if os.getpid() == own_id:  # and not a fork
            Path(output).write_bytes(pickle.dumps((trace.calls.copy(), trace.dropped)))

    # Python calls these once the program's threads and its own exit handlers have ended.
    recording = contextlib.ExitStack()
    recording.enter_context(trace.recording())
    recording.callback(save)
    atexit.register(recording.close)

    program = sys.modules["__main__"] = types.ModuleType("__main__")
    program.__file__ = str(path.absolute())
    sys.path.insert(0, str(path.resolve().parent))
    try:
        exec(compile(path.read_bytes(), str(path), "exec"), vars(program))
    except Exception as error:
        frames = error.__traceback__
        traceback.print_exception(error.with_traceback(frames and frames.tb_next))
        sys.exit(1)
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
