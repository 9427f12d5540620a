"""Slots, domains, listed values and patterns."""
