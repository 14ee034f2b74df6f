"""The bots of the advanced game, and what the table shows of each choice."""
