"""Puts the blocks into one page that needs no network."""

from collections.abc import Sequence
from pathlib import Path

import jinja2
import vl_convert

from wordhouse.report.blocks import Block, Marts, Row

_HERE = Path(__file__).parent
_EXPORTS = "window.vegaEmbed = vegaEmbed;"
_SECTIONS = {
    "findings": "Findings",
    "benchmarks": "Bias against outside data",
    "time": "Over time",
    "words": "Top words",
    "lexicons": "Kinds of words",
    "weat": "Association tests",
    "robustness": "Robustness",
    "coverage": "Word coverage",
    "replication": "Replication",
    "methods": "Methods",
}


def choices(marts: Marts) -> list[Row]:
    """Every selection that has a result. The study's own come first, then the paper's main ones."""
    return marts.rows("""
        with results as (
            select distinct embedding, comparison, word_list, year, mean_bias is null as is_empty
            from list_bias
            union
            select embedding, comparison, null, year, false from category_means
            anti join list_bias using (embedding, comparison)
        )
        select embedding, comparison, word_list, year, is_empty,
            comparisons.label as comparison_label, word_lists.label as word_list_label,
            'the study' in (comparisons.source, coalesce(word_lists.source, '')) as is_own
        from results inner join comparisons using (comparison)
        left join word_lists using (word_list)
        union all by name
        select embedding, year, true as is_empty, false as is_own
        from embeddings anti join results using (embedding)
        order by embedding, is_empty, is_own desc, comparison != 'women_vs_men', comparison,
            word_list != 'occupations', word_list, year desc
    """)


def render_page(title: str, blocks: Sequence[Block], selections: list[Row]) -> str:
    specs = {id(block.spec): block.spec for block in blocks if block.spec}
    index = {key: place for place, key in enumerate(specs)}
    data = {
        "choices": selections,
        "specs": list(specs.values()),
        "blocks": [
            {
                "section": block.section,
                "scope": block.scope,
                "title": block.title,
                "text": block.text,
                "is_folded": block.is_folded,
                "spec": index.get(id(block.spec)),
                "columns": list(block.rows[0]) if block.rows else [],
                "rows": [[_rounded(value) for value in row.values()] for row in block.rows],
            }
            for block in blocks
        ],
    }
    pages = jinja2.Environment(loader=jinja2.FileSystemLoader(_HERE), autoescape=True)
    pages.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
    return pages.get_template("page.html").render(
        title=title, sections=_SECTIONS, data=data, vega=vl_convert.javascript_bundle(_EXPORTS)
    )


def _rounded(value: object) -> object:
    return float(f"{value:.5g}") if isinstance(value, float) else value
