"""A Discord on 127.0.0.1, with real HTTP and WebSocket, for trials of the real process."""
