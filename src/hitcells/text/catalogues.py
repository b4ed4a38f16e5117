"""A language's `.po` files, one for each part of the product, as one `.mo`. `hatch_build.py` runs this file too."""

import io
from pathlib import Path

COMPILED = "messages.mo"


def read(folder: Path) -> bytes:
    """What the build has compiled, unless a `.po` has been edited since. A wheel has none of those."""
    built = folder / COMPILED
    if built.exists() and all(file.stat().st_mtime_ns < built.stat().st_mtime_ns for file in folder.glob("*.po")):
        return built.read_bytes()
    return join(folder)


def join(folder: Path) -> bytes:
    from babel.messages import Catalog, mofile, pofile  # Only a checkout has it.

    joined = Catalog(locale=folder.name, fuzzy=False)
    for file in sorted(folder.glob("*.po")):
        for message in pofile.read_po(io.StringIO(file.read_text(encoding="utf-8")), locale=folder.name):
            if message.id:
                joined[message.id] = message
    compiled = io.BytesIO()
    mofile.write_mo(compiled, joined)
    return compiled.getvalue()
