"""Runs: child processes, the build pool, tuning and re-validation."""
