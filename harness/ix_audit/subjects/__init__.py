"""Things that answer calls."""
