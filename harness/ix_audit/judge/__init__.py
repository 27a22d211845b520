"""The judge: rules on the outcome of any call by comparing it with the exact reference."""
