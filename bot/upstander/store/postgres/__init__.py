"""What only PostgreSQL needs: its connections, its locks on shards, and the copy from SQLite."""
