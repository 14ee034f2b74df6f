"""A state as JSON, and back."""
