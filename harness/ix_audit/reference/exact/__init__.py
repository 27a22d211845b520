"""Exact numbers, certified ones, and linear systems in both."""
