"""`wordhouse catalog`: what a study can name as a `source`."""

from argparse import Namespace

from wordhouse.catalog.download import cache_folder
from wordhouse.catalog.entries import entries


def run(_: Namespace) -> None:
    for entry in entries().values():
        print(entry.name)
        print(f"  {entry.description}")
        print(f"  Size: {entry.size}. Licence: {entry.licence}. Cite: {entry.citation}.")
        print(f"  {entry.url or entry.model}{'' if entry.is_tried else ' (address not tried)'}\n")
    print("Any Hugging Face model with safetensors weights also works, as `source: owner/model`.")
    print(f"Downloads are kept in {cache_folder()}; set WORDHOUSE_CACHE to move them.")
