"""Searching for creatures, and for what can be put on their sheets."""
