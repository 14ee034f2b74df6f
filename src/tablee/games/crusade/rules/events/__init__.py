"""The event cards. Each is named in `cards`, has its `conditions`, and does what `effects` says."""
