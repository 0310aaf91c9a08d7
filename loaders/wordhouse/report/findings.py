"""The report's opening: each result in a few sentences."""

from collections.abc import Iterator

from wordhouse.report.blocks import SELECTORS, Block, Marts, p_text, place_of, scope_of


def findings(marts: Marts) -> Iterator[Block]:
    for write in (_bias, _benchmarks, _trends, _changing_groups, _shifts, _lexicons):
        for key, text in write(marts):
            yield Block("findings", scope_of(key), text=text)


def _bias(marts: Marts) -> Iterator[tuple[dict, str]]:
    for row in marts.rows(
        "from robustness join list_bias using (embedding_key, comparison, word_list)"
    ):
        text = f"{marts.list_label(row)} in {place_of(row)}"
        if row["mean_bias"] is not None:
            text += f" have a mean bias of {row['mean_bias']:+.3f} over {row['word_count']} words"
        if row["ci_low"] is not None:
            text += f" (95% interval {row['ci_low']:+.3f} to {row['ci_high']:+.3f})"
        yield row, f"{text}. {row['summary']}"


def _benchmarks(marts: Marts) -> Iterator[tuple[dict, str]]:
    query = """from regressions where model = 'simple' and p_value is not null
        and not ends_with(benchmark, '_logit') order by observation_count desc, benchmark"""
    for key, rows in marts.groups(query, *SELECTORS):
        for row in rows:
            name = marts.benchmarks[row["benchmark"]]["label"]
            dated = f" of {row['benchmark_year']}" if row["benchmark_year"] else ""
            verb = "rises with" if row["slope"] > 0 else "falls with"
            verb = verb if row["p_value"] < 0.05 else "does not clearly follow"
            yield (
                key,
                (
                    f"A word's bias {verb} the benchmark “{name}”{dated} "
                    f"(r² = {row['r_squared']:.2f}, "
                    f"{row['observation_count']} words, {p_text(row['p_value'])})."
                ),
            )


def _trends(marts: Marts) -> Iterator[tuple[dict, str]]:
    query = "from trends where p_value is not null order by first_year, last_year desc"
    for row in marts.rows(query):
        focal, reference = marts.sides(row)
        moved = f"moved toward {focal if row['slope_per_decade'] > 0 else reference}"
        yield (
            row,
            (
                f"From {row['first_year']} to {row['last_year']} the list "
                f"{moved if row['p_value'] < 0.05 else 'shows no clear trend'} "
                f"({row['slope_per_decade']:+.4f} a decade, {p_text(row['p_value'])})."
            ),
        )


def _changing_groups(marts: Marts) -> Iterator[tuple[dict, str]]:
    for row in marts.rows("""
        select embedding, comparison, min(focal_word_count) as a, max(focal_word_count) as b,
            min(reference_word_count) as c, max(reference_word_count) as d
        from group_checks group by all having a < b or c < d
    """):
        text = (
            "The groups differ between years, with {a} to {b} and {c} to {d} words found. That "
            "alone moves the scores; the trend tests allow for it, and the charts do not."
        )
        yield row, text.format(**row)


def _shifts(marts: Marts) -> Iterator[tuple[dict, str]]:
    for row in marts.rows("from phase_shifts where holm_p_value < 0.05 order by from_year"):
        yield (
            row,
            (
                f"The words' scores changed more from {row['from_year']} to {row['to_year']} than "
                f"between other years ({p_text(row['holm_p_value'])} after Holm's adjustment)."
            ),
        )


def _lexicons(marts: Marts) -> Iterator[tuple[dict, str]]:
    for row in marts.rows("""
        select distinct embedding, year, comparison, lexicon, reason from category_means
        where measure = 'scaled_odds_ratio' and reason like 'the odds ratio%' order by all
    """):
        yield row, f"In the lexicon {row['lexicon']}, {row['reason']}."
    for row in marts.rows("""
        with ends as (
            select embedding_key, comparison, lexicon, measure, feature,
                arg_max(category, mean_score) as highest, arg_min(category, mean_score) as lowest
            from category_means where is_compared group by all
        )
        from category_tests
        left join ends using (embedding_key, comparison, lexicon, measure, feature)
        where test in ('welch_anova', 'pearson') and p_value is not null
        qualify row_number() over (
            partition by embedding_key, comparison, lexicon, feature order by measure
        ) = 1
        order by lexicon, feature
    """):
        focal, reference = marts.sides(row)
        feature = row["feature"].replace("_", " ")
        if row["p_value"] >= 0.05:
            text = f"Words' {feature} is not clearly associated with either group"
        elif row["test"] == "pearson":
            side = focal if row["statistic"] > 0 else reference
            text = f"Words higher in {feature} lean toward {side}"
        else:
            text = (
                f"By {feature}, “{row['highest']}” words lean furthest toward {focal} and "
                f"“{row['lowest']}” words toward {reference}"
            )
        size = f"{'r' if row['test'] == 'pearson' else 'η²'} = {row['effect_size']:.3f}"
        yield row, f"{text} ({size}, {row['word_count']:,} words, {p_text(row['p_value'])})."
