"""`tune import`: a config from logs of GEMM calls, or from tables of shapes."""
