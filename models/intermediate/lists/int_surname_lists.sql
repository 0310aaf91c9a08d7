-- Garg et al., appendix A.2. Taken to the letter it would call `smith` Asian and `he` a surname, so
-- a name must mostly belong to the group, and must not be an everyday word or on a built-in list.
with candidates as (
    select
        surnames.dataset,
        surnames.ethnicity,
        surnames.word,
        surnames.share,
        datasets.embedding,
        coalesce(datasets.min_share, 0.5) as min_share,
        coalesce(datasets.excluded_words, []) as excluded_words
    from {{ ref('raw_surnames') }} as surnames
    inner join {{ ref('stg_datasets') }} as datasets on surnames.dataset = datasets.dataset
    qualify
        row_number() over (
            partition by surnames.dataset, surnames.ethnicity
            order by surnames.share desc, surnames.word asc
        ) <= 50
        or row_number() over (
            partition by surnames.dataset, surnames.ethnicity
            order by surnames.share * surnames.bearer_count desc, surnames.word asc
        ) <= 50
),

ordinary as (
    select word from {{ ref('built_in_words') }}
    where not ends_with(word_list, '_surnames') and not starts_with(word_list, 'weat_')
),

counted as (
    select
        candidates.dataset || '_' || candidates.ethnicity as word_list,
        candidates.word,
        candidates.share as group_share,
        list_avg(list_sort(list(counts.word_count))) as mean_corpus_count
    from candidates
    inner join {{ ref('stg_embeddings') }} as embeddings
        on candidates.embedding = embeddings.embedding and embeddings.replicate = 0
    left join {{ source('store', 'word_counts') }} as counts
        on embeddings.counts_load_id = counts.load_id and candidates.word = counts.token
    where
        candidates.share >= candidates.min_share
        and not list_contains(
            list_transform(candidates.excluded_words, lambda name: lower(name)), candidates.word
        )
        and candidates.word not in (select ordinary.word from ordinary)
    group by candidates.dataset, candidates.ethnicity, candidates.word, candidates.share
    having
        bool_and(coalesce(counts.word_count >= embeddings.min_count, false))
        and avg(counts.word_count / embeddings.total_word_count) < {{ var('everyday_word_share') }}
)

select
    word_list,
    row_number() over (partition by word_list order by mean_corpus_count desc, word asc) as rank,
    word,
    group_share,
    mean_corpus_count
from counted
qualify rank <= 20
