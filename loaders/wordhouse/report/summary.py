"""The summary of a build: what was loaded, the main results, and where to find the rest."""

from pathlib import Path

from duckdb import DuckDBPyConnection

from wordhouse.freshness import stale_warning
from wordhouse.paths import PUBLISHED, WAREHOUSE
from wordhouse.report.terminal import table_text

_SHOWN_ROWS = 12
_OWN_LISTS = "Your lists as they were read, and the words that results rest on (see word_coverage)"
_SECTIONS = {
    "Embeddings": """
        select embedding, count(*) as years, max(vocabulary_size) as words,
            max(dimensions) as dimensions
        from embeddings group by all order by all
    """,
    "Lists against ordinary words, yours and the clearest first (see marts.robustness)": """
        with latest as (
            select robustness.*, 'the study' in (lists.source, comparisons.source) as is_own
            from robustness inner join word_lists as lists using (word_list)
            inner join comparisons using (comparison)
            qualify year is not distinct from max(year) over (partition by embedding)
        )
        select embedding_key as embedding, comparison, word_list, verdict, closer_to,
            round(effect_size, 2) as effect_size
        from latest where mean_bias is not null and (is_own or verdict = 'associated')
        order by is_own desc, verdict != 'associated', verdict, p_value,
            embedding_key, comparison, word_list
    """,
    "Bias against a benchmark (each of yours, and the best-covered other one)": """
        select embedding, comparison, word_list, benchmark, observation_count as n,
            round(r_squared, 3) as r_squared, verdict
        from regressions inner join benchmarks using (benchmark)
        where model in ('simple', 'pooled') and r_squared is not null
        qualify row_number() over (
            partition by embedding, if(source = 'the study', benchmark, null)
            order by benchmark != 'census', benchmark != 'census_decennial',
                comparison != 'women_vs_men',
                n desc, benchmark, word_list, comparison, model
        ) = 1
        order by all
    """,
    "Lexicon words scored": """
        select embedding_key as embedding, comparison, lexicon,
            count(similarity_difference) as scored, count(scaled_odds_ratio) as with_odds_ratio
        from lexicon_scores group by all order by scored desc, embedding, comparison, lexicon
    """,
    _OWN_LISTS: """
        with words as (
            select word_list, embedding, word, min(position) as position,
                bool_and(is_used) as is_used
            from word_coverage group by all
        ),

        counted as (
            select word_list, count_if(is_used)::integer as used,
                list(word[:20] order by position)[:3] as starts,
                (list(word[:20] order by position) filter (not is_used))[:3] as unused
            from words group by word_list, embedding
        )

        select word_list, reading as read_as, word_count as listed,
            concat(min(used), ' to ' || nullif(max(used), min(used))) as used,
            array_to_string(min(starts), ', ') as starts,
            array_to_string(first(unused order by counted.used desc, unused), ', ') as unused
        from counted inner join word_lists using (word_list)
        where source = 'the study' group by word_list, reading, word_count order by word_list
    """,
    "Embeddings with under half of any comparison's group words: is `language` right?": """
        select embedding, any_value(language) as language,
            round(100 * max(least(focal_coverage_share, reference_coverage_share))) as best_pct
        from group_checks inner join embedding_series using (embedding)
        group by embedding having best_pct < 50 order by embedding
    """,
    "Against the papers (see marts.replication)": """
        select paper, status, count(*) as statistics from replication
        where paper in (select paper from replication where embedding is not null)
        group by all order by all
    """,
}


def summary(marts: DuckDBPyConnection, folder: Path) -> str:
    parts = [stale_warning(folder)]
    for title, query in _SECTIONS.items():
        result = marts.sql(query)
        if rows := result.fetchall():
            shown = rows if title == _OWN_LISTS else rows[:_SHOWN_ROWS]
            more = f"\n(and {len(rows) - len(shown)} more)" if len(rows) > len(shown) else ""
            parts.append(f"{title}\n{table_text(result.columns, shown)}{more}")
    parts.append(
        f"Warehouse: {folder / WAREHOUSE}\nFor BI tools: {folder / PUBLISHED}\n"
        'Next: wordhouse report, or wordhouse sql "from marts.robustness"'
    )
    return "\n\n".join(filter(None, parts))
