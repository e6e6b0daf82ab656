"""Duels and larger fights."""
