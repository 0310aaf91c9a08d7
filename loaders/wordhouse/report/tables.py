"""The report's tables, each a query whose column names are its headings."""

from collections.abc import Iterator

from wordhouse.report.blocks import Block, Marts, scope_of

# Section, title, the selectors that it follows, and the query.
_TABLES = (
    (
        "weat",
        "WEAT results",
        ("embedding", "year"),
        """select embedding, year, test as "Test", effect_size as "Effect size",
            replace(verdict, '_', ' ') as "Verdict", p_value as "p", holm_p_value as "Holm p",
            permutation_p_value as "Caliskan's p (one-sided)",
            format('{:.0f}%', 100 * coverage_share) as "Words found",
            coalesce(reason, caveat) as "Note"
        from weat_results order by test""",
    ),
    (
        "robustness",
        "Would each list's result hold up?",
        ("embedding", "comparison", "year"),
        """select embedding, comparison, year, label as "List",
            replace(verdict, '_', ' ') as "Verdict", closer_to as "Leans toward",
            effect_size as "Effect size", excess_bias as "Excess", p_value as "p",
            mean_bias as "Mean bias", caveat as "Caveat"
        from robustness inner join word_lists using (word_list) order by label""",
    ),
    (
        "coverage",
        "Words found",
        ("embedding", "year"),
        """select embedding, year, label as "List",
            count_if(status = 'found') || ' of ' || count(*) as "Found",
            array_to_string(
                (list(word order by position) filter (status != 'found'))[:12], ', '
            ) || if(count_if(status != 'found') > 12, ', …', '') as "Not found, or too rare"
        from word_coverage inner join word_lists using (word_list)
        where role != 'weat' group by embedding, year, label, role order by role, label""",
    ),
    (
        "replication",
        "What the papers print, and what this study can check",
        (),
        """select paper as "Paper", replace(status, '_', ' ') as "Status", count(*) as "Numbers",
            missing_input as "Needs"
        from replication group by all order by all""",
    ),
    (
        "replication",
        "Printed and computed values",
        ("embedding",),
        """select embedding, paper as "Paper", location as "Where", printed_quantity as "What",
            published as "Printed", computed as "Computed", replace(status, '_', ' ') as "Status"
        from replication where computed is not null order by all""",
    ),
    (
        "methods",
        "Input files",
        (),
        """select file_name as "File", replace(kind, '_', ' ') as "Gives", sha256 as "SHA-256"
        from input_files order by all""",
    ),
)


def tables(marts: Marts) -> Iterator[Block]:
    for section, title, keys, query in _TABLES:
        for key, rows in marts.groups(query, *keys):
            yield Block(section, scope_of(key), title, rows=rows)
