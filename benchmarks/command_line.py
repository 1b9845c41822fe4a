"""Whole processes, from start to exit."""

import subprocess
import sys
from collections.abc import Iterator
from compileall import compile_dir
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import feedhub
from benchmarks import inputs
from benchmarks.measuring import Row, best_times
from benchmarks.servers import FEEDHUB

_IMPORT = [sys.executable, "-c", "import feedgen.feed"]
_PEER = "import sys, benchmarks.peers as peers; peers.{}(open(sys.argv[1], 'rb').read())"


def _run(*command: str) -> None:
    subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)


def commands() -> Iterator[Row]:
    compile_dir(Path(feedhub.__file__).parent, quiet=1)  # as installing does, and as it did for the peer
    with TemporaryDirectory() as folder:
        small, large = Path(folder, "small.xml"), Path(folder, "large.xml")
        for path, kind in ((small, "2 KB feed"), (large, "25 MB feed")):
            make, count = inputs.KINDS[kind]
            path.write_bytes(make(count))
        for (name, *options), target, peer in (
            (("convert", "--to", "atom"), 2.5, "feedparser_to_feedgen"),
            (("validate",), None, "feedparser_read"),
        ):
            base, taken = best_times(
                partial(_run, *_IMPORT), partial(_run, FEEDHUB, name, str(small), *options), rounds=20
            )
            yield Row(
                f"Time of `feedhub {name}`, 2 KB", "`import feedgen.feed`", taken / base, _ms(taken), at_most=target
            )
            theirs = partial(_run, sys.executable, "-c", _PEER.format(peer), str(large))
            base, taken = best_times(theirs, partial(_run, FEEDHUB, name, str(large), *options), rounds=2)
            yield Row(f"`feedhub {name}`, 25 MB", f"a script: {peer.replace('_', ' ')}", base / taken, _ms(taken))


def _ms(taken: float) -> str:
    return f"{taken * 1000:,.0f} ms"
