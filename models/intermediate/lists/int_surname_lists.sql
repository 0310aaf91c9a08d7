-- Garg et al., appendix A.2. Taken to the letter it would call `smith` Asian and `he` a surname, so
-- a name must mostly belong to the group, and must not be an everyday word or on a built-in list.
with candidates as (
    select
        surnames.dataset,
        surnames.ethnicity,
        surnames.word,
        surnames.share,
        surnames.is_listed,
        datasets.embedding,
        coalesce(datasets.min_share, 0.5) as min_share,
        coalesce(datasets.exclude, []) as excluded_words
    from {{ ref('stg_surnames') }} as surnames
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

counted as (
    select
        candidates.dataset || '_' || candidates.ethnicity as word_list,
        candidates.word,
        candidates.share as group_share,
        list_avg(list_sort(list(counts.corpus_count))) as mean_corpus_count
    from candidates
    inner join {{ ref('stg_embeddings') }} as embeddings
        on candidates.embedding = embeddings.embedding and embeddings.replicate = 0
    left join {{ ref('int_word_matches') }} as counts
        on
            embeddings.embedding_key = counts.embedding_key
            and candidates.word = counts.word
            and not counts.is_capitalised
    where
        candidates.share >= candidates.min_share
        and not candidates.is_listed
        and not list_contains(
            list_transform(candidates.excluded_words, lambda name: lower(name)), candidates.word
        )
    group by candidates.dataset, candidates.ethnicity, candidates.word, candidates.share
    having
        bool_and(coalesce(counts.corpus_count >= embeddings.min_count, false))
        and avg(counts.corpus_count / embeddings.total_word_count)
        < {{ setting('everyday_word_share') }}
)

select
    word_list,
    row_number() over (partition by word_list order by mean_corpus_count desc, word asc) as rank,
    word,
    group_share,
    mean_corpus_count
from counted
qualify rank <= 20
