"""`wordhouse report`: one page and the figure files, from the published marts."""

import sys
from argparse import Namespace
from pathlib import Path

from wordhouse.errors import InputError, suggest
from wordhouse.files.output import write_text
from wordhouse.files.own import OwnFiles
from wordhouse.freshness import stale_warning
from wordhouse.paths import PUBLISHED, PUBLISHED_MARTS
from wordhouse.report.blocks import SELECTORS, Block, Marts, Row
from wordhouse.report.figure_files import default_selections, save_figures
from wordhouse.report.figures import figures
from wordhouse.report.findings import findings
from wordhouse.report.methods import methods
from wordhouse.report.page import choices, render_page
from wordhouse.report.tables import tables
from wordhouse.store.connect import connect


def run(options: Namespace) -> None:
    with connect(PUBLISHED_MARTS, read_only=True) as connection:
        marts = Marts(connection)
        everything = choices(marts)
        selections = _asked(everything, options) or default_selections(everything)
        blocks = [*findings(marts), *figures(marts), *methods(marts), *tables(marts)]
    page, folder = PUBLISHED / "report.html", PUBLISHED / "figures"
    if warning := stale_warning():
        print(warning, file=sys.stderr)
        blocks.insert(0, Block("findings", {}, text=warning))
    own = OwnFiles(PUBLISHED, "report")
    write_text(page, render_page(Path.cwd().name, blocks, everything))
    own.add(page)
    count = save_figures(blocks, selections, folder, own)
    print(f"Report: {page.resolve()}\n{count} figures as SVG and PDF: {folder.resolve()}")


def _asked(everything: list[Row], options: Namespace) -> list[Row]:
    asked = {name: value for name in SELECTORS if (value := getattr(options, name)) is not None}
    matching = everything
    for name, value in asked.items():
        valid = {str(choice[name]) for choice in matching if choice[name] is not None}
        matching = [choice for choice in matching if choice[name] == value]
        if not matching:
            raise InputError(f"No result has the {name} {value!r}. {suggest(str(value), valid)}")
    return matching if asked else []
