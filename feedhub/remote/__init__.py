"""Feeds by URL: fetched on demand, converted, merged, filtered or validated."""
