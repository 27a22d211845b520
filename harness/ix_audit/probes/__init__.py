"""Putting a probe to a subject and matching what comes back."""
