{#
One row for each computed value of a kind that the papers print. For each mart, `findings` has its
year, comparison, subject and detail, and the columns that are printed.
#}
{% macro computed_findings() -%}
    {% set findings = [
        ('regressions', ref('regressions'), 'year', 'comparison', 'word_list',
            "benchmark || ' ' || model", 'observation_count r_squared slope ols_p_value intercept'),
        ('regression_consistency', ref('regression_consistency'), 'year', 'comparison', 'word_list',
            'benchmark', 'own_mean_squared_error pooled_mean_squared_error'),
        ('residual_correlations', ref('residual_correlations'), 'year', 'comparison', 'word_list',
            'benchmark', 'benchmark_r_squared published_variant_r'),
        ('phase_shifts', ref('phase_shifts'), 'null', 'comparison', 'word_list',
            "from_year || '-' || to_year", 'ks_statistic ks_p_value'),
        ('trends', ref('trends'), 'null', 'comparison', 'word_list',
            "from_year || '-' || to_year",
            'observation_count r_squared slope_per_decade ols_p_value'),
        ('measure_agreement', ref('measure_agreement'), 'year', 'comparison', 'word_list',
            'null', 'pearson_r'),
        ('weat_results', ref('weat_results'), 'year', 'null', 'null', 'test', 'effect_size'),
        ('lexicon_scores', ref('int_lexicon_results'), 'year', 'comparison', 'lexicon',
            'null', 'scored_count kept_count'),
        ('category_counts', ref('category_counts'), 'year', 'comparison', 'lexicon',
            "feature || ' ' || category", 'kept_word_count'),
        ('category_means', ref('category_means'), 'year', 'comparison', 'lexicon',
            "if(measure = 'scaled_odds_ratio', feature || ' ' || category, measure)", 'mean_score'),
    ] %}

    {% for mart, relation, year, comparison, subject, detail, quantities in findings %}
        {{ '' if loop.first else 'union all' }} select
            '{{ mart }}' as mart,
            embedding,
            ({{ year }})::integer as year,
            ({{ comparison }})::varchar as comparison,
            ({{ subject }})::varchar as subject,
            ({{ detail }})::varchar as detail,
            unnest({{ quantities.split() }}) as quantity,
            unnest([{{ quantities.split() | join(', ') }}]::double[]) as value
        from {{ relation }}
    {% endfor %}
{%- endmacro %}
