"""Real feedhub processes, which take their settings from the test's environment."""

import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path


@contextmanager
def running(*arguments):
    command = [sys.executable, "-c", "from feedhub.cli import main; main()", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def serving(*arguments):
    """The process, its address with no final slash, and what it printed before it was ready."""
    with running("serve", "--port", "0", *arguments) as process:
        printed = ""
        while not (line := process.stdout.readline()).startswith("feedhub is at "):
            assert line, printed
            printed += line
        yield process, line.split()[-1].rstrip("/"), printed


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except OSError:
        return False


def descendants(pid):
    parents = {}
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            parents[int(stat.parent.name)] = int(stat.read_text().rpartition(") ")[2].split()[1])
    found = [pid]
    for parent in found:
        found += [child for child, its_parent in parents.items() if its_parent == parent]
    return found[1:]
