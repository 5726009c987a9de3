"""Pure decisions: frozen records and the time go in, a decision comes out."""
