"""Exact answers about graphs, and about plans over skills that depend on one another."""
