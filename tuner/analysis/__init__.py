"""What is done with a finished run: comparisons, advice, offloading and reports."""
