"""`wordhouse init`: a folder with a commented study file."""

from argparse import Namespace
from importlib.resources import files

from wordhouse.errors import InputError
from wordhouse.paths import STUDY_FILE


def run(options: Namespace) -> None:
    target = options.folder / STUDY_FILE
    if target.exists():
        raise InputError(f"{target} already exists. Edit it, or choose another folder.")
    options.folder.mkdir(parents=True, exist_ok=True)
    target.write_bytes(
        (files("wordhouse.study") / "presets" / f"{options.preset}.yml").read_bytes()
    )
    print(f"Wrote {target}. Edit it if you wish, then run `wordhouse build` in that folder.")
