"""Pretraining the encoder's adapter and the network for described slots. It needs torch."""
