"""A sheet as the GM reads and grows it: its stat block, its build, its next level."""
