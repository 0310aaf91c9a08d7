"""Vega-Lite specifications, one for each kind of figure. The page and the files share them."""

from functools import cache
from typing import Any

import altair as alt

Spec = dict[str, Any]

# From Okabe and Ito's palette, which colour-blind readers can tell apart.
BLUE, ORANGE, GREY = "#0072B2", "#D55E00", "#555555"
_ROWS = alt.Chart(alt.NamedData("rows"))


def _spec(*layers: Any, height: int = 300, **scales: Any) -> Spec:
    chart = alt.layer(*layers).resolve_scale(**scales)
    styled = (
        chart.properties(width="container", height=height, autosize="fit-x")
        .configure(font="sans-serif", background="white")
        .configure_view(stroke=None)
        .configure_axis(gridColor="#eeeeee", labelFontSize=11, titleFontWeight="normal")
        .configure_legend(orient="bottom", labelFontSize=11, titleFontWeight="normal")
    )
    return styled.to_dict(validate=False)


def _bias_title(focal: str, reference: str) -> str:
    return f"← {reference}   ·   {focal} →"


def _tips(*fields: str) -> list[alt.Tooltip]:
    return [
        alt.Tooltip(
            field, title=field[:-2].replace("_", " "), format=".4~g" if "Q" in field else ""
        )
        for field in fields
    ]


def _zero(axis: str) -> alt.Chart:
    return _ROWS.transform_sample(1).mark_rule(color=GREY).encode(**{axis: alt.datum(0)})


def _years() -> alt.X:
    return (
        alt.X("year:Q")
        .title(None)
        .scale(zero=False, nice=False)
        .axis(format="d", tickMinStep=1, tickCount=8)
    )


@cache
def scatter(benchmark: str, focal: str, reference: str) -> Spec:
    base = _ROWS.encode(alt.X("value:Q").title(benchmark).scale(zero=False, nice=False, padding=28))
    y = alt.Y("bias:Q").title(_bias_title(focal, reference)).scale(zero=False, padding=12)
    return _spec(
        base.mark_area(color=BLUE, opacity=0.15).encode(
            alt.Y("low:Q").title(_bias_title(focal, reference)), alt.Y2("high:Q")
        ),
        base.mark_line(color=BLUE).encode(y="fitted:Q"),
        base.mark_circle(color=BLUE, size=36, opacity=0.7).encode(
            y, tooltip=_tips("word:N", "year:N", "value:Q", "bias:Q")
        ),
        base.transform_filter("datum.is_labelled")
        .mark_text(dy=-8, fontSize=11, color="#222222")
        .encode(y, text="word:N"),
        height=360,
    )


def _band(focal: str, reference: str, low: str, high: str, opacity: float) -> alt.Chart:
    return _ROWS.mark_area(color=BLUE, opacity=opacity).encode(
        _years(),
        alt.Y(f"{low}:Q").title(_bias_title(focal, reference)).scale(zero=False),
        alt.Y2(f"{high}:Q"),
    )


def _bias_line() -> alt.Chart:
    return _ROWS.mark_line(color=BLUE, point={"color": BLUE}).encode(
        _years(), y="mean_bias:Q", tooltip=_tips("year:N", "mean_bias:Q", "word_count:N")
    )


@cache
def bias_over_time(focal: str, reference: str) -> Spec:
    return _spec(
        _band(focal, reference, "ci_low", "ci_high", 0.12),
        _band(focal, reference, "target_ci_low", "target_ci_high", 0.25),
        _ROWS.mark_line(color=GREY, strokeDash=[6, 4]).encode(
            _years(), y="baseline_bias:Q", tooltip=_tips("year:N", "baseline_bias:Q")
        ),
        _bias_line(),
    )


