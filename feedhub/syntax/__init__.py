"""From bytes to a tree, and the spelling of the values in it: dates, URLs, HTML, namespaces."""
