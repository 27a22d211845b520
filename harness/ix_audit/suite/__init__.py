"""Thousands of fixed calls, and how each was answered and judged."""
