"""Fitting a fight: the foes' cells for a wanted length, and their numbers for a wanted risk."""
