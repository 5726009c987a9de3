"""What the host does to PostgreSQL by command: copy into it, inspect it, mark it restored."""
