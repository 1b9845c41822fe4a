"""The parts that several formats share, each with its reading beside its writing."""
