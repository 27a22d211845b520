"""Chains whose next state depends on several before it, and on how they were used."""
