"""Keeping a process's memory bounded, however many large documents arrive at once."""
