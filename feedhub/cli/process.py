"""The `feedhub` program. On a small file, the garbage collector would take a fifth of its time."""

import atexit
import gc
import sys

from feedhub.cli import main

_BRIEF_COMMANDS = ("convert", "validate")
_ALLOCATIONS_PER_COLLECTION = 50_000


def run() -> None:
    if sys.argv[1:2] and sys.argv[1] in _BRIEF_COMMANDS:
        gc.set_threshold(_ALLOCATIONS_PER_COLLECTION)
        atexit.register(gc.freeze)  # the system takes the memory back anyway
    main()
