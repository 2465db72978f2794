"""HTTP and WebSocket: the board's pages and `/api/v1`."""
