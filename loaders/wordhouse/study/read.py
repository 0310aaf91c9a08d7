"""Reads wordhouse.yml into a `StudyFile`, or says which key is wrong."""

from pathlib import Path

import yaml
from pydantic import ValidationError

from wordhouse.errors import InputError
from wordhouse.files import limits
from wordhouse.files.text import decode
from wordhouse.study.schema import StudyFile

# Keys whose value is a name, so that `null` there is the word and not an absence.
_NAME_KEYS = {"name", "focal", "reference", "comparison"}
_MAX_VALUES = 1_000_000


def read_study(path: Path) -> StudyFile:
    if not path.is_file():
        raise InputError(f"There is no {path.absolute()}. `wordhouse init DIR` writes one.")
    if path.stat().st_size > limits.STUDY_FILE_BYTES:
        raise InputError(f"{path}: over the limit of 4 MB. Move long word lists into files.")
    try:
        root = yaml.compose(decode(path.read_bytes(), path), yaml.SafeLoader)
        return StudyFile.model_validate(_Texts(path).of(root) if root else {})
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        raise InputError(
            f"{path}{f', line {mark.line + 1}' if mark else ''}: not valid YAML "
            f"({getattr(error, 'problem', None) or error}). Indent with spaces, and put single "
            "quotes around text that holds { } [ ] : # or \\."
        ) from None
    except RecursionError:
        raise InputError(f"{path}: an entry contains itself. Remove the YAML alias.") from None
    except ValidationError as error:
        first = error.errors()[0]
        where = ", ".join(
            f"entry {part + 1}" if isinstance(part, int) else part for part in first["loc"]
        )
        problem = {
            "missing": "this is required. Add it.",
            "model_type": "expected keys and values, such as {name: ...}.",
        }.get(first["type"], first["msg"].removeprefix("Value error, "))
        raise InputError(f"{path}: {where}{': ' if where else ''}{problem}") from None


class _Texts:
    """YAML as lists, mappings and text alone, so that words like `no` and `007` stay words."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._count = 0

    def of(self, node: yaml.Node) -> object:
        self._count += 1
        if self._count > _MAX_VALUES:
            raise InputError(f"{self._path}: over the limit of {_MAX_VALUES:,} values.")
        if isinstance(node, yaml.SequenceNode):
            return [self.of(item) for item in node.value]
        if isinstance(node, yaml.MappingNode):
            return self._mapping(node)
        return node.value

    def _mapping(self, node: yaml.MappingNode) -> dict[str, object]:
        entries: dict[str, object] = {}
        for key_node, value in node.value:
            key = str(self.of(key_node))
            if key in entries:
                raise InputError(
                    f"{self._path}, line {key_node.start_mark.line + 1}: the key {key!r} appears "
                    "twice. Merge the two."
                )
            if key in _NAME_KEYS or not value.tag.endswith(":null"):
                entries[key] = self.of(value)
        return entries
