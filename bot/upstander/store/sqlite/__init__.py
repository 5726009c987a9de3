"""What only SQLite needs: its connections, its file lock and its backups."""
