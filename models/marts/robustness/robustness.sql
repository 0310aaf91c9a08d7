{% set level = setting('significance_level') %}

with judged as (
    select results.*, {{ verdict('results') }}
    from {{ ref('list_bias') }} as results
    left join lateral (
        {{ list_footing(
            ref('int_list_footings'),
            'results', 'results.year', 'results.year', 'results.word_count'
        ) }}
    ) as footing on true
),

named as (
    select
        judged.*,
        lists.label as subject,
        lists.word_count as listed_count,
        coalesce(baselines.label, 'ordinary words') as others,
        {{ named_sides('judged', 'comparisons.focal_label', 'comparisons.reference_label') }}
    from judged
    inner join {{ ref('comparisons') }} as comparisons on judged.comparison = comparisons.comparison
    inner join {{ ref('word_lists') }} as lists on judged.word_list = lists.word_list
    left join {{ ref('word_lists') }} as baselines on comparisons.baseline = baselines.word_list
)

select
    named.embedding_key,
    named.embedding,
    named.year,
    named.comparison,
    named.word_list,
    named.verdict,
    named.caveat,
    named.mean_bias,
    named.excess_bias,
    named.effect_size,
    named.p_value,
    named.closer_to,
    named.word_count / nullif(named.listed_count, 0) as list_coverage_share,
    least(groups.focal_coverage_share, groups.reference_coverage_share) as group_coverage_share,
    named.p_value < {{ level }} as is_distinct_from_zero,
    named.holm_p_value < {{ level }} as is_distinct_after_holm,
    word_checks.lowest_excess_bias * named.excess_bias > 0
    and word_checks.highest_excess_bias * named.excess_bias > 0 as is_sign_stable,
    word_checks.most_influential_word,
    frequency.is_beyond_null as is_beyond_frequency_null,
    groups.frequency_source,
    {{ list_summary('named') }} as summary,
    {{ result_key(
        'named.embedding', 'named.year', 'named.comparison', 'named.word_list'
    ) }} as result_key
from named
inner join {{ ref('group_checks') }} as groups
    on {{ same_keys('named', 'groups', 'embedding_key, comparison') }}
left join {{ ref('word_list_checks') }} as word_checks
    on {{ same_keys('named', 'word_checks', 'embedding_key, comparison, word_list') }}
left join {{ ref('frequency_checks') }} as frequency
    on {{ same_keys('named', 'frequency', 'embedding_key, comparison, word_list') }}
