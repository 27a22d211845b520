"""One folder for each audited part of IX. Its `record.py` is all that the engine looks at."""
