"""The GM's post."""
