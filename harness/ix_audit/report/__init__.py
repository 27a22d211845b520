"""Rendering an audit. Nothing here runs a call."""