@cache
def bias_beside_benchmark(benchmark: str, focal: str, reference: str) -> Spec:
    y = alt.Y("benchmark_ci_low:Q").title(benchmark).scale(zero=False)
    outside = alt.layer(
        _ROWS.mark_area(color=ORANGE, opacity=0.12).encode(
            _years(), y.axis(titleColor=ORANGE, grid=False), alt.Y2("benchmark_ci_high:Q")
        ),
        _ROWS.mark_line(
            color=ORANGE, strokeDash=[6, 4], point={"color": ORANGE, "shape": "square"}
        ).encode(_years(), y="mean_benchmark:Q", tooltip=_tips("year:N", "mean_benchmark:Q")),
    )
    bias = _band(focal, reference, "target_ci_low", "target_ci_high", 0.2) + _bias_line()
    return _spec(bias, outside, y="independent")


@cache
def lines_by_year(title: str) -> Spec:
    return _spec(
        _ROWS.mark_line(point=True).encode(
            _years(),
            alt.Y("value:Q").title(title),
            alt.Color("group:N").title(None).scale(range=[BLUE, ORANGE]),
            alt.StrokeDash("group:N").title(None),
            tooltip=_tips("group:N", "year:N", "value:Q"),
        ),
        height=180,
    )


@cache
def heat_map(has_numbers: bool) -> Spec:
    cells = _ROWS.encode(
        alt.X("year_a:O").title(None).axis(labelOverlap=True),
        alt.Y("year_b:O").title(None).axis(labelOverlap=True),
    )
    layers = [
        cells.mark_rect().encode(
            alt.Color("r:Q").title("Correlation").scale(scheme="viridis"),
            tooltip=_tips("year_a:N", "year_b:N", "r:Q"),
        )
    ]
    if has_numbers:
        is_light = "datum.r > (datum.lowest + 1) / 2"
        layers.append(
            cells.transform_joinaggregate(lowest="min(r)")
            .mark_text(fontSize=10)
            .encode(
                alt.Text("r:Q").format(".2f"),
                color=alt.condition(is_light, alt.value("black"), alt.value("white")),
            )
        )
    shifts = _ROWS.transform_filter("datum.is_shift").mark_rule(color=ORANGE, strokeWidth=4)
    layers += [
        shifts.encode(alt.X("year_a:O", bandPosition=1)),
        shifts.encode(alt.Y("year_a:O", bandPosition=1)),
    ]
    return _spec(*layers, height=340)


@cache
def top_words(focal: str, reference: str, count: int) -> Spec:
    bars = _ROWS.mark_bar().encode(
        alt.X("score:Q").title(_bias_title(focal, reference)).axis(tickCount=5),
        alt.Y("word:N").title(None).sort(field="score", op="max", order="descending"),
        color=alt.condition("datum.score > 0", alt.value(BLUE), alt.value(ORANGE)),
        tooltip=_tips("word:N", "score:Q"),
    )
    return _spec(bars, _zero("x"), height=17 * count)


@cache
def distributions(focal: str, reference: str, count: int) -> Spec:
    base = _ROWS.encode(alt.Y("category:N").title(None).sort(field="mean", op="max"))
    means = base.transform_filter("datum.is_first")
    return _spec(
        base.mark_bar(color=BLUE, opacity=0.45, orient="horizontal").encode(
            alt.X("bin_low:Q").title(_bias_title(focal, reference)).axis(tickCount=5),
            alt.X2("bin_high:Q"),
            alt.Size("share:Q").scale(range=[0.5, 34]).legend(None),
        ),
        means.mark_rule(color="black").encode(x="lower_quartile:Q", x2="upper_quartile:Q"),
        means.mark_point(color=ORANGE, filled=True, size=70, opacity=1, shape="diamond").encode(
            x="mean:Q", tooltip=_tips("category:N", "word_count:N", "mean:Q")
        ),
        height=38 * count,
    )


@cache
def effect_sizes(count: int) -> Spec:
    base = _ROWS.encode(alt.Y("test:N").title(None).sort(None).axis(labelLimit=170))
    return _spec(
        _zero("x"),
        base.mark_rule(color=BLUE, strokeWidth=2).encode(
            alt.X("ci_low:Q").title("Effect size"), alt.X2("ci_high:Q")
        ),
        base.mark_point(color=BLUE, filled=True, size=70, opacity=1).encode(
            x="effect_size:Q", tooltip=_tips("test:N", "effect_size:Q", "p:Q")
        ),
        height=24 * count,
    )
