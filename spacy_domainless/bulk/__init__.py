"""Tagging at scale: inputs are cut into batches of lines, and an engine tags them in order."""
