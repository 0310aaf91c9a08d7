select embedding_key
from {{ ref('embeddings') }}
where file_row_count != vocabulary_size + duplicate_count + beyond_max_words_count + non_word_count
