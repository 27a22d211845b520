"""What experiments work out from several answers."""
