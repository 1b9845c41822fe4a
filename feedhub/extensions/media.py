"""Media RSS 1.5."""

from feedhub.extensions.base import values as v
from feedhub.extensions.base.fields import NO_NAMESPACE, Fields, Namespace, Record, attribute, own_text
from feedhub.syntax import Element
from feedhub.syntax.values import repair_media_type

MEDIA = Namespace("media")
_GROUP, _CONTENT = MEDIA.tag("group"), MEDIA.tag("content")
FILE_TAGS = frozenset((_GROUP, _CONTENT))  # an entry has files only if it has one of these

# The spec's own example has a space after the type.
MEDIA_TYPE = v.Pattern(v.MEDIA_TYPE.pattern + " *+", v.MEDIA_TYPE.expected, repair_media_type)
MEASURE = v.Number(v.NON_NEGATIVE.expected, 0)
DURATION = v.Duration(v.SECONDS.pattern, v.SECONDS.expected)
SCHEME = v.String()  # a URI
ROLE = v.Pattern(r"[^A-Z]*+", "in lower case", str.lower)
_TIME = v.Duration(r"now|(?:\d++:[0-5]?\d:[0-5]?\d|\d++)(?:\.\d*+)?", "a play time such as 12:05:01.123 or 42")
_TEXT_TYPE = v.Keyword("plain", "html", synonyms={"text": "plain", "text/plain": "plain", "text/html": "html"})


class _Sized(Record):
    width = attribute("width", v.POSITIVE)
    height = attribute("height", v.POSITIVE)


class Thumbnail(_Sized):
    url = attribute("url", v.URL, required=True)
    time = attribute("time", _TIME)


class Player(_Sized):
    url = attribute("url", v.URL, required=True)


class Parameter(Record):
    name = attribute("name", v.TEXT, required=True)
    value = own_text(v.TEXT)


class Embed(Player):
    parameters = MEDIA.many("param", Parameter)


class Category(Record):
    term = own_text(v.PLAIN)
    scheme = attribute("scheme", SCHEME)
    label = attribute("label", v.PLAIN)


class Credit(Record):
    name = own_text(v.TEXT)
    role = attribute("role", ROLE)
    scheme = attribute("scheme", SCHEME)


class Hash(Record):
    value = own_text(v.TEXT)
    algorithm = attribute("algo", v.Keyword("md5", "sha-1"))


class License(Record):
    name = own_text(v.TEXT)
    url = attribute("href", v.URL)
    type = attribute("type", MEDIA_TYPE)


class Location(Record):
    description = attribute("description", v.TEXT)
    start = attribute("start", v.TEXT)
    end = attribute("end", v.TEXT)


class PeerLink(Record):
    url = attribute("href", v.URL, required=True)
    type = attribute("type", MEDIA_TYPE)


class Subtitle(PeerLink):
    language = attribute("lang", v.LANGUAGE)


class Price(Record):
    type = attribute("type", v.Keyword("rent", "purchase", "package", "subscription"))
    price = attribute("price", v.NON_NEGATIVE)
    currency = attribute("currency", v.TEXT)
    info = attribute("info", v.URL)


class Rating(Record):
    value = own_text(v.TEXT)
    scheme = attribute("scheme", SCHEME)


class Restriction(Record):
    value = own_text(v.TEXT)
    relationship = attribute("relationship", v.Keyword("allow", "deny"), required=True)
    type = attribute("type", v.Keyword("country", "uri", "sharing"))


class Transcript(Record):
    text = own_text(v.TEXT)
    type = attribute("type", _TEXT_TYPE)
    language = attribute("lang", v.LANGUAGE)
    start = attribute("start", _TIME)
    end = attribute("end", _TIME)


class StarRating(Record):
    average = attribute("average", v.DECIMAL)
    count = attribute("count", v.COUNT)
    min = attribute("min", v.COUNT)
    max = attribute("max", v.COUNT)


class Statistics(Record):
    views = attribute("views", v.COUNT)
    favorites = attribute("favorites", v.COUNT)


class Community(Record):
    star_rating = MEDIA.one("starRating", StarRating)
    statistics = MEDIA.one("statistics", Statistics)
    tags = MEDIA.one("tags", v.TEXT)


class Comments(Record):
    items = MEDIA.many("comment", v.TEXT)


class Responses(Record):
    items = MEDIA.many("response", v.TEXT)


class BackLinks(Record):
    items = MEDIA.many("backLink", v.TEXT)


