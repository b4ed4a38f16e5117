"""What would happen, asked of a table without changing it."""
