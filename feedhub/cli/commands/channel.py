"""`feedhub channel`"""

from feedhub.cli.deferred import Deferred

command = Deferred(
    "channel", "feedhub.cli.channel_commands", "Show and set what the site's feeds say about themselves."
)
