"""What the end-to-end checks and the benchmarks share."""
