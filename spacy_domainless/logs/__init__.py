"""What a log of queries with no labels can tell: what to annotate, and what a new model changes."""
