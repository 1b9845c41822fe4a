from itertools import permutations

import pytest
import rdflib
from hypothesis import given, settings

import feedhub
from feedhub.conversion import write_as_is
from tests.formats.strategies import WHOLE_FEEDS, feeds
from tests.support.documents import SAMPLE_FEEDS, XML_FORMATS, sample


def offsets(feed):
    return [date and date.utcoffset() for node in (feed, *feed.entries) for date in (node.published, node.updated)]


@settings(max_examples=60, parent=WHOLE_FEEDS)
@given(feeds)
def test_every_chain_of_xml_formats_gives_the_model_back(feed):
    for first, *rest in permutations(XML_FORMATS):
        document = write_as_is(feed, first).body
        assert feedhub.parse(document) == feed
        for name in rest:
            document = feedhub.convert(document, name).body
            assert feedhub.parse(document) == feed
        assert offsets(feedhub.parse(document)) == offsets(feed)


@settings(max_examples=40, parent=WHOLE_FEEDS)
@given(feeds)
def test_rss1_is_rdf_whose_sequence_lists_each_item(feed):
    graph = rdflib.Graph().parse(data=write_as_is(feed, "rss1").body, format="xml")
    items = set(graph.subjects(rdflib.RDF.type, rdflib.URIRef("http://purl.org/rss/1.0/item")))
    [sequence] = graph.subjects(rdflib.RDF.type, rdflib.RDF.Seq)
    assert len(items) == len(feed.entries)
    assert set(graph.objects(sequence)) - {rdflib.RDF.Seq} == items


@pytest.mark.parametrize("to", XML_FORMATS)
@pytest.mark.parametrize("name", SAMPLE_FEEDS)
def test_samples_survive_each_xml_format(name, to):
    assert feedhub.parse(feedhub.convert(sample(name), to).body) == feedhub.parse(sample(name))


@pytest.mark.parametrize("to", [*XML_FORMATS, "json"])
@pytest.mark.parametrize("name", SAMPLE_FEEDS)
def test_samples_convert_to_valid_documents(name, to):
    report = feedhub.validate(feedhub.convert(sample(name), to).body)
    assert [finding for finding in report.findings if finding.severity == "error"] == []


@pytest.mark.parametrize("to", [*XML_FORMATS, "json"])
def test_writing_leaves_the_model_as_it_was(to):
    feed = feedhub.parse(sample("podcast.rss"))
    assert feedhub.write(feed, to).body == feedhub.write(feed, to).body
    assert feed == feedhub.parse(sample("podcast.rss"))
