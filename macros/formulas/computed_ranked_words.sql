{# One row for each ranked word of a kind that the papers tabulate. #}
{% macro computed_ranked_words() -%}
select
    'top_words' as mart,
    embedding,
    year,
    comparison,
    word_list as subject,
    group_list,
    rank,
    word
from {{ ref('top_words') }}
union all
select
    'group_word_bias' as mart,
    embedding,
    year,
    group_set as comparison,
    word_list as subject,
    group_list,
    rank,
    word
from {{ ref('group_word_bias') }}
where rank <= 10
union all
select
    'regression_residuals' as mart,
    residuals.embedding,
    residuals.year,
    residuals.comparison,
    residuals.word_list as subject,
    unnest([comparisons.focal, comparisons.reference]) as group_list,
    unnest([residuals.focal_rank, residuals.reference_rank]) as rank,
    residuals.word
from {{ ref('regression_residuals') }} as residuals
inner join {{ ref('comparisons') }} as comparisons on residuals.comparison = comparisons.comparison
where residuals.benchmark = 'census' and residuals.model = 'simple'
union all
select
    'lexicon_extremes' as mart,
    embedding,
    year,
    comparison,
    lexicon as subject,
    group_list,
    rank,
    word
from {{ ref('lexicon_extremes') }}
where measure = 'scaled_odds_ratio'
{%- endmacro %}
