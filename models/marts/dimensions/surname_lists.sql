select word_list, rank, word, group_share, mean_corpus_count from {{ ref('int_surname_lists') }}
