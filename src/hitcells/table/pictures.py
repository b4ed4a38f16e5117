"""The picture under a board's squares."""

import re

from hitcells.table.storage.records import Picture
from hitcells.text.language import Phrase, Problem

MAX_PICTURE_BYTES = 5 << 20

# No SVG, which can hold a script.
_SIGNATURES = {"image/png": rb"\x89PNG\r\n\x1a\n", "image/jpeg": rb"\xff\xd8\xff", "image/webp": rb"RIFF....WEBP"}


def media_type(picture: Picture) -> str:
    """It goes by the bytes alone, each time, as a campaign's file may come from anywhere."""
    for media, signature in _SIGNATURES.items():
        if re.match(signature, picture.data, re.DOTALL):
            return media
    raise Problem(Phrase("The picture must be a PNG, JPEG or WebP file."))
