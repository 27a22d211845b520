"""Searches of graphs, game trees, landscapes and sorted arrays."""
