"""The parts of `feedhub validate`: finding the files, checking and fixing each, and printing the reports."""
