"""When the site's feeds last changed, in the whole seconds of HTTP's Last-Modified."""

from datetime import datetime, timedelta

from sqlalchemy import Connection

from feedhub.store import posts, settings

_SECOND = timedelta(seconds=1)


def read(connection: Connection, now: datetime) -> datetime:
    """Return the time of the last edit, or when a scheduled post last came due. It can be up to a second ahead."""
    edited = datetime.fromisoformat(settings.read(connection)["feeds_modified"])
    newest = posts.newest_date(connection, now) or edited
    return max(edited, newest.replace(microsecond=0) + _SECOND if newest.microsecond else newest)


def advance(connection: Connection, now: datetime) -> None:
    """Record a change. Another one in the same second counts for the next, as a reader may have fetched between."""
    second, last = now.replace(microsecond=0), read(connection, now)
    moment = second if second > last else max(last, second + _SECOND)
    settings.write(connection, feeds_modified=moment.isoformat())
