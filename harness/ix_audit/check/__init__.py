"""Putting a user's model to a subject, the judge and the reference, and showing the result."""
