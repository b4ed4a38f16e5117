"""What the GM has prepared for the party to meet."""
