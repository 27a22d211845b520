"""Descent, swarms, annealing, and numerical and automatic derivatives."""
