"""What claims and experiments work out from answers about graphs."""
