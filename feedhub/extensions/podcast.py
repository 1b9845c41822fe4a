"""Podcasting 2.0."""

from feedhub.extensions.base import values as v
from feedhub.extensions.base.fields import NO_NAMESPACE, Fields, Namespace, Record, attribute, own_text

PODCAST = Namespace("podcast", growing=True)

_SHORT, _VERY_SHORT = v.String(128, soft=True), v.String(32, soft=True)
_NAME = v.String(128, soft=True, may_be_blank=False)
_UUID = v.Pattern(r"(?i)[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}", "a UUID")
_MEDIA = ("podcast", "music", "video", "film", "audiobook", "newsletter", "blog", "publisher", "course")
_MEDIUM = v.Keyword(*_MEDIA, *(f"{name}L" for name in _MEDIA), "mixed")
_GEO = v.Pattern(r"(?i)geo:-?[\d.]++,-?[\d.]++(?:[,;].*)?", "a geo URI such as geo:52.52,13.40")
_OSM = v.Pattern(r"[NWR]\d++(?:#\d++)?", "an OpenStreetMap id such as R62422")


class Chapters(Record):
    url = attribute("url", v.IRI, required=True)
    type = attribute("type", v.MEDIA_TYPE, required=True)


class Transcript(Record):
    url = attribute("url", v.IRI, required=True)
    type = attribute("type", v.MEDIA_TYPE, required=True)
    language = attribute("language", v.LANGUAGE)
    rel = attribute("rel", v.TEXT)


class Funding(Record):
    url = attribute("url", v.IRI, required=True)
    text = own_text(_SHORT)


class Person(Record):
    name = own_text(_NAME)
    role = attribute("role", v.TEXT)
    group = attribute("group", v.TEXT)
    image = attribute("img", v.IRI)
    url = attribute("href", v.IRI)


class Location(Record):
    name = own_text(_NAME)
    geo = attribute("geo", _GEO)
    osm = attribute("osm", _OSM)
    country = attribute("country", v.COUNTRIES)
    rel = attribute("rel", v.Keyword("subject", "creator"))


class Image(Record):
    url = attribute("href", v.IRI, required=True)
    type = attribute("type", v.MEDIA_TYPE)
    width = attribute("width", v.POSITIVE)
    height = attribute("height", v.POSITIVE)
    aspect_ratio = attribute("aspect-ratio", v.TEXT)
    alt = attribute("alt", v.TEXT)
    purpose = attribute("purpose", _SHORT)


class Chat(Record):
    server = attribute("server", v.TEXT, required=True)
    protocol = attribute("protocol", v.TEXT, required=True)
    account_id = attribute("accountId", v.TEXT)
    space = attribute("space", v.TEXT)
    embed_url = attribute("embedUrl", v.IRI)


class SocialInteract(Record):
    protocol = attribute("protocol", v.TEXT, required=True)
    uri = attribute("uri", v.TEXT)
    account_id = attribute("accountId", v.TEXT)
    account_url = attribute("accountUrl", v.IRI)
    priority = attribute("priority", v.COUNT)


class Txt(Record):
    text = own_text(v.String(4000, soft=True))
    purpose = attribute("purpose", _SHORT)


class RemoteItem(Record):
    feed_guid = attribute("feedGuid", _UUID, required=True)
    feed_url = attribute("feedUrl", v.IRI)
    item_guid = attribute("itemGuid", v.TEXT)
    medium = attribute("medium", _MEDIUM)
    title = attribute("title", v.TEXT)
    rel = attribute("rel", v.TEXT)


class PublisherFeed(RemoteItem):
    medium = attribute("medium", v.Keyword("publisher"), required=True)


class Publisher(Record):
    feed = PODCAST.one("remoteItem", PublisherFeed, required=True)


class Podroll(Record):
    items = PODCAST.many("remoteItem", RemoteItem, required=True)


class Recipient(Record):
    name = attribute("name", v.TEXT)
    type = attribute("type", v.TEXT, required=True)
    address = attribute("address", v.TEXT, required=True)
    split = attribute("split", v.NON_NEGATIVE, required=True)
    custom_key = attribute("customKey", v.TEXT)
    custom_value = attribute("customValue", v.TEXT)
    fee = attribute("fee", v.ANY_CASE_BOOLEAN)


class TimeSplit(Record):
    start = attribute("startTime", v.SECONDS, required=True)
    duration = attribute("duration", v.SECONDS, required=True)
    remote_start = attribute("remoteStartTime", v.SECONDS)
    remote_percentage = attribute("remotePercentage", v.DECIMAL)  # apps clamp it to 0 and 100
    recipients = PODCAST.many("valueRecipient", Recipient)
    remote_item = PODCAST.one("remoteItem", RemoteItem)


