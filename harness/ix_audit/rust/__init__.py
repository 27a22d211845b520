"""Rust tests, as source text, that put a call to IX's public API and assert the right answer."""
