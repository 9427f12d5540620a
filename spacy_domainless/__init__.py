"""Slot filling for spaCy on a lattice pruned for each query."""