class Value(Record):
    type = attribute("type", v.TEXT, required=True)
    method = attribute("method", v.TEXT, required=True)
    suggested = attribute("suggested", v.NON_NEGATIVE)
    recipients = PODCAST.many("valueRecipient", Recipient)
    time_splits = PODCAST.many("valueTimeSplit", TimeSplit)


class Source(Record):
    uri = attribute("uri", v.IRI, required=True)
    type = attribute("contentType", v.MEDIA_TYPE)


class Integrity(Record):
    type = attribute("type", v.Keyword("sri", "pgp-signature"), required=True)
    value = attribute("value", v.TEXT, required=True)


class AlternateEnclosure(Record):
    type = attribute("type", v.MEDIA_TYPE, required=True)
    length = attribute("length", v.COUNT)
    title = attribute("title", _VERY_SHORT)
    rel = attribute("rel", _VERY_SHORT)
    codecs = attribute("codecs", v.TEXT)
    bitrate = attribute("bitrate", v.NON_NEGATIVE)
    height = attribute("height", v.POSITIVE)
    language = attribute("lang", v.LANGUAGE)
    default = attribute("default", v.BOOLEAN)
    sources = PODCAST.many("source", Source, required=True)
    integrity = PODCAST.one("integrity", Integrity)


class ContentLink(Record):
    url = attribute("href", v.IRI, required=True)
    text = own_text(v.TEXT)


class Soundbite(Record):
    start = attribute("startTime", v.SECONDS, required=True)
    duration = attribute("duration", v.SECONDS, required=True)
    title = own_text(_SHORT)


class Trailer(Record):
    title = own_text(_NAME)
    url = attribute("url", v.IRI, required=True)
    published = attribute("pubdate", v.RFC822, required=True)
    length = attribute("length", v.COUNT)
    type = attribute("type", v.MEDIA_TYPE)
    season = attribute("season", v.COUNT)


class Block(Record):
    blocked = own_text(v.YES_OR_NO)
    id = attribute("id", v.TEXT)


class Podping(Record):
    uses_podping = attribute("usesPodping", v.BOOLEAN)


class UpdateFrequency(Record):
    text = own_text(_SHORT)
    complete = attribute("complete", v.BOOLEAN)
    start = attribute("dtstart", v.TIMESTAMP)
    rrule = attribute("rrule", v.TEXT)


class _Shared(Fields):
    persons = PODCAST.many("person", Person)
    funding = PODCAST.many("funding", Funding)
    locations = PODCAST.many("location", Location)
    images = PODCAST.many("image", Image)
    srcset = PODCAST.one("images", v.TEXT, attribute="srcset", replaced_by="<podcast:image>")
    license = PODCAST.one("license", _NAME)
    license_url = PODCAST.one("license", v.IRI, attribute="url", detail=True)
    chat = PODCAST.one("chat", Chat)
    social_interacts = PODCAST.many("socialInteract", SocialInteract)
    txt = PODCAST.many("txt", Txt)
    values = PODCAST.many("value", Value)


class Episode(_Shared):
    transcripts = PODCAST.many("transcript", Transcript)
    chapters = PODCAST.one("chapters", Chapters)
    episode = PODCAST.one("episode", v.NON_NEGATIVE)
    episode_display = PODCAST.one("episode", _VERY_SHORT, attribute="display", detail=True)
    season = PODCAST.one("season", v.COUNT)
    season_name = PODCAST.one("season", _SHORT, attribute="name", detail=True)
    soundbites = PODCAST.many("soundbite", Soundbite)
    alternate_enclosures = PODCAST.many("alternateEnclosure", AlternateEnclosure)
    content_links = PODCAST.many("contentLink", ContentLink)


class LiveItem(Record, Episode):
    """A stream. It may also hold any other element of an RSS item."""

    status = attribute("status", v.Keyword("pending", "live", "ended"), required=True)
    start = attribute("start", v.TIMESTAMP, required=True)
    end = attribute("end", v.TIMESTAMP)
    content_links = PODCAST.many("contentLink", ContentLink, required=True)
    title = NO_NAMESPACE.one("title", v.TEXT)
    description = NO_NAMESPACE.one("description", v.HTML)
    link = NO_NAMESPACE.one("link", v.URL)


class Show(_Shared):
    guid = PODCAST.one("guid", _UUID)
    medium = PODCAST.one("medium", _MEDIUM)
    locked = PODCAST.one("locked", v.YES_OR_NO)
    locked_owner = PODCAST.one("locked", v.EMAIL, attribute="owner", detail=True)
    blocks = PODCAST.many("block", Block)
    trailers = PODCAST.many("trailer", Trailer)
    live_items = PODCAST.many("liveItem", LiveItem)
    remote_items = PODCAST.many("remoteItem", RemoteItem)
    podroll = PODCAST.one("podroll", Podroll)
    publisher = PODCAST.one("publisher", Publisher)
    podping = PODCAST.one("podping", Podping)
    update_frequency = PODCAST.one("updateFrequency", UpdateFrequency)
