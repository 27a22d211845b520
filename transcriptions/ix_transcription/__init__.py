"""IX's Markov chain and HMM code restated in Python, faults included."""

from ix_transcription.errors import Malformed, Panic, Refusal, TooLarge

__all__ = ["Malformed", "Panic", "Refusal", "TooLarge"]
