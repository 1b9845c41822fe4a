import pytest

from feedhub.publishing.inputs import NewPost
from feedhub.publishing.markdown_files import read
from feedhub.site.inputs import InvalidInput

CLEAN = "---\ntitle: Grüße\ndate: 2024-05-06T09:00:00+02:00\ncategories: [a, b]\n---\n\nSchön.\n\nOder?\n"


def post_in(data):
    return NewPost(**read(data).fields)


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace(": ", ":\xa0").encode(),
        CLEAN.encode("cp1252"),
        f"\n\n{CLEAN}\n\n".replace("---", "--- ").encode(),
        CLEAN.replace("title", "Title").replace("categories: [a, b]", "tags: a, b").encode(),
        CLEAN.replace("2024-05-06T09:00:00+02:00", "6 May 2024 9:00 am CEST").encode(),
        CLEAN.replace("title: Grüße\n", "").replace("Schön", "# Grüße\n\nSchön").encode(),
        '+++\ntitle = "Grüße"\ndate = 2024-05-06T09:00:00+02:00\ntags = ["a", "b"]\n+++\nSchön.\n\nOder?'.encode(),
    ],
)
def test_a_file_as_people_save_it(data):
    assert post_in(data).model_dump() == post_in(CLEAN.encode()).model_dump()
    assert (post_in(data).title, post_in(data).body) == ("Grüße", "Schön.\n\nOder?")


@pytest.mark.parametrize("line", ["draft: true", "Draft: Yes", "published: false", "status: draft"])
def test_each_generators_way_of_marking_a_draft(line):
    assert post_in(f"---\n{line}\n---\nText".encode()).draft


def test_values_stay_text_and_unknown_keys_are_reported():
    fields, ignored = read(b"---\ntitle: No\nlayout: post\n---\n")
    assert (fields, ignored) == ({"title": "No"}, ["layout"])


@pytest.mark.parametrize(
    ("text", "cause"), [("---\ndraft: true\nText", "never ends"), ("---\nauthor: A\ntitle: a: b\n---\n", "line 3")]
)
def test_broken_front_matter_is_not_published_as_text(text, cause):
    with pytest.raises(InvalidInput, match=cause):
        read(text.encode())
