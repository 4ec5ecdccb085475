"""Runs a candidate fix: harness.py FUEL SOURCE. See ../phrasebook.h.

Its fuel is microseconds of CPU time, since counting steps would slow it several times over.
"""
import signal
import sys
from typing import NoReturn

SHARKLAB_TIDIES_UP = True  # so the host may be kept, though this sets a timer


def stop(*_: object) -> NoReturn:
    raise SystemExit(99)


def run(seconds: float, source: str) -> None:
    code = compile(source, "candidate", "exec")
    del sys.argv[1:]
    signal.signal(signal.SIGPROF, stop)
    # It rings again and again, since the candidate may catch the exception.
    signal.setitimer(signal.ITIMER_PROF, seconds, seconds)
    try:
        exec(code, {"__name__": "__main__", "__file__": __file__})
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


run(int(sys.argv[1]) / 1e6, sys.argv[2])
