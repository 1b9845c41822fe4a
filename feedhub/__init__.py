"""Read, convert and validate web feeds."""
