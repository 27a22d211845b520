"""Regression, classifiers, their metrics and folds, and the pipeline that joins them."""
