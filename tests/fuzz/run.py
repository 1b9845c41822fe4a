"""Fuzzes one of our own parts with atheris: `python -m tests.fuzz.run TARGET -max_total_time=600`.

The only outcomes allowed are a result and one of our own errors. An input that takes seconds is a finding too.
"""

import shutil
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["feedhub"]):
    import feedhub.formats.atom
    import feedhub.formats.jsonfeed
    import feedhub.formats.opml
    import feedhub.formats.rss1
    import feedhub.formats.rss2
    import feedhub.syntax.json_text
    import feedhub.syntax.mend_prolog
    import feedhub.syntax.mend_tags
    import feedhub.syntax.odd_dates  # noqa: F401 (these load lazily, and would miss the instrumentation)
    from feedhub.bundled import SAMPLES
    from feedhub.conversion import convert
    from feedhub.errors import FeedhubError
    from feedhub.syntax.dates import DateReader, format_rfc822, parse_standard
    from feedhub.syntax.document import load
    from feedhub.validation import validate

from tests.support.fragments import FRAMES, OF_DOCUMENTS

DATES = [
    "Tue, 09 Jul 2024 10:00:00 CEST",
    "2024-07-09T10:00:00.5+02:00",
    "July 9th, 2024 3:15 pm",
    "9.7.24 10:00 GMT+2",
]


def converts_cleanly(data, to):
    assert load(convert(data, to).body).repairs == []


def mending(data):
    converts_cleanly(data, ("rss1", "rss2", "atom", "json")[len(data) % 4])


def dates(data):
    if moment := DateReader().read(data.decode(errors="ignore"))[0]:
        assert parse_standard(format_rfc822(moment)) == moment.replace(microsecond=0)


def opml(data):
    converts_cleanly(data, "opml")


def validation(data):
    assert all(finding.line >= 1 and finding.column >= 1 for finding in validate(data).findings)


def seeds(target):
    if target is dates:
        return DATES
    files = [*SAMPLES.glob("*.*"), *Path(__file__).parents[1].glob("formats/reports/*.*ml")]
    examples = [FRAMES[rule.example.within](rule.example.wrong) for rule in OF_DOCUMENTS]
    documents = [*map(Path.read_bytes, files), *(e if isinstance(e, bytes) else e.encode() for e in examples)]
    return [document for document in documents if target is not opml or b"<opml" in document]


def main(name, *options):
    target = {function.__name__: function for function in (mending, dates, opml, validation)}[name]
    corpus = Path(tempfile.gettempdir(), f"feedhub-fuzz-{name}")
    shutil.rmtree(corpus, ignore_errors=True)
    corpus.mkdir()
    for number, seed in enumerate(seeds(target)):
        (corpus / str(number)).write_bytes(seed if isinstance(seed, bytes) else seed.encode())

    def run(data):
        with suppress(FeedhubError):
            target(data)

    atheris.Setup([name, str(corpus), f"-artifact_prefix={corpus}-", "-timeout=20", "-max_len=8192", *options], run)
    atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
