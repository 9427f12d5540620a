"""From words to hashed features, and the tables that those hashes index."""
