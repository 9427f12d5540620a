"""Thinc layers: encoders, heads, and the models of both components."""
