"""The search behind the `strong` bot and the coach. Every module here is compiled."""
