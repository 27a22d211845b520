"""Calls with the structure that uniformly random models lack, and ways to shrink them."""
