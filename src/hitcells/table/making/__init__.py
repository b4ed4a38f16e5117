"""Making features of one's own: the grammar of the form, what it can start from, and the dummy."""
