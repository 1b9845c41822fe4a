"""The ids in YouTube's feeds."""

from feedhub.extensions.base import values as v
from feedhub.extensions.base.fields import Fields, Namespace

YT = Namespace("yt", informal=True)


class Channel(Fields):
    channel_id = YT.one("channelId", v.TEXT)
    playlist_id = YT.one("playlistId", v.TEXT)


class Video(Fields):
    video_id = YT.one("videoId", v.TEXT)
    channel_id = YT.one("channelId", v.TEXT)
