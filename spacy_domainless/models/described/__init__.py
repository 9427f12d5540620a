"""Tag scores for slots that are known only by a name, a description and some example values."""
