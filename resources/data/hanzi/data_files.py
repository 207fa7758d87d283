"""Reading our lists of corrections, and writing packed files."""

from collections.abc import Iterator
from pathlib import Path


def records(path: Path) -> Iterator[list[str]]:
    """The fields of each record. A record ends at a line's end or a semicolon; # is a comment."""
    for line in path.read_text(encoding="utf-8").splitlines():
        for record in line.partition("#")[0].split(";"):
            if fields := record.split():
                yield fields


def write_whole(path: Path, content: bytes) -> None:
    """An interrupted build must not leave half a file that looks up to date."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_suffix(".partial")
    partial.write_bytes(content)
    partial.replace(path)
