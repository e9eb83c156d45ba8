"""One OpenCL device: discovery, building, launching, checking and timing."""
