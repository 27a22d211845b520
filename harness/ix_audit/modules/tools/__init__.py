"""Each mathematical tool against its own schema. It needs no mathematics."""
