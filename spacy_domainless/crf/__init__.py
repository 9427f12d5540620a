"""The sparse CRF: its weights, the lattices that they give, and their training."""
