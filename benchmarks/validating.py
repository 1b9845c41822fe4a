"""Fixing against validating, and a folder on two cores against one."""

import os
import subprocess
import sys
from collections.abc import Iterator
from compileall import compile_dir
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import feedhub
from benchmarks import inputs
from benchmarks.measuring import Row, best_times, best_totals, speed
from benchmarks.servers import FEEDHUB

_ENTRIES = 10_000
_COPIES = 5  # of the real feeds, for a folder the size of a large site's
# What is replaced in each entry of a sound feed.
_FAULTS = {
    "a bare ampersand": (b"<description>", b"<description>Q&A "),
    "a misspelt date": (b" +0000<", b" UTC<"),
    "a name in `author`": (b"</item>", b"<author>Garden Desk</author></item>"),
    "a guid that is no permalink": (b' isPermaLink="false"', b""),
    "a relative link": (b"<link>https://example.com/", b"<link>/post "),
}


def fixing() -> Iterator[Row]:
    sound = inputs.headlines(_ENTRIES)
    head, start, items = sound.partition(b"<item>")
    for name, (right, wrong) in _FAULTS.items():
        data = head + (start + items).replace(right, wrong)
        assert feedhub.fix(data).total_fixed == _ENTRIES
        checked, fixed = best_times(partial(feedhub.validate, data), partial(feedhub.fix, data))
        work = f"Time of fixing {name} in each of {_ENTRIES:,} entries"
        yield Row(work, "validating", fixed / checked, speed(len(data), fixed), at_most=3)


def real(documents: list[bytes]) -> Iterator[Row]:
    size = sum(map(len, documents))
    checked, fixed = best_totals(documents, feedhub.validate, feedhub.fix)
    yield Row("Time of fixing real feeds", "validating", fixed / checked, speed(size, fixed), at_most=3)
    if sys.platform != "linux" or len(cores := sorted(os.sched_getaffinity(0))) < 2:
        return
    compile_dir(Path(feedhub.__file__).parent, quiet=1)  # as installing does
    with TemporaryDirectory() as folder:
        for number, data in enumerate(documents * _COPIES):
            Path(folder, f"{number}.xml").write_bytes(data)
        one, two = best_times(
            partial(_validate_folder, folder, cores[:1]), partial(_validate_folder, folder, cores[:2])
        )
    work = f"`feedhub validate` on a folder of {len(documents) * _COPIES:,} feeds, on 2 cores"
    yield Row(work, "1 core", one / two, speed(size * _COPIES, two), at_least=1.6)


def _validate_folder(folder: str, cores: list[int]) -> None:
    command = ["taskset", "--cpu-list", ",".join(map(str, cores)), FEEDHUB, "validate", folder]
    done = subprocess.run(command, capture_output=True)
    assert b"Valid" in done.stderr, done.stderr
