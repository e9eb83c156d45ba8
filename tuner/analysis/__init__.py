"""What is done with a finished run: comparing its winners with other libraries."""
