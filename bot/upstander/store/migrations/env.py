"""Alembic runs this file to apply the migrations."""

from alembic import context

context.configure(connection=context.config.attributes["connection"])
context.run_migrations()
