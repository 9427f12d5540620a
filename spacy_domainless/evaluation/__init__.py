"""Scores, reports and the release gate."""
