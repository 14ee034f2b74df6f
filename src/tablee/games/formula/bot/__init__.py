"""The `normal` and `easy` bots, and what `strong` judges by."""
