"""A one-folder build of the app for people who have no Python: `python -m scripts.bundle`."""
