"""What a GM does: the campaign, its actions and their runner."""
