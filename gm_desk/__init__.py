"""GM Desk."""
