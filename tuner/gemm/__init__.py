"""The operation itself: data types, problems, test data and the host reference."""
