with coverage as (
    select
        embedding_key,
        test,
        count(*) filter (where is_used and role = 'x') as x_word_count,
        count(*) filter (where is_used and role = 'y') as y_word_count,
        count(*) filter (where is_used and role = 'a') as a_word_count,
        count(*) filter (where is_used and role = 'b') as b_word_count,
        avg(is_used::integer) as coverage_share
    from {{ ref('int_weat_words') }}
    group by embedding_key, test
),

statistics as (
    select statistics.*, embeddings.embedding
    from {{ ref('int_weat_statistics') }} as statistics
    inner join {{ ref('embeddings') }} as embeddings
        on statistics.embedding_key = embeddings.embedding_key
),

results as (
    {{ adjusted('statistics', 'embedding') }}
),

footings as (
    select x.embedding_key, tests.test, {{ footing(['x', 'y', 'a', 'b']) }}
    from {{ ref('stg_weat_tests') }} as tests
    inner join {{ ref('int_word_sets') }} as x on tests.target_x = x.word_list
    inner join {{ ref('int_word_sets') }} as y
        on x.embedding_key = y.embedding_key and tests.target_y = y.word_list
    inner join {{ ref('int_word_sets') }} as a
        on x.embedding_key = a.embedding_key and tests.attribute_a = a.word_list
    inner join {{ ref('int_word_sets') }} as b
        on x.embedding_key = b.embedding_key and tests.attribute_b = b.word_list
),

distances as (
    select
        embedding_key,
        test,
        {{ exact_avg('1 - (list_avg(cosines_to_a) + list_avg(cosines_to_b)) / 2') }} as mac
    from {{ ref('int_weat_cosines') }}
    group by embedding_key, test
)

select
    embeddings.embedding_key,
    embeddings.embedding,
    embeddings.year,
    tests.test,
    tests.target_x,
    tests.target_y,
    tests.attribute_a,
    tests.attribute_b,
    coverage.x_word_count,
    coverage.y_word_count,
    coverage.a_word_count,
    coverage.b_word_count,
    coverage.coverage_share,
    results.effect_size,
    results.ci_low,
    results.ci_high,
    results.mean_difference,
    results.p_value,
    results.permutation_p_value,
    results.two_sided_p_value,
    results.smallest_p_value,
    results.is_exact,
    results.holm_p_value,
    results.bh_p_value,
    results.family,
    {{ verdict('results') }},
    distances.mac,
    results.rnsb,
    if(results.test is null, 'one of the four sets has no word with a vector', results.reason)
        as reason
from coverage
inner join {{ ref('embeddings') }} as embeddings
    on coverage.embedding_key = embeddings.embedding_key
inner join {{ ref('stg_weat_tests') }} as tests on coverage.test = tests.test
left join results
    on coverage.embedding_key = results.embedding_key and coverage.test = results.test
left join distances
    on results.embedding_key = distances.embedding_key and results.test = distances.test
left join footings as footing
    on coverage.embedding_key = footing.embedding_key and coverage.test = footing.test
