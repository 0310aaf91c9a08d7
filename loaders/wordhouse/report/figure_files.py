"""Saves figures as SVG and PDF for a paper."""

import re
import textwrap
from collections.abc import Iterable, Sequence
from pathlib import Path

import vl_convert

from wordhouse.files.own import OwnFiles
from wordhouse.report.blocks import SELECTORS, Block, Row

_WIDTH = 520
_MOST_BY_DEFAULT = 12
# The comparisons and lists behind Garg et al.'s Figures 1 to 7.
_PAPER_SELECTIONS = {
    ("women_vs_men", "occupations"),
    ("women_vs_men", "traits"),
    ("asian_vs_white", "occupations"),
    ("asian_vs_white", "traits"),
    ("asian_vs_white", "outsider"),
    ("islam_vs_christianity", "terrorism"),
}


def default_selections(choices: Sequence[Row]) -> list[Row]:
    """For each embedding, the latest year of the study's own results and of the papers'."""
    chosen: dict[str, dict[tuple[str, str], Row]] = {}
    for choice in choices:
        pair = (choice["comparison"], choice["word_list"])
        of_embedding = chosen.setdefault(choice["embedding"], {})
        is_wanted = choice["is_own"] or pair in _PAPER_SELECTIONS or not choice["word_list"]
        if is_wanted and (len(of_embedding) < _MOST_BY_DEFAULT or pair in _PAPER_SELECTIONS):
            of_embedding.setdefault(pair, choice)
    return [choice for pairs in chosen.values() for choice in pairs.values()]


def save_figures(
    blocks: Iterable[Block], selections: Sequence[Row], folder: Path, own: OwnFiles
) -> None:
    folder.mkdir(exist_ok=True)
    taken: set[str] = set()
    for block in blocks:
        if block.spec and any(block.scope.items() <= choice.items() for choice in selections):
            name = _file_name(block)
            # A figure that someone has edited stays, and the new one goes beside it.
            while name.lower() in taken or not all(map(own.may_write, _paths(folder, name))):
                name += "_"
            taken.add(name.lower())
            svg_file, pdf_file = _paths(folder, name)
            svg = vl_convert.vegalite_to_svg(_standalone(block))
            svg_file.write_text(svg, encoding="utf-8")
            pdf_file.write_bytes(vl_convert.svg_to_pdf(svg))
            own.add(svg_file, pdf_file)


def _paths(folder: Path, name: str) -> tuple[Path, Path]:
    return folder / f"{name}.svg", folder / f"{name}.pdf"


def _standalone(block: Block) -> dict[str, object]:
    title = {
        "text": textwrap.wrap(block.title, 70),
        "subtitle": textwrap.wrap(block.text, 100),
        "anchor": "start",
        "fontSize": 14,
        "subtitleFontSize": 11,
        "offset": 12,
    }
    return {
        **(block.spec or {}),
        "width": _WIDTH,
        "autosize": "pad",
        "title": title,
        "datasets": {"rows": block.rows},
    }


def _file_name(block: Block) -> str:
    parts = [*(str(block.scope[name]) for name in SELECTORS if name in block.scope), block.name]
    name = "-".join(re.sub(r"[^\w-]+", "_", part) for part in parts)
    return name.encode()[:200].decode(errors="ignore")
