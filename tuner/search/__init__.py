"""Which solutions to try."""
