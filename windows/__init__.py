"""The portable zip for Windows."""
