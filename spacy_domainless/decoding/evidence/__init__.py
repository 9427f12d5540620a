"""Sources of evidence. Each edits the lattice of one query."""
