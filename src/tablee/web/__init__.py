"""Routes, the WebSocket, and the pages."""
