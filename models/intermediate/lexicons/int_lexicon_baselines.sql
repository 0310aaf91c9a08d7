with similarities as (
    select bands.embedding_key, bands.comparison, bands.band, {{ similarities('words') }}
    from {{ ref('int_lexicon_centroids') }} as sides
    inner join {{ ref('int_baseline_scores') }} as bands
        on {{ same_keys('sides', 'bands', 'embedding_key, comparison') }}
    inner join {{ ref('int_baseline_vectors') }} as words
        on {{ same_keys('bands', 'words', 'embedding_key, number') }}
),

starts as (
    {{ band_starts(ref('int_baseline_scores'), 'embedding_key, comparison') }}
)

select
    starts.embedding_key,
    starts.comparison,
    starts.band,
    starts.from_place,
    {{ exact_avg('focal_similarity - reference_similarity') }} as mean_difference
from starts
inner join similarities
    on {{ same_keys('starts', 'similarities', 'embedding_key, comparison, band') }}
group by all
