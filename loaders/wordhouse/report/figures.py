"""The report's figures: for each kind, the rows that it draws and the words around it."""

from collections.abc import Iterator

import numpy as np

from wordhouse.report import charts
from wordhouse.report.blocks import SELECTORS, Block, Marts, Row, p_text, place_of, scope_of

_SERIES = ("embedding", "comparison", "word_list")
_MOST_LABELS = 24
_MOST_CATEGORIES = 30


def figures(marts: Marts) -> Iterator[Block]:
    for draw in (_scatters, _top_words, _over_time, _beside_benchmark, _heat_maps, _quality):
        yield from draw(marts)
    yield from _distributions(marts)
    yield from _extremes(marts)
    yield from _weat(marts)


def _figure(
    section: str, name: str, key: Row, title: str, text: str, rows: list[Row], spec: charts.Spec
) -> Block:
    is_folded = key.get("model", "simple") != "simple" or key.get("benchmark", "").endswith(
        "_logit"
    )
    return Block(
        section, scope_of(key), f"{title}: {place_of(key)}", text, rows, spec, name, is_folded
    )


def _benchmark_title(marts: Marts, key: Row) -> str:
    benchmark = marts.benchmarks[key["benchmark"]]
    is_difference = benchmark["is_census"] and not key["benchmark"].endswith("_logit")
    return benchmark["label"] + (": {} minus {}, %".format(*marts.sides(key)) * is_difference)


def _scatters(marts: Marts) -> Iterator[Block]:
    fit = (*SELECTORS, "benchmark", "model", "benchmark_year", "r_squared", "p_value")
    query = f"""
        select {", ".join(f"fits.{name}" for name in fit)}, word, word_year as at,
            benchmark_value as value, bias, fitted, fitted_ci_low as low, fitted_ci_high as high
        from regressions as fits inner join regression_residuals as points
            on {" and ".join(f"fits.{n} is not distinct from points.{n}" for n in fit[:6])}
        where fits.model = 'simple'
            or fits.model in ('pooled', 'change') and not ends_with(fits.benchmark, '_logit')
        order by fits.model desc, observation_count desc, fits.benchmark, abs(residual) desc, word
    """
    kinds = {"simple": "", "pooled": ", all years", "change": ", change from first year to last"}
    for key, rows in marts.groups(query, *fit):
        for row, is_labelled in zip(rows, _labelled(rows), strict=True):
            row.update(year=row.pop("at"), is_labelled=is_labelled)
        dated = f" {key['benchmark_year']}" if key["benchmark_year"] else ""
        name = marts.benchmarks[key["benchmark"]]["label"]
        yield _figure(
            "benchmarks",
            f"scatter-{key['benchmark']}-{key['model']}",
            key,
            f"{marts.list_label(key)} against {name}{dated}{kinds[key['model']]}",
            f"Bias is the relative norm distance. r² = {key['r_squared']:.3f}, n = {len(rows)}"
            + ("" if key["p_value"] is None else f", {p_text(key['p_value'])}")
            + ". The band is the line's 95% interval, with the groups as given.",
            rows,
            charts.scatter(_benchmark_title(marts, key), *marts.sides(key)),
        )


def _labelled(rows: list[Row]) -> list[bool]:
    """The points to name: those furthest from the line, as far as their names fit on a phone."""
    points = np.array([(row["value"], row["bias"]) for row in rows])
    places = (points - points.min(axis=0)) / np.ptp(points, axis=0)
    named: dict[int, float] = {}
    for index, (x, y) in enumerate(places):
        half_width = 0.013 * len(rows[index]["word"].encode())
        if len(named) < _MOST_LABELS and all(
            abs(y - places[other, 1]) > 0.045 or abs(x - places[other, 0]) > half_width + reach
            for other, reach in named.items()
        ):
            named[index] = half_width
    return [index in named for index in range(len(rows))]


def _top_words(marts: Marts) -> Iterator[Block]:
    query = f"""select distinct {", ".join(SELECTORS)}, word, excess_bias is not null as is_excess,
            coalesce(excess_bias, relative_norm_distance) as score
        from top_words order by all"""
    for key, rows in marts.groups(query, *SELECTORS, "is_excess"):
        title = f"{marts.list_label(key)} at either end"
        text = f"{_against(marts, key, 'Relative norm distance')} Single words are noisy."
        spec = charts.top_words(*marts.sides(key), len(rows))
        yield _figure("words", "top-words", key, title, text, rows, spec)


def _against(marts: Marts, key: Row, quantity: str) -> str:
    if key["is_excess"]:
        return f"{quantity}, minus that of {marts.baseline_label(key)} of like frequency."
    return f"{quantity}. There are too few ordinary words to show where neutral lies."


def _over_time(marts: Marts) -> Iterator[Block]:
    query = """
        select embedding, comparison, word_list, year, word_count, mean_bias, ci_low, ci_high,
            target_ci_low, target_ci_high, baseline_bias
        from list_bias semi join (from embedding_series where is_series) using (embedding)
        where mean_bias is not null order by year
    """
    for key, rows in marts.groups(query, *_SERIES):
        text = (
            "Mean relative norm distance of the words that every year has. The pale band is the "
            "95% interval over group and target words; the darker one is over target words alone. "
            f"The dashed line is that of {marts.baseline_label(key)} of like frequency."
        )
        title, spec = f"{marts.list_label(key)} over time", charts.bias_over_time(*marts.sides(key))
        yield _figure("time", "over-time", key, title, text, rows, spec)


