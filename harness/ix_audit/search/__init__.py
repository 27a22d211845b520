"""The search for divergences on generated calls; see docs/searching.md."""