class Scene(Record):
    """The spec's example has these elements in no namespace, and feeds also have them in Media RSS's."""

    title = NO_NAMESPACE.one("sceneTitle", v.TEXT)
    description = NO_NAMESPACE.one("sceneDescription", v.TEXT)
    start = NO_NAMESPACE.one("sceneStartTime", v.TEXT)
    end = NO_NAMESPACE.one("sceneEndTime", v.TEXT)
    _title = MEDIA.one("sceneTitle", v.TEXT)
    _description = MEDIA.one("sceneDescription", v.TEXT)
    _start = MEDIA.one("sceneStartTime", v.TEXT)
    _end = MEDIA.one("sceneEndTime", v.TEXT)


class Scenes(Record):
    items = MEDIA.many("scene", Scene)


class Details(Fields):
    """These describe a file. On a group, an entry or the feed, they hold for each file below it."""

    title = MEDIA.one("title", v.TEXT)
    title_type = MEDIA.one("title", _TEXT_TYPE, attribute="type", detail=True)
    description = MEDIA.one("description", v.TEXT)
    description_type = MEDIA.one("description", _TEXT_TYPE, attribute="type", detail=True)
    thumbnails = MEDIA.many("thumbnail", Thumbnail)
    keywords = MEDIA.many("keywords", v.TEXT)
    categories = MEDIA.many("category", Category)
    credits = MEDIA.many("credit", Credit)
    copyright = MEDIA.one("copyright", v.PLAIN)
    copyright_url = MEDIA.one("copyright", v.URL, attribute="url", detail=True)
    licenses = MEDIA.many("license", License)
    players = MEDIA.many("player", Player)
    embed = MEDIA.one("embed", Embed)
    peer_links = MEDIA.many("peerLink", PeerLink)
    subtitles = MEDIA.many("subTitle", Subtitle)
    transcripts = MEDIA.many("text", Transcript)
    scenes = MEDIA.one("scenes", Scenes)
    hashes = MEDIA.many("hash", Hash)
    locations = MEDIA.many("location", Location, empty=True)
    prices = MEDIA.many("price", Price)
    ratings = MEDIA.many("rating", Rating)
    adult = MEDIA.one("adult", v.ANY_CASE_BOOLEAN, replaced_by="<media:rating>")
    restrictions = MEDIA.many("restriction", Restriction)
    rights = MEDIA.one("rights", v.Keyword("userCreated", "official"), attribute="status")
    status = MEDIA.one("status", v.Keyword("active", "blocked", "deleted"), attribute="state")
    status_reason = MEDIA.one("status", v.TEXT, attribute="reason", detail=True)
    community = MEDIA.one("community", Community)
    comments = MEDIA.one("comments", Comments)
    responses = MEDIA.one("responses", Responses)
    back_links = MEDIA.one("backLinks", BackLinks)


class Content(_Sized, Details):
    """One file."""

    url = attribute("url", v.URL)
    type = attribute("type", MEDIA_TYPE)
    medium = attribute("medium", v.Keyword("image", "audio", "video", "document", "executable"))
    file_size = attribute("fileSize", v.POSITIVE)
    duration = attribute("duration", DURATION)
    is_default = attribute("isDefault", v.ANY_CASE_BOOLEAN)
    expression = attribute("expression", v.Keyword("sample", "full", "nonstop"))
    bitrate = attribute("bitrate", MEASURE)
    framerate = attribute("framerate", MEASURE)
    sampling_rate = attribute("samplingrate", MEASURE)
    channels = attribute("channels", v.COUNT)
    language = attribute("lang", v.LANGUAGE)


class Group(Record, Details):
    """Several forms of the same content."""

    contents = MEDIA.many("content", Content)


class Item(Details):
    """An entry's media. A field gives what stands on the entry, then in its groups, then in its files."""

    contents = MEDIA.many("content", Content)
    groups = MEDIA.many("group", Group)

    def _find(self, tags: tuple[str, ...]) -> list[Element]:
        found, groups, files = [], [], []
        for element in self._elements:
            if (tag := element.tag) in tags:
                found.append(element)
            if tag == _GROUP:
                groups.append(element)
            elif tag == _CONTENT and len(element):
                files.append(element)
        for group in groups:
            found += group.iterchildren(*tags)
            files += group.iterchildren(_CONTENT)
        for file in files:
            found += file.iterchildren(*tags)
        return found
