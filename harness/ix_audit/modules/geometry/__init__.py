"""Rotations in space, and the persistent homology of point clouds."""
