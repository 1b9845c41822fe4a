"""Times each feature beside a peer in the same run: `python -m benchmarks --help`."""
