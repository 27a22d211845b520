"""Summary statistics, distances and tests."""
