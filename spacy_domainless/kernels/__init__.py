"""What every kernel builds on: compiling, vector lanes, the matrix product and hash tables."""
