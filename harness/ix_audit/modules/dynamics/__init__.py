"""Iterated maps and flows, where they have a closed form or an invariant."""
