with unadjusted as (
    {{ nested_rows(ref('int_lexicon_statistics'), 'tests') }}
),

results as (
    {{ adjusted('unadjusted', 'embedding, comparison, lexicon, measure, test') }}
),

footings as (
    select focal.embedding_key, comparisons.comparison, {{ footing(['focal', 'reference']) }}
    from {{ ref('comparisons') }} as comparisons
    inner join {{ ref('int_word_sets') }} as focal on comparisons.focal = focal.word_list
    inner join {{ ref('int_word_sets') }} as reference
        on
            focal.embedding_key = reference.embedding_key
            and comparisons.reference = reference.word_list
),

judged as (
    select results.*, {{ verdict('results') }}
    from results
    left join footings as footing
        on {{ same_keys('results', 'footing', 'embedding_key, comparison') }}
)

select
    embedding_key,
    embedding,
    year,
    comparison,
    lexicon,
    measure,
    feature,
    test,
    categories,
    word_count,
    statistic,
    p_value,
    holm_p_value,
    bh_p_value,
    family,
    if(test = 'group_permutation', verdict, null) as verdict,
    if(test = 'group_permutation', caveat, null) as caveat,
    effect_size,
    effect_measure,
    reason
from judged
