"""Memristive chains: their next state depends on several before it, and on past use."""
