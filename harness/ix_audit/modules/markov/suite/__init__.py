"""The fixed calls of the gate: each known cause, ordinary input, and sizes around powers of two.

Only arithmetic that IEEE 754 fixes is used here, so the calls are the same everywhere.
"""
