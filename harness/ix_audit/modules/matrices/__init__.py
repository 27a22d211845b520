"""Linear algebra, and the reductions of dimension that rest on it."""
