"""Scores, reports and the paper's baselines."""
