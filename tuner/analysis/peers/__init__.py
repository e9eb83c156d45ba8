"""Other libraries, each as a function from a track to its contenders."""
