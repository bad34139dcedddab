"""Users' files: read up to a limit, decoded, and replaced in one step."""

import codecs
import os
import secrets
import sys
from contextlib import suppress
from pathlib import Path

# UTF-32 comes first, since its mark begins with that of UTF-16.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


def read_upto(name: str, limit: int) -> bytes:
    """A file, or stdin for `-`. One byte past the limit is read, so the caller can tell it was passed."""
    if name == "-":
        return sys.stdin.buffer.read(limit + 1) if sys.stdin else b""
    with Path(name).open("rb") as file:
        return file.read(limit + 1)


def decode(data: bytes) -> str:
    """Text however it was saved. Bytes that are no text come out with NULs or replacement marks."""
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    if data.rstrip(b"\0").count(0) > len(data) // 4:
        return data.decode(
            "utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le", "replace"
        )
    for encoding in ("utf-8-sig", "cp1252"):
        with suppress(UnicodeError):
            return data.decode(encoding)
    return data.decode("mac-roman")


def write_whole(path: Path, data: bytes) -> None:
    """A crash leaves either the old file or the new one."""
    if path.exists() and not path.is_file():
        path.write_bytes(data)  # A device or a pipe must be written to, not replaced.
        return
    target = path.resolve()
    draft = target.with_name(f".{secrets.token_hex(6)}.draft")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        draft.unlink(missing_ok=True)
        raise OSError(error.errno, error.strerror, str(path)) from None
