"""`feedhub posts`"""

from feedhub.cli.deferred import Deferred

command = Deferred("posts", "feedhub.cli.post_commands", "Write, edit, import and export the site's own posts.")
