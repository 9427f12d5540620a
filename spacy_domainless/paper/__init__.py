"""The experiments of Kim, Stratos and Sarikaya (2016), on any corpus with domains."""
