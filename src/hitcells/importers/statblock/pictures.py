"""Emoji, which would stand in the way of reading a stat block, and so are taken out and put back afterwards."""

import re
from itertools import accumulate

from hitcells.content.character import Fields
from hitcells.content.prose import HEADINGS
from hitcells.importers.actions import MAX_NAME
from hitcells.importers.markup import MAX_PROSE

_SIGNS = "\u200d\u20e3\u2300-\u23ff\u2600-\u27bf\u2b00-\u2bff\ufe0f\U0001f000-\U0001faff\U000e0020-\U000e007f"
PICTURE = re.compile(f"[{_SIGNS}]")

_LETTER = re.compile(rf"[^\s{_SIGNS}]")
_GAP = re.compile(f"[ {_SIGNS}]*")


def put_back(sheet: Fields, written: str) -> None:
    """Give the names and texts of a sheet the emoji that they have in `written`."""
    if not PICTURE.search(written):
        return
    original = _Original(written)
    for part in (sheet, *sheet.get("actions", {}).values()):
        part.update({key: original.name(part[key]) for key in ("name", "name_ru") if part.get(key)})
        if part.get("text"):
            part["text"] = original.text(part["text"])
    if traits := sheet.get("traits"):
        # What stands under the usual headings is read again when it is shown.
        sheet["traits"] = dict(
            (heading, text) if heading in HEADINGS else (original.name(heading), original.text(text))
            for heading, text in traits.items()
        )


class _Original:
    def __init__(self, written: str) -> None:
        self._written = written
        self._places = [found.start() for found in _LETTER.finditer(written)]
        self._letters = "".join(written[place] for place in self._places)
        lines = [len(_LETTER.findall(line)) for line in written.split("\n")]
        self._line_starts = list(accumulate(lines, initial=0))

    def name(self, bare: str) -> str:
        """A name heads its line, though another passage may mention it earlier."""
        letters = "".join(bare.split())
        starts = (start for start in self._line_starts if self._letters.startswith(letters, start))
        return self._restored(bare, next(starts, self._letters.find(letters)), MAX_NAME)

    def text(self, bare: str) -> str:
        return self._restored(bare, self._letters.find("".join(bare.split())), MAX_PROSE)

    def _restored(self, bare: str, start: int, longest: int) -> str:
        count = len("".join(bare.split()))
        if start < 0 or not count:
            return bare
        first, last = self._places[start], self._places[start + count - 1] + 1
        before = self._written[self._places[start - 1] + 1 if start else 0 : first].rpartition("\n")[2]
        after = _GAP.match(self._written, last)
        found = (before + self._written[first : after.end() if after else last]).strip()
        if not PICTURE.search(found) or len(found) > longest:
            return bare
        return found if "\n" in bare else found.replace("\n", " ")
