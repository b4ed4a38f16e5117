"""The rules of those who have a place on the board."""
