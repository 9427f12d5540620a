"""The spaCy components, and what they read and write on a Doc."""
