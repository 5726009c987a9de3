"""The connection to Discord: the client, its events, and the requests that it makes."""
