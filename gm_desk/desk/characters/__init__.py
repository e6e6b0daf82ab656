"""Player characters and NPCs."""
