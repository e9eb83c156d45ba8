"""Which solutions to try: spaces, strategies, the budget, and a final round's statistics."""
