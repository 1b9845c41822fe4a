"""The site's own posts, the feeds that carry them, and the notifications that announce them."""
