"""The `normal` and `easy` bots, and the instinct and the evaluation of `strong`."""
