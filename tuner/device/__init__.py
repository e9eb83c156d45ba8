"""One OpenCL device: discovery, building, launching, checking, timing and sensors."""
