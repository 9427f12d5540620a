"""The spaCy pipes, their Doc attributes, and the annotation that they write."""
