"""Draws the pictures in the docs with the real program: `make pictures`."""
