"""The parts of the `normal` bot, which `heuristic` puts together, and the instinct of `strong`."""
