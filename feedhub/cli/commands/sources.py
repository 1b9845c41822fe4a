"""`feedhub sources`"""

from feedhub.cli.deferred import Deferred

command = Deferred(
    "sources", "feedhub.cli.source_commands", "Manage the sites whose latest articles the home page shows."
)
