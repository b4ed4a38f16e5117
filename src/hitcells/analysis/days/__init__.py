"""An adventuring day: fights, rests and nights in a row, with wounds and supplies carried on."""
