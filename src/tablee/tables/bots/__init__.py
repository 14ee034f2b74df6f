"""When bots and the coach think, and the worker processes in which they do."""
