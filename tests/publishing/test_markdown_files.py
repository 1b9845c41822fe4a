import pytest

from feedhub.publishing.markdown_files import read
from feedhub.site.inputs import InvalidInput

CLEAN = "---\ntitle: Grüße\ndate: 2024-05-06T09:00:00+02:00\ncategories: [a, b]\n---\n\nSchön.\n\nOder?\n"


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("cp1252"),
        f"\n\n{CLEAN}\n\n".replace("---", "--- ").encode(),
        CLEAN.replace("title", "Title").replace("categories: [a, b]", "tags: a, b").encode(),
        CLEAN.replace("2024-05-06T09:00:00+02:00", "6 May 2024 9:00 am CEST").encode(),
        CLEAN.replace("title: Grüße\n", "").replace("Schön", "# Grüße\n\nSchön").encode(),
        '+++\ntitle = "Grüße"\ndate = 2024-05-06T09:00:00+02:00\ntags = ["a", "b"]\n+++\nSchön.\n\nOder?'.encode(),
    ],
)
def test_a_file_as_people_save_it(data):
    assert read(data).post.model_dump() == read(CLEAN.encode()).post.model_dump()
    assert (read(data).post.title, read(data).post.body) == ("Grüße", "Schön.\n\nOder?")


@pytest.mark.parametrize("line", ["draft: true", "Draft: Yes", "published: false", "status: draft"])
def test_each_generators_way_of_marking_a_draft(line):
    assert read(f"---\n{line}\n---\nText".encode()).post.draft


def test_values_stay_text_and_unknown_keys_are_reported():
    post, ignored = read(b"---\ntitle: No\nlayout: post\n---\n")
    assert (post.title, ignored) == ("No", ["layout"])


@pytest.mark.parametrize(
    ("text", "cause"), [("---\ndraft: true\nText", "never ends"), ("---\nauthor: A\ntitle: a: b\n---\n", "line 3")]
)
def test_broken_front_matter_is_not_published_as_text(text, cause):
    with pytest.raises(InvalidInput, match=cause):
        read(text.encode())
