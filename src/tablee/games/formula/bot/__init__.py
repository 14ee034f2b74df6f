"""The parts of the `normal` bot, which `heuristic` puts together, the `easy` bot, and the instinct of `strong`."""
