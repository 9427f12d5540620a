"""From words to hashed features: attributes, templates, the lexicon and clusters."""
