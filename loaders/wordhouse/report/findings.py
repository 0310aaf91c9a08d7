"""The report's opening: each result in a few sentences. What a sentence claims follows from the
mart's `verdict` alone."""

from collections.abc import Iterator

from wordhouse.report.blocks import Block, Marts, Row, p_text, place_of, scope_of, sentence_case

_Sentences = Iterator[tuple[Row, str]]
# Below this a step stands out whatever the number of steps, and is worth a word even if ordinary
# words take it too.
_STRIKING_P_VALUE = 0.001


def findings(marts: Marts) -> Iterator[Block]:
    for write in (_bias, _benchmarks, _trends, _changing_groups, _shifts, _odds_ratios, _lexicons):
        for key, text in write(marts):
            yield Block("findings", scope_of(key), text=text)


def _judged(row: Row, topic: str, claim: str, otherwise: str, numbers: str) -> tuple[Row, str]:
    """`claim` and `otherwise` are sentences without their full stop."""
    if row["verdict"] == "not_checked":
        text = f"No verdict on {topic}" + (f": {row['reason']}." if row["reason"] else ".")
    else:
        lead = {"associated": "", "fragile": "A fragile finding: "}.get(row["verdict"])
        sentence = otherwise if lead is None else lead + claim
        text = f"{sentence_case(sentence)} ({numbers}, {p_text(row['p_value'])})."
    return row, " ".join(filter(None, (text, row["caveat"])))


def _bias(marts: Marts) -> _Sentences:
    for row in marts.rows(
        "from robustness join list_bias using (embedding_key, comparison, word_list)"
    ):
        text = f"{place_of(row)}: {row['summary']}"
        if row["excess_ci_low"] is not None:
            text += (
                f" The mean bias of its {row['word_count']} words is {row['mean_bias']:+.3f}, and "
                f"that of {marts.baseline_label(row)} is {row['baseline_bias']:+.3f}. The excess "
                f"is {row['excess_bias']:+.3f} (95% interval {row['excess_ci_low']:+.3f} to "
                f"{row['excess_ci_high']:+.3f}, {p_text(row['p_value'])})."
            )
        yield row, text


def _benchmarks(marts: Marts) -> _Sentences:
    for row in marts.rows("""
        from regressions where model = 'simple' and slope is not null
        and not ends_with(benchmark, '_logit') order by observation_count desc, benchmark
    """):
        name = f"“{marts.benchmarks[row['benchmark']]['label']}”"
        name += f" of {row['benchmark_year']}" if row["benchmark_year"] else ""
        yield _judged(
            row,
            name,
            f"words that are higher in {name} lie further toward {marts.side(row, row['slope'])}",
            f"a word's bias does not clearly follow {name}",
            f"r² = {row['r_squared']:.2f}, {row['observation_count']} words",
        )


def _trends(marts: Marts) -> _Sentences:
    query = "from trends where slope_per_decade is not null order by first_year, last_year desc"
    for row in marts.rows(query):
        span, others = f"from {row['first_year']} to {row['last_year']}", marts.baseline_label(row)
        slope = row["excess_slope_per_decade"] or 0
        yield _judged(
            row,
            f"the trend {span}",
            f"{span} the list moved toward {marts.side(row, slope)}, compared with {others}",
            f"{span} the list shows no clear trend beyond that of {others}",
            f"excess {slope:+.4f} a decade",
        )


def _changing_groups(marts: Marts) -> _Sentences:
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


def _shifts(marts: Marts) -> _Sentences:
    for row in marts.rows(f"""
        from phase_shifts
        where verdict in ('associated', 'fragile')
            or verdict = 'not_clear' and step_p_value < {_STRIKING_P_VALUE}
        order by from_year
    """):
        span, others = f"from {row['from_year']} to {row['to_year']}", marts.baseline_label(row)
        step = f"the words' scores changed more {span} than between other years"
        yield _judged(
            row,
            f"the step {span}",
            f"{step}, and by more than those of {others}",
            f"{step}, but not clearly more than those of {others}",
            f"r = {row['pearson_r']:.2f} between the two years",
        )


def _odds_ratios(marts: Marts) -> _Sentences:
    for row in marts.rows("""
        select distinct embedding, year, comparison, lexicon, reason from category_means
        where measure = 'scaled_odds_ratio' and reason like 'the odds ratio%' order by all
    """):
        yield row, f"In the lexicon {row['lexicon']}, {row['reason']}."


def _lexicons(marts: Marts) -> _Sentences:
    for row in marts.rows("""
        with ends as (
            select embedding_key, comparison, lexicon, measure, feature,
                arg_max(category, mean) as highest, max(mean) as top,
                arg_min(category, mean) as lowest, min(mean) as bottom
            from (select *, coalesce(mean_excess, mean_score) as mean from category_means)
            where is_compared and word_count > 1 group by all
        )
        from category_tests
        left join ends using (embedding_key, comparison, lexicon, measure, feature)
        where test = 'group_permutation' and p_value is not null order by lexicon, feature
    """):
        topic = f"{row['feature'].replace('_', ' ')} in {row['lexicon']}"
        size = f"{row['effect_size']:.3f}, {row['word_count']:,} words"
        if row["categories"] is None:
            side = marts.side(row, row["statistic"])
            claim = f"words that are higher in {topic} lie further toward {side}"
            yield _judged(
                row, topic, claim, f"{topic} goes clearly with neither group", f"r = {size}"
            )
            continue
        # The category that is furthest from the ordinary words is named first, with its own side.
        ends = [(row["highest"], row["top"]), (row["lowest"], row["bottom"])]
        (first, far), (second, near) = sorted(ends, key=lambda end: -abs(end[1]))
        compared = f"by {topic} ({row['categories']})"
        yield _judged(
            row,
            topic,
            f"{compared}, “{first}” words lie further toward {marts.side(row, far)} than "
            f"“{second}” words do, at {far:+.3f} against {near:+.3f}",
            f"{compared}, the categories do not clearly differ in their lean",
            f"η² = {size}",
        )
