"""The predictions, claims and findings as data: their schema, their files and their lock."""
