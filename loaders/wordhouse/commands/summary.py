"""`wordhouse summary`: what the last build found, and where the rest is."""

from argparse import Namespace

from wordhouse.api import Study


def run(_: Namespace) -> None:
    print(Study().summary())
