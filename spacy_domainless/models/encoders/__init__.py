"""Encoders, which turn a batch into word states and one vector for each query."""
