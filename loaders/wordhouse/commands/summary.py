"""`wordhouse summary`: what the last build loaded, one result, and where to find the rest."""

from argparse import Namespace

from wordhouse.commands.terminal import print_table
from wordhouse.paths import PUBLISHED, PUBLISHED_MARTS, WAREHOUSE
from wordhouse.warehouse.connect import connect

_SHOWN_ROWS = 12
_SECTIONS = {
    "Embeddings": """
        select embedding, count(*) as years, max(word_count) as words, max(dimensions) as dimensions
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
        order by is_own desc, verdict != 'associated', p_value, embedding_key, comparison, word_list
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
    "Your lists with words not found (see marts.word_coverage)": """
        select embedding, word_list, max(listed_word_count) as listed, min(q.word_count) as found
        from list_quality as q inner join word_lists using (word_list)
        where source = 'the study' and coverage_share < 1 group by all order by all
    """,
    "Against the papers (see marts.replication)": """
        select paper, status, count(*) as statistics from replication
        where paper in (select paper from replication where embedding is not null)
        group by all order by all
    """,
}


def run(_: Namespace) -> None:
    with connect(PUBLISHED_MARTS, read_only=True) as marts:
        for title, query in _SECTIONS.items():
            result = marts.sql(query)
            if rows := result.fetchall():
                print(f"\n{title}")
                print_table(result.columns, rows[:_SHOWN_ROWS])
                if len(rows) > _SHOWN_ROWS:
                    print(f"(and {len(rows) - _SHOWN_ROWS} more)")
    print(f"\nWarehouse: {WAREHOUSE.resolve()}\nFor BI tools: {PUBLISHED.resolve()}")
    print('Next: wordhouse report, or wordhouse sql "from marts.robustness"')
