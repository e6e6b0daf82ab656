"""Pasted text in, markup out. It knows neither game."""