def _beside_benchmark(marts: Marts) -> Iterator[Block]:
    query = """
        select embedding, comparison, word_list, benchmark, year, word_count,
            benchmarked_mean_bias as mean_bias,
            target_ci_low, target_ci_high, mean_benchmark, benchmark_ci_low, benchmark_ci_high
        from benchmark_trends where benchmarked_mean_bias is not null order by benchmark, year
    """
    text = (
        "Mean bias (solid, left axis) and mean benchmark (dashed, right axis), each on its own "
        "scale, with 95% intervals over the words that have both in every year."
    )
    for key, rows in marts.groups(query, *_SERIES, "benchmark"):
        if len(rows) > 1:
            title = f"{marts.list_label(key)} beside {marts.benchmarks[key['benchmark']]['label']}"
            spec = charts.bias_beside_benchmark(_benchmark_title(marts, key), *marts.sides(key))
            yield _figure("time", f"beside-{key['benchmark']}", key, title, text, rows, spec)


def _heat_maps(marts: Marts) -> Iterator[Block]:
    query = """
        select embedding, comparison, word_list, year_a, year_b, round(cells.pearson_r, 3) as r,
            coalesce(year_a = year_b and verdict = 'associated', false) as is_shift
        from year_correlations as cells
        left join (select *, from_year as year_a from phase_shifts)
            using (embedding, comparison, word_list, year_a)
        where cells.pearson_r is not null order by all
    """
    text = (
        "Correlation of the words' scores between years. Orange lines mark a step that is larger "
        "than the others, and larger for this list than for ordinary words."
    )
    for key, rows in marts.groups(query, *_SERIES):
        title = f"{marts.list_label(key)}, year against year"
        yield _figure("time", "years", key, title, text, rows, charts.heat_map(len(rows) <= 100))


def _quality(marts: Marts) -> Iterator[Block]:
    for column, title in (("mean_corpus_count", "Mean count"), ("mean_variance", "Mean variance")):
        query = f"""
            select embedding, comparison, year, word_lists.label as group, {column} as value
            from list_quality inner join word_lists using (word_list)
            inner join comparisons on word_list in (focal, reference)
            semi join (from embedding_series where is_series) using (embedding)
            where {column} is not null order by all
        """
        text = "A trend in bias is suspect if it mirrors a change in one group here."
        for key, rows in marts.groups(query, "embedding", "comparison"):
            spec = charts.lines_by_year(title)
            yield _figure(
                "robustness", column, key, f"{title} of the group words", text, rows, spec
            )


def _usable_measure(table: str) -> str:
    """The odds ratio where it has a meaning, and otherwise the difference."""
    return f"""(from {table}
        qualify measure = min(measure) over (partition by embedding_key, comparison, lexicon))"""


def _distributions(marts: Marts) -> Iterator[Block]:
    keys = ("embedding", "year", "comparison", "lexicon", "measure", "feature")
    query = f"""
        select {", ".join(f"means.{name}" for name in keys)}, category, bin_low, bin_high,
            word_share as share, mean_score as mean, lower_quartile, upper_quartile,
            means.word_count,
            bin = min(bin) over (partition by embedding_key, comparison, lexicon, feature, category)
                as is_first
        from {_usable_measure("category_distributions")} inner join category_means as means
            using (embedding_key, comparison, lexicon, measure, feature, category)
        where is_compared order by lexicon, feature, category, bin
    """
    for key, rows in marts.groups(query, *keys):
        if (count := sum(row["is_first"] for row in rows)) <= _MOST_CATEGORIES:
            yield _figure(
                "lexicons",
                f"{key['lexicon']}-{key['feature']}",
                key,
                f"Words of {key['lexicon']} by {key['feature'].replace('_', ' ')}",
                f"The {key['measure'].replace('_', ' ')}: its distribution, middle half (line) and "
                "mean (diamond).",
                rows,
                charts.distributions(*marts.sides(key), count),
            )


def _extremes(marts: Marts) -> Iterator[Block]:
    keys = ("embedding", "year", "comparison", "lexicon", "measure")
    query = f"""select distinct {", ".join(keys)}, word, score
        from {_usable_measure("lexicon_extremes")} order by all"""
    for key, rows in marts.groups(query, *keys):
        title, text = f"Words of {key['lexicon']} at either end", key["measure"].replace("_", " ")
        spec = charts.top_words(*marts.sides(key), len(rows))
        yield _figure("lexicons", f"{key['lexicon']}-ends", key, title, f"The {text}.", rows, spec)


def _weat(marts: Marts) -> Iterator[Block]:
    query = """
        select embedding, year, replace(test, '_', ' ') as test, effect_size, ci_low, ci_high,
            p_value as p
        from weat_results where effect_size is not null order by effect_size desc
    """
    text = "With 95% intervals over all four word sets. Check each test's coverage in the table."
    for key, rows in marts.groups(query, "embedding", "year"):
        yield _figure(
            "weat", "weat", key, "WEAT effect sizes", text, rows, charts.effect_sizes(len(rows))
        )
