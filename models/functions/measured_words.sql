{{ config(
    schema='intermediate',
    parameters=['embedding_name', 'focal_words', 'reference_words', 'target_words']
) }}
{% set vectors = local(source('store', 'vectors')) %}
{% set word_counts = local(source('store', 'word_counts')) %}
{% set baseline_vectors = local(ref('int_baseline_vectors')) %}

with asked as materialized (
    {{ asked_embeddings(local(ref('stg_embeddings')), 'null::integer') }}
),

typed as materialized (
    {{ typed_words('focal', 'focal_words') }}
    union all
    {{ typed_words('reference', 'reference_words') }}
    union all
    {{ typed_words('target', 'target_words') }}
),

distinct_words as (
    select distinct word from typed
),

casings as materialized (
    select asked.*, words.word, unnest([false, true]) as is_capitalised
    from asked
    cross join distinct_words as words
),

known as (
    select word, {{ known_casings('matches') }}
    from ({{ match_words('casings', vectors, word_counts) }}) as matches
    where status = 'found'
    group by word
),

asked_words as materialized (
    select typed.side, typed.position, typed.word, {{ takes_capitals('known') }} as is_capitalised
    from typed
    left join known on typed.word = known.word
    window list as (partition by typed.side)
),

{{ score_asked_words(vectors, word_counts, baseline_vectors) }}

select
    looked_up.embedding_key,
    sides.year,
    looked_up.side,
    looked_up.position,
    looked_up.word,
    looked_up.status,
    looked_up.matched_token,
    looked_up.vector,
    looked_up.length,
    compared.band,
    compared.relative_norm_distance,
    compared.relative_cosine
from looked_up
inner join sides on looked_up.embedding_key = sides.embedding_key
left join compared
    on looked_up.side = 'target' and {{ same_keys('looked_up', 'compared', 'embedding_key, word') }}
union all by name
select
    banded.embedding_key,
    'ordinary' as side,
    banded.number as position,
    words.vector,
    words.length,
    banded.band
from banded
inner join {{ baseline_vectors }} as words
    on {{ same_keys('banded', 'words', 'embedding_key, number') }}
