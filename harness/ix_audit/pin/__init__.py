"""Reading IX's source: the pin, its anchors and fingerprints, and facts that no call can show."""
