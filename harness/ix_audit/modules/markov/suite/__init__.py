"""The fixed calls of the gate: each known cause, and what the generators are too small to draw.

Sizes, shapes, magnitudes and lengths are crossed, since a fast path may need several at once.
Only arithmetic that IEEE 754 fixes is used here, so the calls are the same everywhere.
"""
