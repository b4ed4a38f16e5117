"""From a file as someone saved it to plain text."""

import errno
import os
from pathlib import Path

from hitcells.text.language import Joined, Phrase, Problem

MAX_BYTES = 10_000_000

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1251")
_ODD_SPACES = "\xa0\u2002\u2003\u2007\u2009\u202f\u3000"
_INVISIBLE = "\ufeff\u200b\u2060\xad"


def read_text(path: str | os.PathLike[str]) -> str:
    data = read_file(path)
    try:
        return decode(data)
    except Problem as problem:
        raise Problem(Joined((os.fspath(path), problem.phrase), ": ")) from None


def read_file(path: str | os.PathLike[str]) -> bytes:
    """Return a file's bytes, but never much more than `decode` would take."""
    try:
        with Path(path).open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise Problem(file_trouble(error)) from None
    if len(data) > MAX_BYTES:
        raise Problem(Joined((os.fspath(path), too_large()), ": "))
    return data


def decode(data: bytes) -> str:
    """Read UTF-8, UTF-16, UTF-32 or Windows-1251, and `tidy` the text."""
    import chardet  # Slow to load.

    if len(data) > MAX_BYTES:
        raise Problem(too_large())
    found = chardet.detect(data, max_bytes=MAX_BYTES, include_encodings=_ENCODINGS, no_match_encoding="utf-8")
    if not (encoding := found["encoding"]):
        raise Problem(Phrase("This is not a text file."))
    try:
        return tidy(data.decode(encoding))
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        raise Problem(Phrase("Line {line} is not readable text. Save the file as UTF-8.", line=line)) from None


def tidy(text: str) -> str:
    """Make every line end with \\n and every space a plain one, and drop what cannot be seen."""
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    text = text.replace("\xad\n", "")  # A soft hyphen that shows has broken a word.
    for space in _ODD_SPACES:
        text = text.replace(space, " ")
    for sign in _INVISIBLE:
        text = text.replace(sign, "")
    return text.rstrip("\0\x1a")  # Padding, and the end-of-file mark of DOS.


def too_large() -> Phrase:
    return Phrase("The file is larger than {limit} MB, which is the limit.", limit=MAX_BYTES // 1_000_000)


def file_trouble(error: OSError) -> Phrase:
    """Say in a sentence why a file could not be read or written."""
    path = error.filename
    if path and isinstance(error, FileNotFoundError | NotADirectoryError):
        return Phrase("There is no file {path}.", path=path)
    if path and isinstance(error, IsADirectoryError):
        return Phrase("{path} is a folder, not a file.", path=path)
    if path and isinstance(error, PermissionError):
        return Phrase("There is no permission to open {path}.", path=path)
    if error.errno == errno.ENOSPC:
        return Phrase("The disk is full.")
    return Phrase("The system refused: {why}.", why=f"{error.strerror}: {path}" if path else error.strerror or error)
