# Double precision.
# With no ForkParameters, the default spaces of every family that fits the device are searched.
ProblemType: {DataType: d, TransposeA: true, TransposeB: false}

ProblemSizes:
  - {M: 1024, N: 1024, K: 1024}
  - {M: 2047, N: 2049, K: 1021}
  - {M: 4096, N: 4096, K: 4096}

Search: {Budget: 80s}  # what the default spaces leave of it goes to other tiles and settings
