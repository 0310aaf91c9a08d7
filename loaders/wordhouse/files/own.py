"""Remembers which files Wordhouse wrote into a folder, so that it deletes no others."""

import hashlib
import json
from pathlib import Path

from wordhouse.files.output import write_text


class OwnFiles:
    """A file that someone has changed since it was written is theirs."""

    def __init__(self, folder: Path, purpose: str) -> None:
        self._folder = folder
        self._record = folder / f".wordhouse-{purpose}.json"
        try:
            self._hashes: dict[str, str] = dict(json.loads(self._record.read_bytes()))
        except (OSError, ValueError, TypeError):
            self._hashes = {}

    def may_write(self, path: Path) -> bool:
        return not path.exists() or self._is_own(path)

    def add(self, *paths: Path) -> None:
        self._hashes |= {self._name(path): _sha256(path) for path in paths}
        write_text(self._record, json.dumps(self._hashes, indent=1))

    def remove(self, *, keep: frozenset[Path] = frozenset()) -> int:
        """Gives the number of files that were deleted."""
        found = [
            path for path in self._folder.rglob("*") if path not in keep and self._is_own(path)
        ]
        for path in found:
            path.unlink()
        if self._hashes:
            self._hashes = {
                name: h for name, h in self._hashes.items() if self._folder / name in keep
            }
            self.add()
        return len(found)

    def _name(self, path: Path) -> str:
        return path.relative_to(self._folder).as_posix()

    def _is_own(self, path: Path) -> bool:
        known = self._hashes.get(self._name(path))
        return bool(known) and path.is_file() and known == _sha256(path)


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
