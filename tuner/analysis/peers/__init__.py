"""Other libraries, each as a function from a fixture to its variants."""
