"""Faults to plant in the transcription, and IX's tests restated to meet them."""
