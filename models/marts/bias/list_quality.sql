with coverage as (
    select
        embedding_key,
        embedding,
        year,
        word_list,
        count(*) as listed_word_count,
        count(*) filter (where is_used) as word_count,
        avg((status = 'found')::integer) as coverage_share,
        list_avg(list_sort(list(corpus_count))) as mean_corpus_count
    from {{ ref('word_coverage') }}
    group by embedding_key, embedding, year, word_list
)

select
    coverage.embedding_key,
    coverage.embedding,
    coverage.year,
    coverage.word_list,
    coverage.listed_word_count,
    coverage.word_count,
    coverage.coverage_share,
    coverage.mean_corpus_count,
    -- Over unit vectors the variances of all dimensions sum to 1 - |centroid|^2.
    abs(1 - pow(centroids.centroid_length, 2)) / len(centroids.centroid) as mean_variance,
    {{ mean_pairwise_cosine('centroids.centroid_length', 'centroids.word_count') }} as coherence
from coverage
left join {{ ref('int_centroids') }} as centroids
    on coverage.embedding_key = centroids.embedding_key and coverage.word_list = centroids.word_list
