"""PoCL, which runs OpenCL on a CPU."""
