"""Heads, which turn what an encoder gives into scores, and the losses of those scores.

A head is a thinc `Model[Encoded, ndarray]`. Its attribute `resize_output(head, n_outputs)` makes
room for new labels, as that of spaCy's own layers does.
"""
