"""Writes the page and the figure files, from the published marts."""

from pathlib import Path

from wordhouse.errors import InputError, suggest
from wordhouse.files.output import write_text
from wordhouse.files.own import OwnFiles
from wordhouse.freshness import stale_warning
from wordhouse.paths import PUBLISHED, PUBLISHED_MARTS
from wordhouse.report.blocks import Block, Marts, Row
from wordhouse.report.figure_files import default_selections, save_figures
from wordhouse.report.figures import figures
from wordhouse.report.findings import findings
from wordhouse.report.methods import methods
from wordhouse.report.page import choices, render_page
from wordhouse.report.tables import tables
from wordhouse.store.connect import connect


def write_report(folder: Path, asked: Row) -> Path:
    with connect(folder / PUBLISHED_MARTS, read_only=True) as connection:
        marts = Marts(connection)
        everything = choices(marts)
        selections = _matching(everything, asked) if asked else default_selections(everything)
        blocks = [*findings(marts), *figures(marts), *methods(marts), *tables(marts)]
    if warning := stale_warning(folder):
        blocks.insert(0, Block("findings", {}, text=warning))
    page, own = folder / PUBLISHED / "report.html", OwnFiles(folder / PUBLISHED, "report")
    write_text(page, render_page(folder.name, blocks, everything))
    own.add(page)
    save_figures(blocks, selections, page.with_name("figures"), own)
    return page


def _matching(everything: list[Row], asked: Row) -> list[Row]:
    matching = everything
    for name, value in asked.items():
        valid = {str(choice[name]) for choice in matching if choice[name] is not None}
        matching = [choice for choice in matching if choice[name] == value]
        if not matching:
            raise InputError(f"No result has the {name} {value!r}. {suggest(str(value), valid)}")
    return matching
