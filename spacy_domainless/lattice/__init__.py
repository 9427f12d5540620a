"""The lattice of one query, and every algorithm that runs on it. Arrays in, arrays out."""
