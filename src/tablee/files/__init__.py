"""Users' files: from bytes to text, to data of the right shape, with the place of each fault."""
