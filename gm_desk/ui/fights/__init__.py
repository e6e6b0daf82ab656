"""The page of fights."""
