"""Calls with the structure that uniformly random models lack."""

from ix_audit.search.generate.arguments import GENERATORS, generate

__all__ = ["GENERATORS", "generate"]
