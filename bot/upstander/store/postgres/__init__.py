"""What only PostgreSQL needs: its connections, its format and its locks on shards."""
