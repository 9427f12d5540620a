"""Thinc layers: word embeddings, the LSTM, and the scorers of both components."""
