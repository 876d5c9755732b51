"""Benchmarks. They print figures beside their goals; `make bench ARGS=name` runs some of them."""
